package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTheServerZipsForThoseWhoAsk(t *testing.T) {
	page := bytes.Repeat([]byte("<p>"), 100)
	server := httptest.NewServer(site{"index.html": page}.handler())
	defer server.Close()

	for _, zipped := range []bool{true, false} {
		client := http.Client{Transport: &http.Transport{DisableCompression: !zipped}}
		response, err := client.Get(server.URL)
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		equal(t, "zipped", response.Uncompressed, zipped)
		equal(t, "type", response.Header.Get("Content-Type"), "text/html; charset=utf-8")
		equal(t, "body", body, page)
	}

	response, err := http.Get(server.URL + "/main.go")
	must(t, err)
	must(t, response.Body.Close())
	equal(t, "status", response.StatusCode, http.StatusNotFound)
}
