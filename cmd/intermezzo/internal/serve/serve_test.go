package serve_test

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/serve"
	"github.com/intermezzo/intermezzo/idle/wire"
)

func TestEachLineIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	cmd := serve.Command()
	cmd.SetArgs([]string{})
	cmd.SetIn(in)
	cmd.SetOut(out)
	go func() { out.CloseWithError(cmd.Execute()) }()

	reader := bufio.NewReader(replies)
	for _, step := range [][2]string{
		{"\ufeff" + `{"op":"open","language":"de"}` + "\r\n", `"status"`},
		{"\n", `"code":"bad-json"`},
		{strings.Repeat("x", wire.MaxRequestBytes+1) + "\n", `"code":"too-large"`},
		{`{"op":"start","game":"chess"}` + "\n", `Schach`},
	} {
		if _, err := io.WriteString(requests, step[0]); err != nil {
			t.Fatal(err)
		}
		if reply, err := reader.ReadString('\n'); err != nil || !strings.Contains(reply, step[1]) {
			t.Fatalf("%.60q brings no %s, but %.500s (%v)", step[0], step[1], reply, err)
		}
	}
	_ = requests.Close() // a pipe's never fails
	if rest, err := io.ReadAll(reader); err != nil || len(rest) > 0 {
		t.Errorf("the end of the input brings %q, %v", rest, err)
	}
}
