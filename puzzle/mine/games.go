package mine

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// A Game is a game to look through.
type Game struct {
	// ID begins the IDs of its puzzles, which go on with the move: "s1g207-23b".
	ID string
	// Load runs on a worker, so that games can be played or parsed on all cores.
	Load func(context.Context) (*board.Game, error)
}

// Recorded numbers games that have been played already: with the prefix "g", from "g1".
// A game must not change once it is yielded.
func Recorded(prefix string, games iter.Seq[*board.Game]) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		number := 0
		for game := range games {
			number++
			if !yield(Game{fmt.Sprint(prefix, number), func(context.Context) (*board.Game, error) { return game, nil }}) {
				return
			}
		}
	}
}

// SelfPlay yields the given number of games between the human-like opponents of package human, at
// club ratings. Each depends only on the seed and its number.
func SelfPlay(seed challenge.Seed, games int) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for number := 1; number <= games; number++ {
			play := func(ctx context.Context) (*board.Game, error) {
				return selfPlay(ctx, seed.Derive("game", number).Rand())
			}
			if !yield(Game{fmt.Sprintf("s%dg%d", seed, number), play}) {
				return
			}
		}
	}
}

const (
	maxGamePlies = 110
	// A game is given up once a side has been resignLead ahead for resignPlies.
	resignLead  motif.Pawns = 4
	resignPlies int         = 6
	// Weaker players leave pieces to be simply taken, and stronger ones take longer over a move.
	weakestPlayer, strongestPlayer human.Rating = 1100, 1300
)

func selfPlay(ctx context.Context, random *rand.Rand) (*board.Game, error) {
	rating := weakestPlayer + human.Rating(random.IntN(int(strongestPlayer-weakestPlayer)+1))
	player, err := human.New(human.Config{Rating: rating, Style: human.Style{Attack: human.MaxLeaning}})
	if err != nil {
		return nil, err
	}
	game := board.NewGame(board.Chess.Start())
	request := engine.Request{Game: game, Seed: random.Uint64()}
	for ply, pliesAhead := 0, 0; ply < maxGamePlies && pliesAhead < resignPlies && game.Status() == board.Ongoing; ply++ {
		move, err := player.BestMove(ctx, request)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
		position := game.Position()
		lead := motif.Lead(&position, board.White)
		if pliesAhead++; max(lead, -lead) < resignLead {
			pliesAhead = 0
		}
	}
	return game, nil
}
