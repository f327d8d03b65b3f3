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

func TestAnOldFileStaysUntilTheRunSucceeds(t *testing.T) {
	errFailed := errors.New("failed")
	for failure, want := range map[error]string{nil: "new", errFailed: "old"} {
		name := filepath.Join(t.TempDir(), "out")
		if err := os.WriteFile(name, []byte("old"), 0o640); err != nil {
			t.Fatal(err)
		}
		before, _ := os.Stat(name)
		err := WriteOutput(&cobra.Command{}, name, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			if text, _ := os.ReadFile(name); string(text) != "old" {
				t.Errorf("during the run the file holds %q", text)
			}
			return errors.Join(err, failure)
		})
		after, _ := os.Stat(name)
		if text, _ := os.ReadFile(name); string(text) != want || !errors.Is(err, failure) || after.Mode() != before.Mode() {
			t.Errorf("the file holds %q with mode %v, after %v", text, after.Mode(), err)
		}
		drafts, _ := filepath.Glob(name + ".partial-*")
		if (len(drafts) == 0) != (failure == nil) {
			t.Errorf("after %v the drafts are %q", failure, drafts)
		}
		for _, draft := range drafts {
			if text, _ := os.ReadFile(draft); string(text) != "new" || !strings.Contains(err.Error(), draft) {
				t.Errorf("%s holds %q, and the error is %v", draft, text, err)
			}
		}
	}
}
