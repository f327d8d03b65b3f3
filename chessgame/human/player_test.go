package human_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

func newPlayer(rating human.Rating) *human.Player {
	return must(human.New(human.Config{Rating: rating}))
}

// gameAfter plays moves from a FEN, or from the usual start if that is empty.
func gameAfter(fen, moves string) *board.Game {
	game := board.NewGame(board.Chess.Start())
	if fen != "" {
		game = board.NewGame(must(board.ParseFEN(board.Chess, fen)))
	}
	for text := range strings.FieldsSeq(moves) {
		play(game, must(game.Position().ParseMove(text)))
	}
	return game
}

func moveOf(player engine.Engine, game *board.Game, seed uint64) board.Move {
	return must(player.BestMove(context.Background(), engine.Request{Game: game, Seed: seed}))
}

// playOut plays a game to its end. Nobody resigns.
func playOut(game *board.Game, white, black engine.Engine, seed uint64) *board.Game {
	for game.Status() == board.Ongoing {
		play(game, moveOf([...]engine.Engine{white, black}[game.Position().Turn()], game, seed))
	}
	return game
}

// scoreOf returns a side's share of the point in a finished game.
func scoreOf(game *board.Game, side board.Color) float64 {
	switch winner, won := game.Winner(); {
	case !won:
		return 0.5
	case winner == side:
		return 1
	default:
		return 0
	}
}

// playRound plays a game in which the first player is White for an even seed.
func playRound(first, second engine.Engine, seed uint64) (game *board.Game, firstSide board.Color) {
	if seed%2 == 1 {
		return playOut(gameAfter("", ""), second, first, seed), board.Black
	}
	return playOut(gameAfter("", ""), first, second, seed), board.White
}

func TestBadConfigsNameTheCause(t *testing.T) {
	for want, config := range map[string]human.Config{
		"is 0, not from 100 to 2200": {},
		"rating is 2201":             {Rating: 2201},
		"attack is 101":              {Rating: 900, Style: human.Style{Attack: 101}},
		"trades is -101":             {Rating: 900, Style: human.Style{Trades: -101}},
		"move 2 of the opening":      {Rating: 900, Style: human.Style{Opening: "1. e4 e5 2. Ke3"}},
	} {
		if _, err := human.New(config); !errors.Is(err, human.ErrBadConfig) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRequestsWithoutAnAnswer(t *testing.T) {
	player := newPlayer(1500)
	for _, game := range []*board.Game{nil, {}, gameAfter("", "f3 e5 g4 Qh4")} {
		if _, err := player.BestMove(t.Context(), engine.Request{Game: game}); !errors.Is(err, engine.ErrNoMove) {
			t.Errorf("got %v", err)
		}
		if player.Resigns(game) || player.Effort(game) != 1 {
			t.Errorf("it resigns or thinks in %v", game)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	game := gameAfter("", "e4")
	if m, err := player.BestMove(ended, engine.Request{Game: game}); !errors.Is(err, context.Canceled) || game.Play(m) != nil {
		t.Errorf("out of time: got %v, %v; want a legal move and the context's error", m, err)
	}
}

func TestVersionsDifferWhenPlayDoes(t *testing.T) {
	version := func(rating human.Rating, style human.Style) string {
		return must(human.New(human.Config{Rating: rating, Style: style})).Version()
	}
	versions := []string{
		version(900, human.Style{}), version(901, human.Style{}), version(900, human.Style{Attack: 1}),
		version(900, human.Style{Trades: 1}), version(900, human.Style{Opening: "1.e4 1...c5"}),
	}
	if respelt := version(900, human.Style{Opening: "e2e4 c5"}); respelt != versions[4] {
		t.Errorf("one opening has the versions %q and %q", respelt, versions[4])
	}
	if slices.Sort(versions); len(slices.Compact(slices.Clone(versions))) != len(versions) {
		t.Errorf("two of these are the same: %q", versions)
	}
}

// The measurements use Odds in place of many seeds, so the two must agree.
func TestSeedsFollowTheOdds(t *testing.T) {
	const seeds = 600
	player, game := newPlayer(1000), gameAfter("", "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Nc3 d6")
	odds := player.Odds(t.Context(), game)(player.Settings())
	for seed := range uint64(seeds) {
		odds[moveOf(player, game, seed)] -= 1.0 / seeds
	}
	for m, miss := range odds {
		if math.Abs(miss) > 0.06 {
			t.Errorf("%v is played in %.0f%% of games less than its odds say", m, 100*miss)
		}
	}
}

func TestNoMateInOneIsMissedFromApprenticeUp(t *testing.T) {
	chances := 0
	for seed := range uint64(12) {
		for game := gameAfter("", ""); game.Status() == board.Ongoing; {
			p := game.Position()
			mates := func(m board.Move) bool { return board.NewGame(must(p.Play(m))).Status() == board.Checkmate }
			if slices.ContainsFunc(p.LegalMoves(), mates) {
				chances++
				for _, rating := range []human.Rating{1100, 1200, 1550, 2200} {
					if m := moveOf(newPlayer(rating), game, seed); !mates(m) {
						t.Errorf("%d played %v in %v", rating, m, p)
					}
				}
			}
			play(game, moveOf(newPlayer(600), game, seed))
		}
	}
	if chances == 0 {
		t.Error("no game had a mate in one")
	}
	fond := must(human.New(human.Config{Rating: 1100, Style: human.Style{Opening: "f3 e5 g4 d5"}}))
	if m := moveOf(fond, gameAfter("", "f3 e5 g4"), 0); m.String() != "d8h4" {
		t.Errorf("it followed its opening with %v, and missed a mate", m)
	}
}

func TestEffort(t *testing.T) {
	player := newPlayer(1400)
	for name, game := range map[string]*board.Game{
		"an only move":  gameAfter("7k/8/8/8/8/8/6q1/7K w - - 3 40", ""),
		"a book move":   gameAfter("", "e4 e5"),
		"a recapture":   gameAfter("", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"),
		"pawn for pawn": gameAfter("", "d4 d5 c4 e6 Nc3 Nf6 cxd5"),
	} {
		if effort := player.Effort(game); effort != 1 {
			t.Errorf("%s takes an effort of %d", name, effort)
		}
	}
	calm := player.Effort(gameAfter("8/5pk1/6p1/8/8/6P1/5PK1/8 w - - 0 40", ""))
	tense := player.Effort(gameAfter("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 20", ""))
	if calm < 2 || calm > 25 || tense != 100 {
		t.Errorf("a calm ending takes %d and a melee %d", calm, tense)
	}
}

func TestResigning(t *testing.T) {
	// White gives its queen away, and is then a queen down for a knight.
	const level, blunder, shuffle = "3q2k1/5ppp/8/8/8/8/5PPP/3QN1K1 w - - 0 29", "Qd7 Qxd7 ", "h3 h6 g3 g6 Kh2 Kh7"
	for name, c := range map[string]struct {
		rating     human.Rating
		fen, moves string
		want       bool
	}{
		"hopeless":               {1350, level, blunder + shuffle, true},
		"too weak to know":       {1349, level, blunder + shuffle, false},
		"only just lost":         {2000, level, blunder + "h3 h6 g3 g6", false},
		"the winner":             {2000, level, blunder + shuffle + " Kg2", false},
		"the task is to mate it": {2000, "3q2k1/5ppp/8/8/8/8/5PPP/4N1K1 w - - 0 30", shuffle, false},
		"and it loses yet more":  {2000, "3q2k1/q4ppp/8/8/8/8/5PPP/3QN1K1 w - - 0 29", "Qd7 Qdxd7 " + shuffle, false},
		"a handicap and a piece": {2000, "3r2k1/pp3ppp/8/4N3/8/8/5PPP/6K1 w - - 0 29", "Nd7 Rxd7 " + shuffle, false},
		"a piece down":           {2000, "3n2k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 30", shuffle, false},
	} {
		if got := newPlayer(c.rating).Resigns(gameAfter(c.fen, c.moves)); got != c.want {
			t.Errorf("%s: resigns is %v", name, got)
		}
	}
}

// These games start far behind, which only the second release's player overlooks.
func TestAHopeKeepsAPlayerFromResigning(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       bool
	}{
		"no hope":           {"3q2k1/5ppp/8/8/8/8/5PPP/4N1K1 w - - 0 30", "h3 h6 g3 g6 Kh2 Kh7", true},
		"a recapture":       {"qq1r2k1/5ppp/8/8/8/3P4/5PPP/4N1K1 w - - 0 30", "h3 h6 g3 g6 Kh2 Rxd3", false},
		"a mate of its own": {"6k1/5ppp/8/qq6/8/7P/5PPK/4R3 w - - 0 30", "Re2 Qab6 Re3 Q5a5 Re4 Qaa6", false},
		"a desperate rook":  {"8/8/6k1/8/1R6/1p6/p1q5/K7 w - - 0 60", "Rg4 Kf6 Rf4 Ke6 Rh4 Ke5", false},
		"bishop and knight": {"8/8/8/3k4/8/8/8/K4bn1 w - - 0 60", "Kb2 Kd4 Kc2 Nf3 Kb2 Bd3", false},
	} {
		if got := newPlayer(2000).InSecondRelease().Resigns(gameAfter(c.fen, c.moves)); got != c.want {
			t.Errorf("%s: resigns is %v", name, got)
		}
	}
}
