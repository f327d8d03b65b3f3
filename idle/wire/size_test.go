package wire_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/puzzle"
)

// fullSave has fifty whole games of each usual kind, at all four tiers.
var fullSave = sync.OnceValue(func() string {
	store := &idle.MemoryStore{}
	config, _ := builtin.Offer(builtin.Overrides{}).Read([]byte(`{"seed": "1"}`), idle.Config{Store: store, KeepResult: true})
	host, _ := idle.New(config)
	_ = host.SetDate("2027-01-01")
	player := engine.New(engine.Apprentice(), nil)
	for n := range 150 {
		info := config.Games[n%3].Info()
		ticket, _ := host.Ticket(info.ID)
		ticket.Tier = info.Tiers[n%4].ID
		_ = host.Start(ticket)
		for host.Advance(time.Hour); len(host.Actions()) > 0; host.Advance(time.Hour) {
			view, _ := host.View()
			variant := map[challenge.GameID]board.Variant{chessgame.ID: board.Chess, puzzle.ID: board.Chess, "microchess": board.Microchess}[info.ID]
			position, _ := board.ParseFEN(variant, view.Play.Facts[chessgame.PositionFact])
			move, _ := player.BestMove(context.Background(), engine.Request{Game: board.NewGame(position), Seed: uint64(n)})
			host.Handle(challenge.Type(move.String()))
		}
	}
	_ = host.Flush()
	return string(store.Data)
})

// opening is a real one, in which both sides are people, so that a move costs what the player's does.
var opening = strings.Fields("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8 Nf1 Bf8 Ng3 g6 a4 c5")

func atTheBoard(t testing.TB, save string) *wire.Server {
	server := wire.New(builtin.Offer(builtin.Overrides{}))
	text, _ := json.Marshal(save)
	for _, request := range []string{fmt.Sprintf(`{"op":"open","save":%s}`, text), `{"op":"start","game":"chess","options":{"players":"two"}}`} {
		var reply wire.Reply
		if err := json.Unmarshal(server.Exchange([]byte(request)), &reply); err != nil || reply.Error != nil {
			t.Fatal(err, reply.Error)
		}
	}
	return server
}

func TestAFullHistoryIsPackedAndComesBackWhole(t *testing.T) {
	summary, err := idle.ReadSummary([]byte(fullSave()))
	if err != nil || len(summary.History) != 150 {
		t.Fatalf("%d games: %v", len(summary.History), err)
	}
	games := builtin.Offer(builtin.Overrides{})
	config, _ := games.Read([]byte("{}"), idle.Config{})
	for n, record := range summary.History {
		if _, err := challenge.Resume(config.Games[n%3], record); err != nil {
			t.Fatalf("game %d: %v", n, err)
		}
	}
	plain, _ := json.Marshal(summary.History)
	if len(fullSave()) > len(plain)/4 {
		t.Errorf("the save has %d bytes, for a history of %d", len(fullSave()), len(plain))
	}
	at := strings.Index(fullSave(), `"packedHistory"`) + 9000
	if _, err := idle.ReadSummary([]byte(fullSave()[:at] + "!!!!!!" + fullSave()[at+6:])); !errors.Is(err, idle.ErrDamagedSave) {
		t.Errorf("damage within the history: %v", err)
	}
}

// BenchmarkMove times a move's request and reply, with no history and with a full one.
func BenchmarkMove(b *testing.B) {
	for _, history := range []struct{ name, save string }{{"empty", ""}, {"full", fullSave()}} {
		b.Run(history.name, func(b *testing.B) {
			var server *wire.Server
			bytes := 0
			for n := 0; b.Loop(); n++ {
				if n%len(opening) == 0 {
					b.StopTimer()
					server = atTheBoard(b, history.save)
					b.StartTimer()
				}
				bytes += len(server.Exchange(fmt.Appendf(nil, `{"op":"input","input":{"control":"type","text":%q}}`, opening[n%len(opening)])))
			}
			b.ReportMetric(float64(bytes/b.N), "bytes/reply")
		})
	}
}
