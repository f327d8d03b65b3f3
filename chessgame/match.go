package chessgame

import (
	"context"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A match is the game that a session wraps. Its actions are moves in UCI text.
type match struct {
	variant  *Variant
	narrator Narrator
	opponent engine.Engine
	outside  bool // the opponent is an outside engine
	player   board.Color
	game     *board.Game
	status   board.Status
	captured bool // by the last move
}

func (m *match) SetTranslator(translator challenge.Translator) { m.narrator.Translator = translator }

func (m *match) playersTurn() bool {
	return m.status == board.Ongoing && m.game.Position().Turn() == m.player
}

func (m *match) Actions() []challenge.Action {
	if !m.playersTurn() {
		return nil
	}
	return m.narrator.Actions(m.game.Position())
}

func (m *match) Interpret(typed string) (string, error) {
	return m.narrator.Interpret(m.game.Position(), typed)
}

func (m *match) InterpretCells(from, to challenge.CellID) (string, error) {
	return m.narrator.InterpretCells(m.game.Position(), from, to)
}

func (m *match) Clone() challenge.Game {
	clone := *m
	clone.game = m.game.Clone()
	return &clone
}

func (m *match) Apply(action string) ([]challenge.Event, error) {
	if m.status != board.Ongoing {
		return nil, fmt.Errorf("%w: the game is over", challenge.ErrIllegalAction)
	}
	before := m.game.Position()
	move, err := before.ParseUCI(action)
	if err == nil {
		err = m.game.Play(move)
	}
	if err != nil {
		return nil, Refusal(err)
	}
	m.status = m.game.Status()
	m.captured = before.Victim(move) != board.NoPiece
	by := challenge.Opponent
	if before.Turn() == m.player {
		by = challenge.Player
	}
	return []challenge.Event{m.narrator.MoveEvent(before, move, by)}, nil
}

func (m *match) Next(seed challenge.Seed) (challenge.Step, bool) {
	if m.status != board.Ongoing || m.playersTurn() {
		return challenge.Step{}, false
	}
	game, opponent := m.game.Clone(), m.opponent
	step := challenge.Step{Think: func(ctx context.Context) (string, error) {
		move, err := engine.Choose(ctx, opponent, engine.Request{Game: game, Seed: uint64(seed.Derive("move", 0))})
		return move.String(), err
	}}
	if pace := m.variant.Pace; pace != nil {
		position := m.game.Position()
		turn := Turn{Choices: len(position.LegalMoves()), Threatened: m.captured || position.InCheck()}
		step.Wait = pace(seed.Derive("pace", 0).Rand(), turn)
	}
	return step, true
}

func (m *match) Hint(seed challenge.Seed) (challenge.Action, error) {
	adviser := engine.New(m.variant.Hint, m.variant.Evaluator)
	move, err := adviser.BestMove(context.Background(), engine.Request{Game: m.game.Clone(), Seed: uint64(seed)})
	if err != nil {
		return challenge.Action{}, err
	}
	hint := m.narrator.action(m.game.Position(), move)
	hint.Label = m.narrator.Notation(m.game.Position().SAN(move))
	return hint, nil
}

func (m *match) Outcome() challenge.Outcome {
	if m.status == board.Ongoing {
		return challenge.Outcome{}
	}
	outcome := challenge.Outcome{Result: challenge.Draw, Reason: challenge.Reason(m.status.String())}
	summary := drawSummaries[m.status]
	switch {
	case m.status != board.Checkmate:
	case m.game.Position().Turn() == m.player:
		outcome.Result, summary = challenge.Loss, challenge.Message{ID: "match.mated", Text: "You are checkmated."}
	default:
		outcome.Result, summary = challenge.Win, challenge.Message{ID: "match.mates", Text: "You win by checkmate."}
	}
	outcome.Summary = m.narrator.say(summary)
	return outcome
}

var drawSummaries = map[board.Status]challenge.Message{
	board.Stalemate:            {ID: "match.stalemate", Text: "Draw by stalemate."},
	board.Repetition:           {ID: "match.repetition", Text: "Draw by threefold repetition."},
	board.FiftyMove:            {ID: "match.fifty-move", Text: "Draw by the fifty-move rule."},
	board.InsufficientMaterial: {ID: "match.insufficient-material", Text: "Draw by insufficient material."},
}
