package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestOpenInput(t *testing.T) {
	name := filepath.Join(t.TempDir(), "moves")
	if err := os.WriteFile(name, []byte("from the file"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := &cobra.Command{}
	cmd.SetIn(strings.NewReader("from the pipe"))
	for name, want := range map[string]string{name: "from the file", "-": "from the pipe"} {
		input, err := openInput(cmd, name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := io.ReadAll(input)
		if err := errors.Join(err, input.Close()); err != nil || string(got) != want {
			t.Errorf("%s gave %q, %v; want %q", name, got, err, want)
		}
	}
}
