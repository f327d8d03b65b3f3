// Package match plays two engines against each other and rates the difference.
package match

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A Player is an engine that plays one game at a time.
type Player interface {
	engine.Engine
	NewGame(context.Context) error
	Close()
}

// An Entrant makes a Player for each game that runs at the same time.
type Entrant struct {
	Name      string
	File      string // its program or model, if it has one
	NewPlayer func(context.Context) (Player, error)
}

// A Match is a series of games. Each opening is played twice, once with either colour.
type Match struct {
	Entrants [2]Entrant
	Openings []*board.Game // used in turn, and again when they run out
	Games    int
	Seed     challenge.Seed
	Workers  int
}

// A Game is one finished game of a match.
type Game struct {
	*board.Game
	Round int         // from 0
	First board.Color // the side of the first entrant
}

// Play calls finished with each game in round order, and returns the first entrant's score.
// An engine that fails ends the match, since a rating from substitute moves would be false.
func (m Match) Play(ctx context.Context, finished func(Game) error) (Score, error) {
	var (
		next    atomic.Int64
		mu      sync.Mutex
		score   Score
		waiting = map[int]Game{}
	)
	collect := func(game Game) error {
		mu.Lock()
		defer mu.Unlock()
		waiting[game.Round] = game
		for game, ok := waiting[score.Games()]; ok; game, ok = waiting[score.Games()] {
			delete(waiting, game.Round)
			score.add(game)
			if err := finished(game); err != nil {
				return err
			}
		}
		return nil
	}
	group, ctx := errgroup.WithContext(ctx)
	for range max(min(m.Workers, m.Games), 1) {
		group.Go(func() error { return m.work(ctx, &next, collect) })
	}
	err := group.Wait()
	return score, err
}

func (m Match) work(ctx context.Context, next *atomic.Int64, collect func(Game) error) error {
	var players [2]Player
	for i, entrant := range m.Entrants {
		player, err := entrant.NewPlayer(ctx)
		if err != nil {
			return err
		}
		defer player.Close()
		players[i] = player
	}
	for round := int(next.Add(1) - 1); round < m.Games; round = int(next.Add(1) - 1) {
		game, err := m.playRound(ctx, round, players)
		if err != nil {
			return fmt.Errorf("game %d: %w", round+1, err)
		}
		if err := collect(game); err != nil {
			return err
		}
	}
	return nil
}

func (m Match) playRound(ctx context.Context, round int, players [2]Player) (Game, error) {
	game := Game{m.Openings[round/2%len(m.Openings)].Clone(), round, board.Color(round % 2)}
	for _, player := range players {
		if err := player.NewGame(ctx); err != nil {
			return game, err
		}
	}
	seed := m.Seed.Derive("round", round)
	for ply := 0; game.Status() == board.Ongoing; ply++ {
		player := players[0]
		if game.Position().Turn() != game.First {
			player = players[1]
		}
		move, err := player.BestMove(ctx, engine.Request{Game: game.Game, Seed: uint64(seed.Derive("ply", ply))})
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return game, err
		}
	}
	return game, nil
}
