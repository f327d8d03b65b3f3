//go:build slow

package manual_test

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"testing"
)

// release holds each Go program of the release's manual, in a folder named after its page.
// The one in start-graphics needs Ebitengine, so .ci/window compiles it.
const release = "./cmd/intermezzo/internal/manual/testdata/release2"

func TestTheReleasesProgramsStillWork(t *testing.T) {
	// The test cache does not see what the go command reads, but it does see the folders that we open.
	must(t, filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == ".git" || entry.Name() == "node_modules") && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}))
	runGo(t, nil, "test", release)
	if out := runGo(t, nil, "run", release+"/readme"); !regexp.MustCompile(`(?s)^.+\n[^\n]+ 3\n$`).MatchString(out) {
		t.Errorf("the README's program should find three challenges, and prints:\n%s", out)
	}
	build(t, false, release+"/start-terminal")
	build(t, true, release+"/transports")
}
