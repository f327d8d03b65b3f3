package engine_test

import (
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

var inPawns = [8]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9}

// spoils returns the pawns' worth that m wins when both sides go on taking on its square for as long as it pays.
func spoils(p board.Position, m board.Move) int {
	next, _ := p.Play(m)
	retaken := 0
	for _, reply := range next.LegalMoves() {
		if reply.To() == m.To() {
			retaken = max(retaken, spoils(next, reply))
		}
	}
	return inPawns[p.Victim(m).Kind()] - retaken
}

// blunders counts the moves that lose a piece to a capture in reply.
type blunders struct {
	judge  engine.Searcher
	moves  int
	pieces int
	toPawn int // those that put the piece where a pawn takes it
}

// add counts m as a blunder if a reply takes a piece and comes out two pawns up,
// and a six-ply search agrees that the best move was two pawns better.
// Positions that were already decided do not count.
func (b *blunders) add(tb testing.TB, game *board.Game, m board.Move) {
	tb.Helper()
	b.moves++
	p, next := game.Position(), after(tb, game, m).Position()
	punishments := slices.DeleteFunc(next.LegalMoves(), func(reply board.Move) bool {
		return next.Victim(reply).Kind() <= board.Pawn || spoils(next, reply)-inPawns[p.Victim(m).Kind()] < 2
	})
	if len(punishments) == 0 {
		return
	}
	score := func(only ...board.Move) engine.Score {
		return search(tb, &b.judge, game, engine.Limits{Depth: 6, Moves: only}).Lines[0].Score
	}
	if best := score(); max(best, -best) >= 1000 || score(m) > best-200 {
		return
	}
	b.pieces++
	if slices.ContainsFunc(punishments, func(reply board.Move) bool {
		return reply.To() == m.To() && next.Mover(reply).Kind() == board.Pawn
	}) {
		b.toPawn++
	}
}

func (b *blunders) perThousand(count int) float64 { return 1000 * float64(count) / float64(b.moves) }

// countBlunders asks a level for a move in each game, with so many seeds.
func countBlunders(tb testing.TB, level engine.Level, games []*board.Game, seeds uint64) *blunders {
	tb.Helper()
	b := &blunders{judge: *engine.NewSearcher(engine.Options{HashMB: 1})}
	for seed := range seeds {
		for _, game := range games {
			b.add(tb, game, bestMove(tb, level, game, seed))
		}
	}
	return b
}

func TestOnlyTheLowerTiersHangPieces(t *testing.T) {
	var games []*board.Game
	for seed := range max(rounds(15), 15) { // fewer games cannot resolve so low a rate
		stages := selfPlay(t, engine.Level{Depth: 2, Sloppiness: 500}, board.Chess, seed)
		games = append(games, stages[:min(len(stages), 70)]...)
	}
	for name, want := range map[string]struct{ least, most float64 }{
		"novice": {40, 200}, "apprentice": {5, 60}, "journeyman": {0, 6}, "master": {0, 3},
	} {
		b := countBlunders(t, tiers[name], games, 1)
		if rate := b.perThousand(b.pieces); rate < want.least || rate > want.most {
			t.Errorf("%s hangs a piece in %.1f of 1,000 moves, want %v to %v", name, rate, want.least, want.most)
		}
		if rate := b.perThousand(b.toPawn); rate > 12 {
			t.Errorf("%s forgets a pawn in %.1f of 1,000 moves", name, rate)
		}
	}
}

func TestSloppinessAloneKeepsAndTakesPieces(t *testing.T) {
	start := board.Chess.Start().FEN()
	guardedPawns := newGame(t, start, "e4", "Nc6", "d4", "d5", "e5")
	recapture := newGame(t, start, "e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6")
	for _, level := range []engine.Level{engine.Master(), engine.Journeyman(), {Depth: 1, Sloppiness: engine.MaxSloppiness}} {
		for seed := range rounds(60) {
			if m := bestMove(t, level, guardedPawns, seed); guardedPawns.Position().Effect(m).Captured != board.NoPiece {
				t.Errorf("%+v gave a knight for a pawn by %s with seed %d", level, m, seed)
			}
			if m := bestMove(t, level, recapture, seed); recapture.Position().Effect(m).Captured.Kind() != board.Bishop {
				t.Errorf("%+v left the bishop for %s with seed %d", level, m, seed)
			}
		}
	}
}

func TestTiersOpenWithASensibleMove(t *testing.T) {
	game := board.NewGame(board.Chess.Start())
	odd := []string{"a3", "a4", "b4", "f3", "f4", "g4", "h3", "h4", "Na3", "Nh3"}
	for name, level := range tiers {
		for seed := range rounds(60) {
			if san := game.Position().SAN(bestMove(t, level, game, seed)); slices.Contains(odd, san) {
				t.Errorf("%s opened %s with seed %d", name, san, seed)
			}
		}
	}
}

func TestTiersDoNotTakeAMoveBackForNothing(t *testing.T) {
	game := newGame(t, "r4rk1/pp3ppp/2p5/8/8/2P5/PP3PPP/3R1RK1 w - - 0 20", "Rde1", "h6")
	for name, level := range tiers {
		for seed := range rounds(60) {
			if bestMove(t, level, game, seed) == parse(t, game, "Rd1") {
				t.Errorf("%s went back with seed %d", name, seed)
			}
		}
	}
}

// BenchmarkBlunders counts hung pieces per 1,000 moves, over the tournament positions with ten seeds.
func BenchmarkBlunders(b *testing.B) {
	games := gamePositions(b)
	for _, name := range []string{"novice", "apprentice", "journeyman", "master"} {
		b.Run(name, func(b *testing.B) {
			var counts *blunders
			for b.Loop() {
				counts = countBlunders(b, tiers[name], games, 10)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(counts.perThousand(counts.pieces), "pieces")
			b.ReportMetric(counts.perThousand(counts.toPawn), "to-a-pawn")
		})
	}
}
