package savefile_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

var games = []challenge.Definition{chessgame.New()}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string) *savefile.Store {
	t.Helper()
	store, err := savefile.Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

// saved returns a store whose previous save has rank 1 and whose newest has rank 2.
func saved(t *testing.T) (string, *savefile.Store) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "new folder", "save.json")
	store := open(t, path)
	host, err := idle.New(idle.Config{Games: games, Store: store})
	must(t, err)
	for _, rank := range []idle.Rank{1, 2} {
		host.SetRank(rank)
		must(t, host.Flush())
	}
	return path, store
}

func TestASaveOpensInEachEncodingThatNotepadOffers(t *testing.T) {
	for _, form := range []encoding.Encoding{
		unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		path, store := saved(t)
		data, err := os.ReadFile(path)
		must(t, err)
		data, err = form.NewEncoder().Bytes(data)
		must(t, err)
		must(t, os.WriteFile(path, data, 0o600))
		_, err = savefile.Peek(path)
		must(t, err)
		host, err := idle.New(idle.Config{Games: games, Store: store})
		must(t, err)
		if host.Rank() != 2 {
			t.Errorf("%v: got rank %d, want 2", form, host.Rank())
		}
	}
}

func TestRecovery(t *testing.T) {
	damage := func(t *testing.T, path string) { must(t, os.WriteFile(path, []byte("{dam"), 0o600)) }
	for name, tc := range map[string]struct {
		mishap   func(t *testing.T, path string)
		rank     idle.Rank
		setAside int
	}{
		"none":                {func(*testing.T, string) {}, 2, 0},
		"between two renames": {func(t *testing.T, path string) { must(t, os.Rename(path, path+".new")) }, 1, 0},
		"newest damaged":      {damage, 1, 1},
		"both damaged":        {func(t *testing.T, path string) { damage(t, path); damage(t, path+".previous") }, 0, 2},
	} {
		t.Run(name, func(t *testing.T) {
			path, store := saved(t)
			tc.mishap(t, path)

			summary, err := savefile.Peek(path)
			if summary.Profile.Prestige != tc.rank || errors.Is(err, idle.ErrDamagedSave) != (tc.setAside > 0) {
				t.Errorf("Peek gave rank %d and %v", summary.Profile.Prestige, err)
			}
			host, err := idle.New(idle.Config{Games: games, Store: store})
			must(t, err)
			if host.Rank() != tc.rank {
				t.Errorf("rank %d, want %d", host.Rank(), tc.rank)
			}
			events := host.Advance(0)
			for n := range tc.setAside {
				name := fmt.Sprintf("%s.damaged-%d", path, n+1)
				if data, _ := os.ReadFile(name); string(data) != "{dam" || !strings.Contains(events[n].Text, name) {
					t.Errorf("%s holds %q, and the player was told %q", name, data, events[n].Text)
				}
			}
		})
	}
}

func TestFallingBackOnThePreviousSaveIsSaidOnce(t *testing.T) {
	path, store := saved(t)
	must(t, os.Remove(path))
	for _, want := range []string{"The newest save is missing. Going on from the save before it.", ""} {
		if savefile.Missing(path) != (want != "") {
			t.Errorf("Missing is %v", savefile.Missing(path))
		}
		host, err := idle.New(idle.Config{Games: games, Store: store})
		must(t, err)
		var said []string
		for _, event := range host.Advance(0) {
			said = append(said, event.Text)
		}
		if got := strings.Join(said, " "); got != want || host.Rank() != 1 {
			t.Errorf("at rank %d the player was told %q, want %q", host.Rank(), got, want)
		}
		must(t, host.Flush())
	}
	if savefile.Missing(path + "-of-a-new-player") {
		t.Error("a new player has no save to miss")
	}
}

func TestANewerSaveIsRefusedAndUntouched(t *testing.T) {
	path, store := saved(t)
	const newer = `{"format":99,"profile":"of another shape"}`
	must(t, os.WriteFile(path, []byte(newer), 0o600))
	if _, err := idle.New(idle.Config{Games: games, Store: store}); !errors.Is(err, challenge.ErrNewerFormat) {
		t.Errorf("got %v", err)
	}
	if data, _ := os.ReadFile(path); string(data) != newer {
		t.Errorf("the save now holds %q", data)
	}
}

func TestOneWriterAtATime(t *testing.T) {
	path, store := saved(t)
	if _, err := savefile.Open(path); !errors.Is(err, savefile.ErrLocked) {
		t.Errorf("second Open: %v", err)
	}
	must(t, store.Close())
	open(t, path)
	if store.Save([]byte("late")) == nil {
		t.Error("a closed store wrote")
	}
}

func Example() {
	folder, err := os.MkdirTemp("", "mygame")
	if err != nil {
		log.Fatal(err)
	}
	path := filepath.Join(folder, "challenges.json")

	store, err := savefile.Open(path)
	if err != nil {
		log.Fatal(err)
	}
	host, err := idle.New(idle.Config{Games: games, Store: store})
	if err != nil {
		log.Fatal(err)
	}
	host.SetRank(3)
	fmt.Println(host.Flush(), store.Close())

	summary, err := savefile.Peek(path)
	fmt.Println(summary.Profile.Prestige, err, os.RemoveAll(folder))
	// Output:
	// <nil> <nil>
	// 3 <nil> <nil>
}
