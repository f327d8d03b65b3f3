package chessgame

import (
	"context"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// The computer leaves a line on which it has lost, so that a win cannot be repeated from memory.
const (
	// It leaves between these of its turns. Marks on earlier ones would soon leave it a single opening,
	// and each later one would cost a search.
	firstTurnToLeave, lastTurnToLeave = 3, 8
	// nearlyAsGood is the most that leaving may cost.
	nearlyAsGood engine.Score = 50
)

// Learn makes a match a [challenge.Learner]. In a game that the player has won, it marks the first move
// that the computer could as well have avoided. It also marks the computer's worst move, and the player's
// moves that led up to it, which may set the same trap in many positions.
func (d *definition) Learn(stored challenge.Memory, finished challenge.Record) challenge.Memory {
	if finished.Result != challenge.Win {
		return stored
	}
	dealt, err := readSetup(finished.Setup)
	if err != nil || dealt.twoPlayers || len(d.Starts) == 0 || dealt.start.Key() != d.Starts[0].Position.Key() {
		return stored // no game that pays can repeat it
	}
	session, err := replay(finished)
	if err != nil {
		return stored
	}
	remembered := readMemory(stored)
	for _, mark := range d.lessons(dealt, session.Played(), remembered.marks) {
		remembered.marks = remembered.marks.with(mark)
	}
	return remembered.stored()
}

func (d *definition) lessons(dealt dealtMatch, actions []string, known marks) marks {
	var early, worst marks
	var worstLoss engine.Score
	game, turn := board.NewGame(dealt.start), 0
	for _, action := range actions {
		position := game.Position()
		move, err := position.ParseUCI(action)
		if err != nil {
			continue // an offer of a draw, or its answer
		}
		if mark := markOfMove(position, move); position.Turn() != dealt.player {
			if turn++; turn > lastTurnToLeave {
				break
			}
			if other, ok := d.otherMove(context.Background(), game, move, known); ok && !known.has(mark) {
				if early == nil && turn >= firstTurnToLeave {
					early = marks{mark}
				}
				if other.gain > worstLoss {
					worst, worstLoss = marks{mark, markOfLine(game)}, other.gain
				}
			}
		}
		_ = game.Play(move) // it has just been read as legal
	}
	return append(early, worst...)
}

// avoidLostLines returns the move that the computer has chosen, or another if that one has lost before,
// or if it falls for a line that has won before.
func (d *definition) avoidLostLines(ctx context.Context, game *board.Game, chosen board.Move, known marks) board.Move {
	hasLost := known.has(markOfMove(game.Position(), chosen))
	if !hasLost && !known.has(markOfLine(game)) {
		return chosen
	}
	if other, ok := d.otherMove(ctx, game, chosen, known); ok && (hasLost || other.gain > nearlyAsGood) {
		return other.move
	}
	return chosen
}

// An alternative is a move, and how much better it is than the one that was chosen.
type alternative struct {
	move board.Move
	gain engine.Score
}

// otherMove finds the best move that is neither chosen nor marked, if it is nearly as good as the chosen one.
func (d *definition) otherMove(ctx context.Context, game *board.Game, chosen board.Move, known marks) (other alternative, ok bool) {
	position := game.Position()
	limits := engine.Limits{Depth: 6, Nodes: 1200}
	limits.Moves = slices.DeleteFunc(position.LegalMoves(), func(move board.Move) bool {
		return move == chosen || known.has(markOfMove(position, move))
	})
	if len(limits.Moves) == 0 {
		return other, false
	}
	best, err := d.search(ctx, game, limits)
	if err != nil {
		return other, false
	}
	limits.Depth, limits.Moves = best.Depth, []board.Move{chosen}
	played, err := d.search(ctx, game, limits)
	if err != nil {
		return other, false
	}
	score, chosenScore := best.Lines[0].Score, played.Lines[0].Score
	if score < chosenScore-nearlyAsGood || chosenScore.IsMate() && score < chosenScore {
		return other, false
	}
	// Once a game is decided, no move gains much.
	const decided engine.Score = 600
	within := func(s engine.Score) engine.Score { return min(max(s, -decided), decided) }
	return alternative{best.Best(), within(score) - within(chosenScore)}, true
}
