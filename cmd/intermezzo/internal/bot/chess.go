package bot

import (
	"context"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

type facts = map[challenge.Fact]string

func (s *Seat) chessMove(ctx context.Context, shown facts, moves []challenge.Action) (string, error) {
	if s.player.chess == nil {
		return s.anyOf(moves), ctx.Err()
	}
	if err := s.board.catchUp(shown); err != nil {
		return "", err
	}
	move, err := s.player.chess.BestMove(ctx, engine.Request{Game: s.board.game, Seed: s.random.Uint64()})
	if err != nil {
		return "", err
	}
	return move.String(), s.board.game.Play(move)
}

// A followedBoard is the game as the player remembers it, since a position alone tells nothing of repetitions.
type followedBoard struct{ game *board.Game }

// catchUp plays the reply that leads to the position on screen. If there is none, a new board has been set up.
func (b *followedBoard) catchUp(shown facts) error {
	if b.game != nil && b.game.Status() == board.Ongoing {
		before := b.game.Position()
		for _, reply := range before.LegalMoves() {
			if after, err := before.Play(reply); err == nil && after.FEN() == shown[chessgame.PositionFact] {
				return b.game.Play(reply)
			}
		}
	}
	start, err := stage(shown)
	b.game = board.NewGame(start)
	return err
}

func stage(shown facts) (board.Position, error) {
	variant, err := board.ParseVariant(shown[chessgame.VariantFact])
	var goal board.Goal
	if text, has := shown[chessgame.GoalFact]; has && err == nil {
		goal, err = board.ParseGoal(text)
	}
	if err != nil {
		return board.Position{}, err
	}
	return board.Stage(variant, shown[chessgame.PositionFact], goal)
}
