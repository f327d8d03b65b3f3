package puzzle

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// A miss is a wrong move, and what the solver should have played. It never changes, so copies of an
// attempt may share it.
type miss struct {
	before    board.Position
	last      board.Move // that led there
	wrong     board.Move
	reply     board.Move // once it has been played
	line      []board.Move
	movesLeft int
}

// noteMiss remembers the wrong move that has just failed the attempt.
func (a *attempt) noteMiss(wrong board.Move) {
	a.miss = &miss{before: a.position, last: a.last, wrong: wrong, line: a.line, movesLeft: a.movesLeft}
}

// playMiss puts the wrong move on the board.
func (a *attempt) playMiss() {
	if a.play(a.miss.wrong); a.position.HasLegalMove() {
		a.phase = refuting
	} else {
		a.phase = refuted
	}
}

func (a *attempt) playRefutation(reply board.Move) {
	answered := *a.miss
	answered.reply = reply
	a.miss, a.phase = &answered, refuted
	a.play(reply)
}

// rewind takes back the wrong move and its refutation, to show the right line from there.
func (a *attempt) rewind() {
	a.position, a.last, a.line, a.phase = a.miss.before, a.miss.last, a.miss.line, teaching
	if len(a.line) == 0 {
		a.phase = failed
	}
}

var searchers = sync.Pool{New: func() any { return engine.NewSearcher(engine.Options{HashMB: 1}) }}

// refutation is the opponent's best reply to the wrong move. In a mate it is one that escapes it.
func (a *attempt) refutation(ctx context.Context) (board.Move, error) {
	searcher := searchers.Get().(*engine.Searcher)
	defer searchers.Put(searcher)
	searcher.Clear()
	limits := engine.Limits{Depth: 5, Nodes: 4000, Moves: a.position.LegalMoves()}
	for {
		result, err := searcher.Search(ctx, board.NewGame(a.position), limits)
		if err != nil || a.puzzle.Goal != Mate || len(limits.Moves) == 1 {
			return result.Best(), err
		}
		after, _ := a.position.Play(result.Best())
		if _, stillMates := engine.ProveMate(after, a.solver(), min(a.miss.movesLeft, engine.MaxProofMoves)-1); !stillMates {
			return result.Best(), nil
		}
		limits.Moves = slices.DeleteFunc(limits.Moves, func(move board.Move) bool { return move == result.Best() })
	}
}

// why says in one sentence what was wrong with the move. It is empty until the reply is known.
func (m *miss) why(goal Goal, narrator chessgame.Narrator) challenge.Message {
	after, _ := m.before.Play(m.wrong)
	end, _ := after.Play(m.reply)
	var sentence challenge.Message
	switch {
	case !after.HasLegalMove():
		sentence = challenge.Message{ID: "puzzle.miss.stalemate", Text: "{move} is stalemate."}
	case m.reply == board.NoMove:
		return sentence
	case end.InCheck() && !end.HasLegalMove():
		sentence = challenge.Message{ID: "puzzle.miss.mated", Text: "After {move}, {reply} mates you."}
	case m.losesMaterial(after, end):
		sentence = challenge.Message{ID: "puzzle.miss.taken", Text: "After {move}, {reply} takes your {piece}."}
	case goal == Mate && m.movesLeft == 1:
		sentence = challenge.Message{ID: "puzzle.miss.not-mate", Text: "{move} is not mate: the reply is {reply}."}
	case goal == Mate:
		sentence = challenge.Message{ID: "puzzle.miss.escapes", Text: "After {move}, {reply} holds off the mate."}
	case after.InCheck() || m.before.Victim(m.wrong) != board.NoPiece:
		sentence = challenge.Message{ID: "puzzle.miss.answered", Text: "{move} is met by {reply}, and the chance is gone."}
	default:
		sentence = challenge.Message{ID: "puzzle.miss.defended", Text: "{move} gives them time for {reply}."}
	}
	return sentence.With("move", challenge.Plain(narrator.Notation(m.before.SAN(m.wrong)))).
		With("reply", challenge.Plain(narrator.Notation(after.SAN(m.reply)))).With("piece", chessgame.PieceName(after.Victim(m.reply).Kind()))
}

// losesMaterial reports whether the reply takes more than the wrong move took and a recapture wins back.
func (m *miss) losesMaterial(after, end board.Position) bool {
	loss := motif.Worth(after.Victim(m.reply).Kind()) - motif.Worth(m.before.Victim(m.wrong).Kind())
	if slices.ContainsFunc(end.LegalMoves(), func(move board.Move) bool { return move.To() == m.reply.To() }) {
		loss -= motif.Worth(end.At(m.reply.To()).Kind())
	}
	return loss > 0
}

// answer writes the right line.
func (m *miss) answer(narrator chessgame.Narrator) challenge.Message {
	var moves []string
	position := m.before
	for _, move := range m.line {
		moves = append(moves, position.SAN(move))
		position.PlayUnchecked(move, &position)
	}
	return challenge.Plain(narrator.Notation(strings.Join(moves, " ")))
}
