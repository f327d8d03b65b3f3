package pgn_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

func sharedFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "data", name))
	if errors.Is(err, os.ErrNotExist) {
		t.Skipf("the outside data file %s is absent", name)
	}
	must(t, err)
	return data
}

func TestSavedForms(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(string(sharedFile(t, "pgn-forms/expected.tsv"))), "\n")[1:] {
		fields := strings.Split(row, "\t")
		var finals []string
		for game, err := range pgn.Read(bytes.NewReader(sharedFile(t, "pgn-forms/"+fields[0]))) {
			must(t, err)
			played, err := game.Board()
			must(t, err)
			finals = append(finals, played.Position().FEN())
		}
		if strconv.Itoa(len(finals)) != fields[1] || finals[0] != fields[2] {
			t.Errorf("want %s, got %q", row, finals)
		}
	}
}

func TestRealFiles(t *testing.T) {
	for name, want := range map[string][2]int{
		"twic": {232, 0}, "chessbase-dortmund": {347, 0}, "mate-in-2": {166, 0}, "study-fork": {17, 1}, // two more have illegal moves only in variations
		"kasparov-deep-blue-1997": {6, 0}, "anastasian-lewis": {0, 1}, "lichess-wcc2023-annotated": {3, 0},
	} {
		var got [2]int
		for _, err := range pgn.Read(bytes.NewReader(sharedFile(t, "pgn-real/"+name+".pgn"))) {
			if err != nil {
				t.Log(name, err)
				got[1]++
			} else {
				got[0]++
			}
		}
		if got != want {
			t.Errorf("%s: read and refused %v, want %v", name, got, want)
		}
	}
}

// randomGames is a file of games with every kind of move and ending, and some notes.
func randomGames(t testing.TB, count int) []byte {
	var file bytes.Buffer
	random := challenge.Seed(1).Rand()
	for n := range count {
		played := board.NewGame(board.Chess.Start())
		for ply := 0; played.Status() == board.Ongoing; ply++ {
			if ply == 31 && n%2 == 1 {
				played = board.NewGame(played.Position())
			}
			moves := played.Position().LegalMoves()
			must(t, played.Play(moves[random.IntN(len(moves))]))
		}
		game := pgn.FromBoard(played)
		game.Tags = first(t, untidyTags).Tags
		game.Notes = map[int]pgn.Note{0: {NAG: pgn.Mistake, Comment: strings.Repeat("% so } ", 30), Variation: game.Moves[:1]}}
		must(t, pgn.Write(&file, game))
	}
	return file.Bytes()
}

func pgnExtract(t testing.TB, file []byte) func() string {
	program, err := uci.LookPath("pgn-extract")
	if err != nil {
		t.Skip("pgn-extract is not installed")
	}
	name := filepath.Join(t.TempDir(), "games.pgn")
	must(t, os.WriteFile(name, file, 0o600))
	return func() string {
		complaints, err := exec.Command(program, "-r", "--quiet", "-s", name).CombinedOutput()
		must(t, err)
		return string(complaints)
	}
}

func TestPGNExtractHasNoComplaint(t *testing.T) {
	if complaints := pgnExtract(t, randomGames(t, 100))(); complaints != "" {
		t.Error(complaints)
	}
	if pgnExtract(t, []byte("1. e5 *\n"))() == "" {
		t.Error("pgn-extract is silent about an illegal move too")
	}
}

func TestMemoryDoesNotGrowWithTheFile(t *testing.T) {
	const copies, allowed = 300, 2 << 20
	file := randomGames(t, 10)
	var parts []io.Reader
	for range copies {
		parts = append(parts, bytes.NewReader(file))
	}
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, games := live(), 0
	for _, err := range pgn.Read(io.MultiReader(parts...)) {
		must(t, err)
		if games++; games == 10*copies && live()-before > allowed {
			t.Errorf("%d bytes are held after %d were read", live()-before, copies*len(file))
		}
	}
	if games != 10*copies {
		t.Errorf("read %d games", games)
	}
}

// BenchmarkRead reports the speed as a ratio to "pgn-extract -r", which also checks every move.
func BenchmarkRead(b *testing.B) {
	file := bytes.Repeat(append(sharedFile(b, "pgn-real/twic.pgn"), sharedFile(b, "pgn-real/chessbase-dortmund.pgn")...), 20)
	peer := pgnExtract(b, file)
	var ours, theirs time.Duration
	for b.Loop() {
		began := time.Now()
		for _, err := range pgn.Read(bytes.NewReader(file)) {
			must(b, err)
		}
		ours += time.Since(began)
		began = time.Now()
		peer()
		theirs += time.Since(began)
	}
	b.ReportMetric(float64(len(file)*b.N)/1e6/ours.Seconds(), "MB/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-pgn-extract")
}
