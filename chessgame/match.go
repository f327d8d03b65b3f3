package chessgame

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// The actions of a match that are not moves in UCI text.
const (
	// DrawAction offers a draw. It also accepts the other side's offer.
	DrawAction = "draw"

	// The answers to that offer, and the computer's resignation.
	acceptAction  = "accept-draw"
	declineAction = "decline-draw"
	concedeAction = "concede"
)

// A match is the game that a session wraps.
type match struct {
	definition *definition
	terms      matchTerms
	opponent   opponent
	marks      marks // from the games that the computer has lost
	narrator   Narrator

	game   *board.Game
	before board.Position // the last move
	last   board.Move
	plies  int
	status board.Status
	// agreed is set when the game ends off the board: by a draw, the computer's resignation, or in a series
	// by the player's resignation or time.
	agreed challenge.Reason
	offer  drawOffer
}

func (m *match) SetTranslator(translator challenge.Translator) { m.narrator.Translator = translator }

func (m *match) Clone() challenge.Game { return m.clone() }

func (m *match) clone() *match {
	clone := *m
	clone.game = m.game.Clone()
	return &clone
}

func (m *match) over() bool { return m.status != board.Ongoing || m.agreed != "" }

func (m *match) turn() board.Color { return m.game.Position().Turn() }

// actor says who has a side's seat.
func (m *match) actor(side board.Color) challenge.Actor {
	if m.terms.people[side] {
		return challenge.Player
	}
	return challenge.Opponent
}

// computerMustAnswer holds the game up, where a person may answer an offer at leisure.
func (m *match) computerMustAnswer() bool {
	return m.offer.stands && !m.terms.people[m.offer.by.Other()]
}

func (m *match) playersTurn() bool {
	return !m.over() && m.terms.people[m.turn()] && !m.computerMustAnswer()
}

func (m *match) bottom() board.Color {
	if m.terms.turning {
		return m.turn()
	}
	return m.terms.player
}

func (m *match) Sides() (bottom, mover challenge.Side) { return side(m.bottom()), side(m.turn()) }

func (m *match) Actions() []challenge.Action {
	if !m.playersTurn() {
		return nil
	}
	return append(m.narrator.Actions(m.game.Position()), m.drawButtons()...)
}

func (m *match) Interpret(typed string) (string, error) {
	switch word := strings.ToLower(typed); {
	case word == DrawAction, isAnswer(word) && m.offersItself():
		return DrawAction, m.refuseOffer()
	case isAnswer(word) && m.offer.stands:
		return word, nil
	}
	return m.explained(m.narrator.Interpret(m.game.Position(), typed))
}

func (m *match) InterpretCells(from, to challenge.CellID) (string, error) {
	return m.explained(m.narrator.InterpretCells(m.game.Position(), from, to))
}

func (*match) IsAside(action string) bool {
	return action == DrawAction || isAnswer(action) || action == concedeAction
}

func (m *match) Apply(action string) ([]challenge.Event, error) {
	plies := m.plies
	events, err := m.apply(action)
	if m.plies > plies {
		events = append(events, m.narrator.MoveEvent(m.before, m.last, m.actor(m.before.Turn())))
	}
	return events, err
}

func (m *match) Replay(action string) (stepDue bool, err error) {
	_, err = m.apply(action)
	return !m.over() && !m.playersTurn(), err
}

// apply leaves out the event of a move, which takes far longer to word than the move to play.
func (m *match) apply(action string) ([]challenge.Event, error) {
	switch {
	case m.over():
		return nil, fmt.Errorf("%w: the game is over", challenge.ErrIllegalAction)
	case m.computerMustAnswer(), m.offer.stands && isAnswer(action):
		return m.answerOffer(action)
	case action == DrawAction && m.playersTurn():
		return m.offerDraw()
	case action == concedeAction && !m.playersTurn():
		m.agreed = challenge.Resignation
		return nil, nil
	}
	before := m.game.Position()
	move, err := before.ParseUCI(action)
	if err != nil {
		return nil, Refusal(err)
	}
	_ = m.game.Play(move) // it has just been read as legal
	m.before, m.last, m.plies, m.status = before, move, m.plies+1, m.game.Status()
	// An offer lapses when the other side makes a move.
	m.offer.stands = m.offer.stands && m.offer.by == before.Turn()
	return nil, nil
}

func (m *match) Next(seed challenge.Seed) (challenge.Step, bool) {
	if m.over() || m.playersTurn() {
		return challenge.Step{}, false
	}
	game, opponent, definition, known := m.game.Clone(), m.opponent, m.definition, m.marks
	if m.offer.stands {
		return challenge.Step{Think: func(ctx context.Context) (string, error) { return definition.answerTo(ctx, game) }}, true
	}
	mayResign := opponent.person != nil && !m.terms.neverResigns
	return challenge.Step{Wait: m.pause(seed), Think: func(ctx context.Context) (string, error) {
		if mayResign && opponent.person.Resigns(game) {
			return concedeAction, nil
		}
		move, err := engine.Choose(ctx, opponent.engine, engine.Request{Game: game, Seed: uint64(seed.Derive("move", 0))})
		if err == nil {
			move = definition.avoidLostLines(ctx, game, move, known)
			err = ctx.Err()
		}
		return move.String(), err
	}}, true
}

// pause is how long the computer seems to think.
func (m *match) pause(seed challenge.Seed) time.Duration {
	if m.definition.Pace == nil {
		return 0
	}
	position := m.game.Position()
	captured := m.last != board.NoMove && m.before.Victim(m.last) != board.NoPiece
	turn := Turn{Choices: len(position.LegalMoves()), Threatened: captured || position.InCheck()}
	if m.opponent.person != nil {
		turn.Effort = m.opponent.person.Effort(m.game)
	}
	return m.definition.Pace(seed.Derive("pace", 0).Rand(), turn) * time.Duration(m.opponent.pace) / 100
}

func (m *match) Hint(seed challenge.Seed) (challenge.Action, error) {
	adviser := engine.New(m.definition.Hint, m.definition.evaluatorFor(m.game.Start()))
	move, err := adviser.BestMove(context.Background(), engine.Request{Game: m.game.Clone(), Seed: uint64(seed)})
	if err != nil {
		return challenge.Action{}, err
	}
	hint := m.narrator.action(m.game.Position(), move)
	hint.Label = m.narrator.Notation(m.game.Position().SAN(move))
	return hint, nil
}
