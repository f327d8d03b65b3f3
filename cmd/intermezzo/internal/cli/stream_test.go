package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestAWindowOverTheLimitIsNamed(t *testing.T) {
	// Each frame holds "a" in one raw block. The sixth byte is the size of its window.
	const (
		atLimit   = "\x28\xb5\x2f\xfd\x00\x88\x09\x00\x00a"
		overLimit = "\x28\xb5\x2f\xfd\x00\x90\x09\x00\x00a"
	)
	for file, want := range map[string]string{
		atLimit:             "read a",
		overLimit:           "window size of 256 MiB, over the limit of 128 MiB",
		atLimit + overLimit: "window size over the limit of 128 MiB",
		atLimit[:8]:         "damaged or cut short",
	} {
		cmd := &cobra.Command{}
		cmd.SetIn(strings.NewReader(file))
		var got string
		if err := StreamFile(cmd, StandardStream, func(r io.Reader) error {
			text, err := io.ReadAll(r)
			got = "read " + string(text)
			return err
		}); err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}
