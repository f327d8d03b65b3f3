package uci

import (
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func newConversation() *conversation {
	return &conversation{out: &printer{w: io.Discard}, settings: defaultSettings, game: board.NewGame(board.Chess.Start())}
}

func TestLimitsThatDoNotBind(t *testing.T) {
	const clock = "wtime 3000 btime 3000"
	c := newConversation()
	for args, same := range map[string]string{
		clock + " movestogo 0":                              clock,
		clock + " winc 0 depth 0 nodes 0 mate 0 movetime 0": clock,
		"depth 5 nodes 0":                                   "depth 5",
		"infinite depth 0":                                  "infinite",
		"btime 60000 depth 5":                               "depth 5",
		"btime 60000":                                       "depth 1",
		"movetime 0":                                        "depth 1",
		"wtime 0 btime 3000":                                "wtime -5",
	} {
		if got, want := c.parseGo(strings.Fields(args)), c.parseGo(strings.Fields(same)); !reflect.DeepEqual(got, want) {
			t.Errorf("go %s: %+v, want %+v", args, got, want)
		}
	}
}

func TestTheTableIsReadyBeforeTheClockStarts(t *testing.T) {
	c := newConversation()
	for _, change := range []string{"uci", "setoption name Hash value 32", "ucinewgame", "setoption name UCI_Variant value microchess"} {
		c.handle(t.Context(), strings.Fields(change))
		c.handle(t.Context(), []string{"isready"})
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		c.handle(t.Context(), strings.Fields("go depth 1"))
		c.search.finish()
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > 1<<20 {
			t.Errorf("after %q, the search took %d bytes", change, taken)
		}
	}
}
