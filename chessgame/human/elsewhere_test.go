package human_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

func staged(fen, goal string) *board.Game {
	return board.NewGame(must(board.Stage(board.Chess, fen, must(board.ParseGoal(goal)))))
}

// gamesElsewhere are new games that the model does not know.
func gamesElsewhere() []*board.Game {
	games := []*board.Game{
		staged("2k2/pp1pp/2*2/5/RNK1R w - - 0 1", "white reach a5 e5 in 12"),
		staged("3/ppp/3/PPP/3 w - - 0 1", "white promote"),
		staged("r2q3r/pppppppp/8/8/8/8/PPPPPPPP/1N4N1 w - - 0 1", "black capture"),
		staged("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w kq - 0 1", "white survive in 15"),
		staged("3k4/8/8/2**4/8/8/8/R6R w - - 0 1", "white mate"),
		staged("3k4/8/8/8/8/8/8/R3K3 w - - 0 1", "white mate in 20"),
	}
	for _, v := range board.Variants()[1:] {
		games = append(games, board.NewGame(v.Start()))
	}
	return games
}

func TestEveryRatingPlaysEveryGameToItsEnd(t *testing.T) {
	for _, rating := range []human.Rating{human.MinRating, 450, 1000, 1700, human.MaxRating} {
		player := must(human.New(human.Config{Rating: rating, Style: human.Style{Attack: 100, Trades: 100, Opening: "e4 e5"}}))
		for _, game := range gamesElsewhere() {
			for turn := int(rating); game.Status() == board.Ongoing; turn++ {
				if effort := player.Effort(game); player.Resigns(game) || effort < 1 || effort > 100 {
					t.Fatalf("%d resigns, or has an effort of %d, in %v", rating, effort, game.Position())
				}
				play(game, moveOf([...]engine.Engine{player, human.FirstTimer()}[turn%2], game, uint64(rating)))
			}
		}
	}
}

func TestTheFirstTimer(t *testing.T) {
	for want, game := range map[string]*board.Game{
		"a1a8": gameAfter("6k1/5ppp/8/7q/6P1/8/8/R5K1 w - - 0 1", ""),    // a mate before a queen
		"d1d7": gameAfter("4k3/3r4/8/8/6p1/8/8/3Q2K1 w - - 0 1", ""),     // the biggest piece, though it is guarded
		"a1a4": staged("3n/4/4/Rq2 w - - 0 1", "white reach a4"),         // the goal before a queen
		"c1b1": staged("k2/r2/3/2K w - - 0 1", "white reach b1 c3 in 1"), // with the last move
	} {
		for seed := range uint64(5) {
			if got := moveOf(human.FirstTimer(), game, seed); got.String() != want {
				t.Errorf("in %v it plays %v, want %s", game.Position(), got, want)
			}
		}
	}
}

func TestTheWeakestPlaysWithAPurpose(t *testing.T) {
	type count struct{ developed, kingWalks, checks, captures int }
	watch := func(choose func(*board.Game, uint64) board.Move) (c count) {
		for seed := range uint64(40) {
			for game := gameAfter("", ""); game.Status() == board.Ongoing && len(game.Moves()) < 40; {
				p, m := game.Position(), choose(game, seed)
				play(game, moveOf(newPlayer(300), game, seed+1000))
				switch kind := p.Mover(m).Kind(); {
				case p.Victim(m) != board.NoPiece:
					c.captures++
				case must(p.Play(m)).InCheck():
					c.checks++
				case kind == board.King && !p.InCheck() && !p.Effect(m).Castles:
					c.kingWalks++
				case (kind == board.Knight || kind == board.Bishop) && m.From().Rank()%7 == 0:
					c.developed++
				}
			}
		}
		return c
	}
	rng := rand.New(rand.NewPCG(1, 1))
	aimless := watch(func(game *board.Game, _ uint64) board.Move {
		moves := game.Position().LegalMoves()
		return moves[rng.IntN(len(moves))]
	})
	ours := watch(func(game *board.Game, seed uint64) board.Move { return moveOf(newPlayer(human.MinRating), game, seed) })
	if t.Logf("%+v beside %+v", ours, aimless); 2*ours.developed < 3*aimless.developed || ours.checks < 2*aimless.checks ||
		2*ours.kingWalks > aimless.kingWalks || ours.captures < 2*aimless.captures {
		t.Error("beside random moves, it does not develop, check, keep its king at home and take things")
	}
}

func TestPlayWithoutTheModelIsPinned(t *testing.T) {
	hash := sha256.New()
	for _, rating := range []human.Rating{250, 900, 1650} {
		for _, game := range append(gamesElsewhere(), gameAfter("8/8/8/2p5/8/1k6/8/3K4 b - - 0 1", ""), gameAfter("", "")) {
			hash.Write(fmt.Appendln(nil, playOut(game, newPlayer(rating), newPlayer(rating), 1).Moves()))
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "1cbd794d107297a8"; got != want {
		t.Errorf("got %q, want %q. Records depend on this play. Once it is released, keep it, and give new play a new version.", got, want)
	}
}

// Each side of a lopsided encounter is played by both, so only skill can tip the total.
func TestAHigherRatingDoesBetterWithAGoal(t *testing.T) {
	const seeds = 3
	strong, weak, points, games := newPlayer(1400), newPlayer(300), 0.0, 0.0
	for _, start := range gamesElsewhere() {
		if start.Start().Variant().Goal().Kind == "" {
			continue
		}
		for seed := range uint64(seeds) {
			points += scoreOf(playOut(start.Clone(), strong, weak, seed), board.White) + scoreOf(playOut(start.Clone(), weak, strong, seed), board.Black)
			games += 2
		}
	}
	if t.Logf("1400 scores %.1f of %.0f against 300", points, games); points < 0.65*games {
		t.Error("want 65%")
	}
}
