package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge/webui"
)

var gatherOnce = sync.OnceValues(gatherParts)

func builtParts(t *testing.T) webui.Parts {
	t.Helper()
	if testing.Short() {
		t.Skip("compiles to WebAssembly")
	}
	parts, err := gatherOnce()
	must(t, err)
	return parts
}

func builtSite(t *testing.T) site {
	t.Helper()
	files, err := siteOf(builtParts(t))
	must(t, err)
	return files
}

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

func TestTheDownloadIsSmall(t *testing.T) {
	const limit = 2_000_000
	// A visit fetches one catalogue at most.
	total, catalog := 0, 0
	for name, data := range builtSite(t) {
		if size := len(compress(data)); path.Ext(name) == ".po" {
			catalog = max(catalog, size)
		} else {
			total += size
		}
	}
	t.Logf("the site is %d bytes gzipped in English, and the largest catalogue adds %d", total, catalog)
	if total+catalog > limit {
		t.Errorf("that is over the limit of %d", limit)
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
