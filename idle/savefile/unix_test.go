//go:build unix

package savefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

func TestAReadOnlyFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		// Root writes to a folder whatever its mode. The change of user holds for the whole
		// process, so this test must not be parallel.
		const nobody = 65534
		t.Setenv("TMPDIR", "/tmp") // root's own may be private
		t.Setenv("GOTMPDIR", "")
		must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
	checkFailedSave(t, os.ErrPermission, func(folder string) func() error {
		must(t, os.Chmod(folder, 0o500))
		return func() error { return os.Chmod(folder, 0o700) }
	})
}

func TestALinkIsWrittenThrough(t *testing.T) {
	// The save is reached through a linked folder, a relative link and an absolute one,
	// and does not exist yet.
	top := t.TempDir()
	at := func(name string) string { return filepath.Join(top, name) }
	link, target := at("home/save.json"), at("synced/real.json")
	must(t, errors.Join(
		os.MkdirAll(at("deep/config"), 0o700), os.Mkdir(at("synced"), 0o700),
		os.Symlink("deep/config", at("home")), os.Symlink("../next", link), os.Symlink(target, at("deep/next")),
	))
	store := open(t, link)
	must(t, errors.Join(store.Save([]byte(`{"format":1,"profile":{"prestige":1}}`)), store.Save([]byte("{dam"))))
	if data, _ := os.ReadFile(target); string(data) != "{dam" {
		t.Errorf("the target holds %q", data)
	}
	if _, err := savefile.Open(target); !errors.Is(err, savefile.ErrLocked) {
		t.Errorf("opening the target as well: %v", err)
	}
	if summary, _ := savefile.Peek(link); summary.Profile.Prestige != 1 {
		t.Errorf("Peek gave rank %d", summary.Profile.Prestige)
	}

	host, err := idle.New(idle.Config{Games: games, Store: store})
	must(t, err)
	must(t, host.Flush())
	if summary, err := savefile.Peek(target); summary.Profile.Prestige != 1 || err != nil {
		t.Errorf("after recovery the target has rank %d, %v", summary.Profile.Prestige, err)
	}
	if to, err := os.Readlink(link); to != "../next" {
		t.Errorf("the link leads to %q, %v", to, err)
	}
	want := []string{target, target + ".previous", target + ".new", target + ".lock", target + ".damaged-1"}
	if got := savefile.Files(link); !slices.Equal(got, want) {
		t.Errorf("the files are %q, want %q", got, want)
	}
}

func TestALinkThatLeadsNowhereIsAnErrorAndStays(t *testing.T) {
	for _, target := range []string{"unmounted/save.json", "save.json"} {
		link := filepath.Join(t.TempDir(), "save.json")
		must(t, os.Symlink(target, link))
		store, err := savefile.Open(link)
		if err == nil {
			_, err = idle.New(idle.Config{Games: games, Store: store})
			must(t, store.Close())
		}
		if to, _ := os.Readlink(link); err == nil || to != target {
			t.Errorf("%s: got %v, and the link leads to %q", target, err, to)
		}
	}
}
