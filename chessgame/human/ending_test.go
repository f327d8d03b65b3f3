package human_test

import (
	"fmt"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/threemen"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

// bestValue is what the side to move can get, by the tables.
func bestValue(p board.Position) threemen.Value {
	moves := p.LegalMoves()
	best := threemen.After(&p, moves[0])
	for _, m := range moves {
		best = max(best, threemen.After(&p, m))
	}
	return best
}

// playEndings gives a player White in so many won endings, and Black in as many drawn ones if there are any.
func playEndings(player, opponent engine.Engine, man string, games uint64) (wins, holds uint64) {
	for seed, played := uint64(0), uint64(0); played < games; seed++ {
		if game := ending(man, seed); game.Status() == board.Ongoing && bestValue(game.Position()) > threemen.Draw {
			played, wins = played+1, wins+uint64(scoreOf(playOut(game, player, opponent, seed), board.White))
		}
	}
	for seed, played := uint64(0), uint64(0); played < games && man == "P"; seed++ {
		if game := ending(man, seed); game.Status() == board.Ongoing && bestValue(game.Position()) == threemen.Draw {
			played, holds = played+1, holds+uint64(2*scoreOf(playOut(game, opponent, player, seed), board.Black))
		}
	}
	return wins, holds
}

func TestItKnowsKingAndPawnFrom1600(t *testing.T) {
	const games = 30
	if wins, holds := playEndings(newPlayer(1600), newPlayer(2200), "P", games); wins != games || holds != games {
		t.Errorf("1600 wins %d and holds %d of %d", wins, holds, games)
	}
	if _, holds := playEndings(newPlayer(800), newPlayer(2200), "P", games); holds == games {
		t.Error("800 never errs")
	}
	game := playOut(gameAfter("8/8/8/2p5/8/1k6/8/3K4 b - - 0 1", ""), newPlayer(2200), newPlayer(1600), 0)
	if scoreOf(game, board.Black) != 1 {
		t.Errorf("Black does not win: %v", game.Moves())
	}
}

func TestTheTablesServeOtherGamesThatEndAsChessDoes(t *testing.T) {
	const longestMate = "8/8/8/8/8/2k5/1R6/K7 w - - 0 1" // in 16
	for game, want := range map[*board.Game]board.Color{
		staged(longestMate, "white mate in 16"):                                                board.White,
		staged(longestMate, "white mate in 15"):                                                board.Black,
		staged(longestMate, "black survive in 16"):                                             board.White,
		board.NewGame(must(board.ParseFEN(board.Chess960, "8/8/8/2p5/8/1k6/8/3K4 b - - 0 1"))): board.Black,
	} {
		if scoreOf(playOut(game, newPlayer(1600), newPlayer(1600), 0), want) != 1 {
			t.Errorf("%v does not win from %v for the goal %v", want, game.Start(), game.Start().Variant().Goal())
		}
	}
}

func TestEndingsAgainstStockfish(t *testing.T) {
	optIn(t)
	const games = 100
	config := uci.Config{Command: "stockfish", Depth: 12, Settings: []uci.Setting{{Name: "Hash", Value: "1"}}}
	if _, err := uci.LookPath(config.Command); err != nil {
		t.Skip("Stockfish is not installed")
	}
	stockfish := must(uci.Start(t.Context(), config))
	defer stockfish.Close()
	for _, c := range []struct {
		rating human.Rating
		man    string
	}{{800, "P"}, {1200, "P"}, {1600, "P"}, {1600, "R"}, {1600, "Q"}} {
		t.Run(fmt.Sprint(c.rating, c.man), func(t *testing.T) {
			wins, holds := playEndings(newPlayer(c.rating), stockfish, c.man, games)
			t.Logf("it wins %d of %d won ones", wins, games)
			if c.man == "P" {
				t.Logf("it holds %d of %d drawn ones", holds, games)
			}
			if c.rating >= 1600 && (wins < 98 || c.man == "P" && holds < games) {
				t.Error("want 98% of the wins, and every draw")
			}
		})
	}
}

// TestEndingsBesidePeople counts the moves with king and pawn against king that throw away a win or a draw.
func TestEndingsBesidePeople(t *testing.T) {
	optIn(t)
	const band = 400
	type count struct{ positions, theirs, ours int }
	var counts [human.MaxRating/band + 1]count
	for i, source := range allGames(t) {
		game := board.NewGame(source.Start)
		for ply, m := range source.Moves {
			if p, rating := game.Position(), source.Ratings[ply%2]; threemen.Covers(&p) && p.OfKind(board.Pawn) != 0 && rating <= human.MaxRating {
				result := func(v threemen.Value) threemen.Value { return min(max(v, -1), 1) }
				c, best := &counts[rating/band], result(bestValue(p))
				c.positions++
				c.theirs += int(best - result(threemen.After(&p, m)))
				c.ours += int(best - result(threemen.After(&p, moveOf(newPlayer(rating), game, uint64(i)))))
			}
			play(game, m)
		}
	}
	for i, c := range counts {
		t.Logf("%d to %d: in %d positions, people err %d times and the player %d", i*band, (i+1)*band-1, c.positions, c.theirs, c.ours)
	}
	for _, c := range counts[800/band : 1600/band] {
		if c.ours > 2*c.theirs || 2*c.ours < c.theirs {
			t.Error("below 1600, it errs less than half or more than twice as often as people")
		}
	}
}
