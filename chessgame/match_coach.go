package chessgame

import (
	"context"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// Coaching says whether the menu offers a coach, and whether a coached game pays.
type Coaching string

// The ways to offer a coach.
const (
	CoachAsPractice Coaching = "practice"
	CoachPaid       Coaching = "paid"
)

// Describe and Doubt make a match a [challenge.Coach].
func (m *match) Describe(cell challenge.CellID) challenge.Advice {
	if !m.terms.coached {
		return challenge.Advice{}
	}
	return Describe(m.game.Position(), m.coachedSide(), cell)
}

func (m *match) coachedSide() board.Color {
	if m.terms.betweenPeople() {
		return m.turn()
	}
	return m.terms.player
}

// explained adds the coach's word to a refusal.
func (m *match) explained(action string, err error) (string, error) {
	if m.terms.coached {
		err = WithHowItMoves(m.game.Position(), err)
	}
	return action, err
}

// Doubt speaks only if the harm is plain to see in one move or after one check, and a search agrees that another move is much better.
func (m *match) Doubt(action string) challenge.Advice {
	before := m.game.Position()
	move, err := before.ParseUCI(action)
	if !m.terms.coached || err != nil {
		return challenge.Advice{}
	}
	after := m.game.Clone()
	_ = after.Play(move) // it has just been read as legal
	if advice := harmOf(after, worth[before.Victim(move).Kind()]); advice.Sentence.ID != "" && m.hasFarBetterMove(move) {
		return advice
	}
	return challenge.Advice{}
}

func (m *match) hasFarBetterMove(move board.Move) bool {
	const far engine.Score = 150
	limits := engine.Limits{Depth: 4, Nodes: 3000}
	best, err := m.definition.search(context.Background(), m.game, limits)
	if err != nil || best.Best() == move {
		return false
	}
	limits.Depth, limits.Moves = best.Depth, []board.Move{move}
	played, err := m.definition.search(context.Background(), m.game, limits)
	return err == nil && played.Lines[0].Score <= best.Lines[0].Score-far
}

// pawns count material.
type pawns int

const beyondPrice pawns = 100

var worth = [...]pawns{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 0}

// harmOf says what the last move has allowed. It takes what that move has captured.
func harmOf(game *board.Game, gained pawns) challenge.Advice {
	position := game.Position()
	if game.Status() == board.Stalemate {
		sentence := challenge.Message{ID: "coach.stalemate", Text: "Your opponent would have no move, and that is only a draw."}
		return challenge.Advice{Sentence: sentence, Cells: cellIDs(position.Pieces(position.Turn(), board.King))}
	}
	var advice challenge.Advice
	worst := gained + 1 // a mere pawn is not worth a question
	for _, reply := range position.LegalMoves() {
		says := func(sentence challenge.Message) challenge.Advice {
			sentence = sentence.With("piece", PieceName(position.Mover(reply).Kind())).With("victim", PieceName(position.Victim(reply).Kind())).
				With("from", squareName(reply.From())).With("to", squareName(reply.To()))
			return challenge.Advice{Sentence: sentence, Cells: []challenge.CellID{cellID(reply.From()), cellID(reply.To())}}
		}
		var next board.Position
		position.PlayUnchecked(reply, &next)
		switch gain := gainOf(&position, reply); {
		case next.Lost() && next.InCheck():
			return says(challenge.Message{ID: "coach.mate", Text: "The {piece} on {from} could then checkmate you on {to}."})
		case next.Lost():
			return says(challenge.Message{ID: "coach.defeat", Text: "The {piece} on {from} could then win the game on {to}."})
		case next.InCheck() && isMatedNext(&next):
			worst, advice = beyondPrice, says(challenge.Message{ID: "coach.mate-next", Text: "The {piece} on {from} could then check you on {to}, and mate would follow."})
		case gain > worst:
			worst, advice = gain, says(challenge.Message{ID: "coach.hangs", Text: "The {piece} on {from} could then take your {victim} on {to}."})
		}
	}
	return advice
}

// isMatedNext reports whether every way out of a check allows mate, as when a back rank can only be blocked in vain.
func isMatedNext(position *board.Position) bool {
	answers := position.LegalMoves()
	return len(answers) > 0 && !slices.ContainsFunc(answers, func(answer board.Move) bool {
		var answered, last board.Position
		position.PlayUnchecked(answer, &answered)
		return !slices.ContainsFunc(answered.LegalMoves(), func(move board.Move) bool {
			answered.PlayUnchecked(move, &last)
			return last.InCheck() && last.Lost()
		})
	})
}

// gainOf is what a capture wins, if the piece is taken back where it can be.
func gainOf(position *board.Position, move board.Move) pawns {
	gain := worth[position.Victim(move).Kind()]
	if gain == 0 {
		return 0
	}
	var next board.Position
	position.PlayUnchecked(move, &next)
	for _, answer := range next.LegalMoves() {
		if answer.To() == move.To() {
			return gain - worth[position.Mover(move).Kind()]
		}
	}
	return gain
}

// threatened returns the side's pieces that the other could take at a profit, were it to move.
func threatened(position board.Position, side board.Color) (pieces board.Bitboard) {
	if position.Turn() == side {
		var passed bool
		if position, passed = position.Pass(); !passed {
			return 0 // a check is all that matters now
		}
	}
	for _, move := range position.LegalMoves() {
		if position.Side(side).Has(move.To()) && gainOf(&position, move) > 0 {
			pieces |= move.To().Bitboard()
		}
	}
	return pieces
}
