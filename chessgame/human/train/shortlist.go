package train

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

const (
	// The first moves repeat from game to game, and the openings cover them, so few are studied.
	earlyPlies, earlyOneIn = 8, 4
	// Some positions are shown without their past, as one from a FEN will be.
	forgetOneIn = 50
	// A move with a chance of one in sureOneIn is always listed, and none has longer odds than longestOdds.
	sureOneIn, longestOdds = 10, 40
)

// readGame makes lessons of a game's moves and studies them.
func (l *learner) readGame(game *Game) {
	l.history.Reset(game.Start)
	for ply, played := range game.Moves {
		h := &l.history
		rating := game.ratingOf(h.Position().Turn())
		if (ply >= earlyPlies || l.random.IntN(earlyOneIn) == 0) && l.random.Float32() < shareStudied(rating) {
			if l.random.IntN(forgetOneIn) == 0 {
				l.blank.Reset(*h.Position())
				h = &l.blank
			}
			if l.facts.Extract(h, game.pace); len(l.facts.Moves) > 1 {
				l.lessons = append(l.lessons, l.shortlist(played, rating))
				l.study(l.lessons[len(l.lessons)-1])
			}
		}
		l.history.Play(played)
	}
}

// shortlist draws the rivals of the move that was played, each the more surely the likelier the
// network finds it so far. Most legal moves are plainly poor, and would teach little.
func (l *learner) shortlist(played board.Move, rating int) lesson {
	facts, chances := &l.facts, l.predict(rating)
	made := lesson{rating: int16(rating), positionRows: uint8(len(facts.Position))}
	l.packed = pack(l.packed[:0], facts.Position)
	first := slices.Index(facts.Moves, played)
	for k := range chances {
		i := (first + k) % len(chances)
		odds := int(min(1/(sureOneIn*chances[i])+0.99, longestOdds))
		if odds = max(odds, 1); k == 0 || l.random.IntN(odds) == 0 {
			l.packed = pack(append(l.packed, byte(odds)), facts.OfMove(i))
			made.moves++
		}
	}
	made.packed = l.shelf.keep(l.packed)
	return made
}

// predict returns the chances of all the moves in l.facts.
func (l *learner) predict(rating int) []float32 {
	position, chances := l.sumPosition(l.facts.Position, rating), l.chances[:len(l.facts.Moves)]
	for i := range chances {
		chances[i] = l.score(&position, l.facts.OfMove(i), &l.moves[0])
	}
	softmax(chances)
	return chances
}
