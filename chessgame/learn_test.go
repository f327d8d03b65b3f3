package chessgame_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

// withHelp plays a ticket to its end with an engine's moves.
func withHelp(t testing.TB, def challenge.Definition, ticket challenge.Ticket) *challenge.Session {
	t.Helper()
	session, err := challenge.NewSession(def, ticket)
	variant, _ := board.ParseVariant(string(def.Info().ID))
	for err == nil && !session.Outcome().Over() {
		if wait, due := session.Wait(); due {
			session.Advance(wait)
			continue
		}
		game := board.NewGame(variant.Start())
		for _, action := range session.Played() {
			move, _ := game.Position().ParseUCI(action)
			_ = game.Play(move)
		}
		move, _ := engine.New(engine.Level{Depth: 6, Nodes: 5000}, nil).BestMove(t.Context(), engine.Request{Game: game})
		err = session.Try(challenge.Type(move.String()))
	}
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// firstWin returns a game that the player has won against a tier.
func firstWin(t testing.TB, def challenge.Definition, tier challenge.TierID) challenge.Record {
	t.Helper()
	for seed := range challenge.Seed(100) {
		if record := withHelp(t, def, challenge.Ticket{Tier: tier, Seed: seed}).Record(); record.Result == challenge.Win {
			return record
		}
	}
	t.Fatal("no game was won")
	return challenge.Record{}
}

func learn(def challenge.Definition, memory challenge.Memory, record challenge.Record) challenge.Memory {
	learner, _ := challenge.As[challenge.Learner](def)
	return learner.Learn(memory, record)
}

func TestEvenTheSameSeedLeavesALostGame(t *testing.T) {
	for _, def := range []challenge.Definition{chessgame.New(), microchess.New()} {
		won := firstWin(t, def, challenge.Journeyman)
		ticket := won.Ticket
		ticket.Memory = learn(def, nil, won)
		again := withHelp(t, def, ticket)
		equal(t, "the same game", slices.Equal(again.Played(), won.Actions), false)
		checkRecord(t, def, again)

		// A player who wipes the memory from the record is caught.
		won.Ticket = ticket
		_, err := challenge.Verify(t.Context(), def, ticket, won)
		equal(t, "the old game on the new ticket", errors.Is(err, challenge.ErrAltered), true)
	}
}

func TestAMemoryKeepsItsColourAndItsSize(t *testing.T) {
	def := microchess.New()
	won := firstWin(t, def, challenge.Novice)
	learned := learn(def, challenge.Memory("black"), won)
	setup, err := def.Deal(challenge.Ticket{Memory: learned})
	equal(t, "error", err, nil)
	contains(t, string(setup.Data), `"player":"black"`)
	equal(t, "next memory", string(setup.NextMemory), "white:"+string(learned[len("black:"):]))

	full := challenge.Memory("white:")
	for n := range 1000 {
		full = append(full, byte(n>>8), byte(n))
	}
	learned = learn(def, full, won)
	equal(t, "bytes", len(learned), len("white:")+512)
	equal(t, "a full memory learns nothing", bytes.HasPrefix(full, learned), false)

	won.Result = challenge.Loss
	equal(t, "after a loss", string(learn(def, challenge.Memory("black"), won)), "black")
}

// BenchmarkLearn times learning from a lost game, beside one move of the engine's Master.
func BenchmarkLearn(b *testing.B) {
	for _, def := range []challenge.Definition{chessgame.New(), microchess.New()} {
		won := firstWin(b, def, challenge.Journeyman)
		b.Run(string(def.Info().ID), func(b *testing.B) {
			for b.Loop() {
				learn(def, nil, won)
			}
		})
	}
	b.Run("a move", func(b *testing.B) {
		for b.Loop() {
			_, _ = engine.New(engine.Master(), nil).BestMove(b.Context(), engine.Request{Game: board.NewGame(board.Chess.Start())})
		}
	})
}
