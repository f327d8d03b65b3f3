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
	// It mostly leaves between these of its turns. Marks on earlier ones would narrow its openings and make it
	// stronger, and each later one would cost a search.
	firstTurnToLeave, lastTurnToLeave = 3, 8
	// nearlyAsGood is the most that leaving may cost.
	nearlyAsGood engine.Score = 50
)

// Learn makes a match a [challenge.Learner]. It marks where the computer went wrong in a game that the player has won.
func (d *definition) Learn(stored challenge.Memory, finished challenge.Record) challenge.Memory {
	if finished.Result != challenge.Win && len(finished.Setup.Cast) == 0 {
		return stored
	}
	session, err := replay(finished)
	if err != nil {
		return stored
	}
	won := []playedRound{{record: finished, played: session.Played()}}
	if len(finished.Setup.Cast) > 0 {
		_, won, _ = roundsIn(finished, session) // it has just been replayed
		won = slices.DeleteFunc(won, func(round playedRound) bool { return round.record.Result != challenge.Win })
	}
	const roundsInAFrame = 3
	for _, round := range won[max(len(won)-roundsInAFrame, 0):] {
		dealt, err := readSetup(round.record.Setup)
		if err != nil || dealt.betweenPeople() || !d.startsAsUsual(finished.Setup.Tier, dealt) {
			continue // no game that pays can repeat it
		}
		remembered := readMemory(stored)
		for _, mark := range d.lessons(computersTurns(dealt, round.played), remembered.marks) {
			remembered.marks = remembered.marks.with(mark)
		}
		stored = remembered.stored()
	}
	return stored
}

// startsAsUsual reports whether every game of the tier that pays starts as this one did.
func (d *definition) startsAsUsual(id challenge.TierID, dealt dealtMatch) bool {
	tier := d.seated[id]
	if tier.isSeries() {
		return slices.ContainsFunc(tier.rounds, func(round seatedTier) bool { return d.startsAs(round, dealt) })
	}
	return d.startsAs(tier, dealt)
}

func (d *definition) startsAs(tier seatedTier, dealt dealtMatch) bool {
	if tier.isStaged() {
		return !tier.shuffled && dealt.start.Key() == tier.start.Key()
	}
	return len(d.Starts) > 0 && dealt.start.Key() == d.Starts[0].Position.Key()
}

// lessons mark the first move that the computer could as well have avoided, and its worst. They also
// mark the player's moves up to the worst, which may set the same trap in many positions, and up to the last turn.
// The opening is marked only if nothing later can be, or if the same line has won again.
func (d *definition) lessons(turns []playedTurn, known marks) (found marks) {
	if len(turns) == 0 {
		return nil
	}
	opening, wholeLine := min(firstTurnToLeave-1, len(turns)), markOfLine(turns[len(turns)-1].game)
	first, worst, ok := d.avoidable(turns[opening:], known)
	if ok {
		found = marks{first.mark(), worst.mark(), markOfLine(worst.game), wholeLine}
	}
	if !ok || known.has(wholeLine) {
		if _, worst, ok := d.avoidable(turns[:opening], known); ok {
			found = append(found, worst.mark())
		}
	}
	return found
}

// avoidable returns the first and the worst of the unmarked moves that have a sound alternative, if any has.
func (d *definition) avoidable(turns []playedTurn, known marks) (first, worst playedTurn, found bool) {
	var worstLoss engine.Score
	for _, turn := range turns {
		other, ok := d.otherMove(context.Background(), turn.game, turn.move, known)
		switch {
		case !ok || known.has(turn.mark()):
		case !found:
			first, worst, worstLoss, found = turn, turn, other.gain, true
		case other.gain > worstLoss:
			worst, worstLoss = turn, other.gain
		}
	}
	return first, worst, found
}

// A playedTurn is a move and the game before it.
type playedTurn struct {
	game *board.Game
	move board.Move
}

func (t playedTurn) mark() mark { return markOfMove(t.game.Position(), t.move) }

// computersTurns returns them up to the last at which it may leave a line.
func computersTurns(dealt dealtMatch, actions []string) (turns []playedTurn) {
	game := board.NewGame(dealt.start)
	for _, action := range actions {
		move, err := game.Position().ParseUCI(action)
		if err != nil {
			continue // an offer of a draw, its answer or a resignation
		}
		if game.Position().Turn() != dealt.player && len(turns) < lastTurnToLeave {
			turns = append(turns, playedTurn{game.Clone(), move})
		}
		_ = game.Play(move) // it has just been read as legal
	}
	return turns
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
