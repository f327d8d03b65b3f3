package human_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// rounds is few for a regression test, and many with -measure.
func rounds(few, many uint64) uint64 {
	if *measure {
		return many
	}
	return few
}

func TestHigherRatingsWin(t *testing.T) {
	pairs := [][2]human.Rating{{1550, 800}}
	if *measure {
		pairs = [][2]human.Rating{{1100, 800}, {1350, 1100}, {1550, 1350}}
		for rating := human.Rating(1000); rating <= human.MaxRating; rating += 200 {
			pairs = append(pairs, [2]human.Rating{rating, rating - 400})
		}
	}
	for _, pair := range pairs {
		t.Run(fmt.Sprint(pair[0], "-", pair[1]), func(t *testing.T) {
			games, score, want := rounds(8, 200), 0.0, 0.65
			if pair[0]-pair[1] >= 400 {
				games, want = rounds(8, 60), 0.75
			}
			for seed := range games {
				score += scoreOf(playRound(newPlayer(pair[0]), newPlayer(pair[1]), seed)) / float64(games)
			}
			if t.Logf("%.1f%% of %d games", 100*score, games); score < want {
				t.Errorf("want %.0f%%", 100*want)
			}
		})
	}
}

// ending puts the kings and White's other men on random squares, with White to move.
func ending(men string, seed uint64) *board.Game {
	for rng := rand.New(rand.NewPCG(seed, 0)); ; {
		squares := []byte("Kk" + men + strings.Repeat("1", 62-len(men)))
		rng.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
		var ranks []string
		for rank := range slices.Chunk(squares, 8) {
			ranks = append(ranks, string(rank))
		}
		fen := strings.Join(ranks, "/")
		for empty := 8; empty > 1; empty-- {
			fen = strings.ReplaceAll(fen, strings.Repeat("1", empty), fmt.Sprint(empty))
		}
		if p, err := board.ParseFEN(board.Chess, fen+" w - - 0 60"); err == nil {
			return board.NewGame(p)
		}
	}
}

func TestEveryRatingMatesALoneKing(t *testing.T) {
	defender := engine.New(engine.Level{Depth: 4}, nil)
	for _, piece := range []string{"Q", "R"} {
		var lengths []int
		for _, rating := range tierRatings {
			games, mates, moves := rounds(3, 40), 0, 0
			for seed := range games {
				if game := playOut(ending(piece, seed), newPlayer(rating), defender, seed); game.Status() == board.Checkmate {
					mates, moves = mates+1, moves+(len(game.Moves())+1)/2
				}
			}
			lengths = append(lengths, moves)
			if t.Logf("%d with %s: %d mates in %d games, in %.1f moves", rating, piece, mates, games, float64(moves)/float64(mates)); 100*mates < 95*int(games) {
				t.Error("too few mates")
			}
		}
		if lengths[0] <= lengths[len(lengths)-1] {
			t.Errorf("with %s, the weakest is no clumsier than the strongest: %v moves in all", piece, lengths)
		}
	}
}

// TestConvertsWonGames takes over where a person first stayed a rook up, against its own rating.
func TestConvertsWonGames(t *testing.T) {
	optIn(t)
	games := heldOutGames(t)
	for _, rating := range tierRatings {
		var count, theirs, ours float64
		for i, source := range games {
			replay, ahead := board.NewGame(source.Start), [2]int{}
			for _, m := range source.Moves {
				p := replay.Position()
				side := p.Turn()
				if ahead[side]++; lead(p) < 5 {
					ahead[side] = 0
				}
				if ahead[side] == 2 && near(source.Ratings[side], rating) && count < 60 {
					count++
					ours += float64(int(scoreOf(playOut(replay, newPlayer(rating), newPlayer(rating), uint64(i)), side)))
					if source.Result == pgn.WinFor(side) {
						theirs++
					}
					break
				}
				play(replay, m)
			}
		}
		if t.Logf("%d: of %.0f games people won %.0f%% and the player %.0f%%", rating, count, 100*theirs/count, 100*ours/count); ours < 0.9*theirs {
			t.Error("too few wins")
		}
	}
}

// lead returns how many pawns' worth the side to move is ahead.
func lead(p board.Position) (total int) {
	for kind, worth := range map[board.Kind]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9} {
		total += worth * (p.Pieces(p.Turn(), kind).Count() - p.Pieces(p.Turn().Other(), kind).Count())
	}
	return total
}

// TestResignsOnlyLostGames asks Stockfish about each position of people's games where the player would first resign.
func TestResignsOnlyLostGames(t *testing.T) {
	optIn(t)
	judge, player := newJudge(t), newPlayer(1550)
	var resigned, notLost int
	for _, source := range heldOutGames(t) {
		replay := board.NewGame(source.Start)
		for _, m := range source.Moves {
			if player.Resigns(replay) {
				if resigned++; judge.best(replay.Position()).Score > -300 {
					notLost++
					t.Log(replay.Position())
				}
				break
			}
			play(replay, m)
		}
	}
	if t.Logf("it resigns in %d games; Stockfish finds it less than three pawns down in %d", resigned, notLost); resigned == 0 || notLost*100 > resigned {
		t.Error("want some resignations, and at most one in a hundred in doubt")
	}
}

// habits count a side's moves of some kinds in the first thirty moves of its games.
type habits struct{ moves, checks, raids, trades float64 }

func (h *habits) add(game *board.Game, side board.Color) {
	p, moves := game.Start(), game.Moves()
	for i, m := range moves[:min(len(moves)-1, 60)] {
		next := must(p.Play(m))
		if p.Turn() == side {
			h.moves++
			if next.InCheck() {
				h.checks++
			}
			if m.To().Rank() >= 4 == (side == board.White) {
				h.raids++
			}
			if p.Victim(m).Kind() > board.Pawn && moves[i+1].To() == m.To() && lead(must(next.Play(moves[i+1]))) == lead(p) {
				h.trades++
			}
		}
		p = next
	}
}

func TestStylesShowInTheGames(t *testing.T) {
	const rating = 1100
	styles := []human.Style{{Attack: 100}, {Attack: -100}, {Trades: 100}, {Trades: -100}, {}}
	counted := make([]habits, len(styles))
	for i, style := range styles {
		games, score, h := rounds(10, 100), 0.0, &counted[i]
		for seed := range games {
			game, side := playRound(must(human.New(human.Config{Rating: rating, Style: style})), newPlayer(rating), seed)
			h.add(game, side)
			score += 100 * scoreOf(game, side) / float64(games)
		}
		h.checks, h.raids, h.trades = 100*h.checks/h.moves, 100*h.raids/h.moves, 100*h.trades/h.moves
		t.Logf("%+v scores %.0f%%; in 100 moves %.1f checks, %.1f in the far half, %.1f trades begun", style, score, h.checks, h.raids, h.trades)
		if *measure && (score < 40 || score > 60) {
			t.Error("the style changes its strength")
		}
	}
	if counted[0].raids < 1.1*counted[1].raids || counted[2].trades < 1.25*counted[3].trades {
		t.Error("opposite styles play too much alike")
	}
}

func TestAFavouriteOpeningIsPlayedWithEitherColour(t *testing.T) {
	const line = "f4 e5 fxe5 d6 exd6 Bxd6 Nf3 Nf6 e3 0-0"
	fond := must(human.New(human.Config{Rating: 1000, Style: human.Style{Opening: line}}))
	want := gameAfter("", line).Moves()
	if got := playOut(gameAfter("", ""), fond, fond, 1).Moves()[:len(want)]; !slices.Equal(got, want) {
		t.Errorf("played %v, want %v", got, want)
	}
	if game := gameAfter("", "e4"); moveOf(fond, game, 3) != moveOf(newPlayer(1000), game, 3) {
		t.Error("the favourite opening matters after the game has left it")
	}
}
