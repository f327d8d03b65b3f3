package threemen

import (
	"math/bits"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// losses hold, by the squares of White's king and its other man, the squares on which the lone king is
// known to lose if it is to move. Working on all of those at once is what makes solving quick.
type losses [64][64]board.Bitboard

// solve finds the positions that are lost at once, then those that are a move further away, and so
// on. The rest are draws.
func solve(kind board.Kind) table {
	solved, lost := make(table, rowCount(kind)), new(losses)
	if kind == board.Pawn {
		lost.addPromotions()
	}
	open := keptPlaces(kind)
	for entry, grew := uint8(1), true; grew; entry++ {
		for i := range open {
			open[i].lost = open[i].losing(lost.withWhiteToMove(&open[i]))
		}
		grew = false
		for i := range open {
			at := &open[i]
			if fresh := at.lost &^ lost[at.king][at.man]; fresh != 0 {
				row := &solved[at.row(kind)]
				for loner := range fresh.Squares() {
					row[loner] = entry
				}
				lost.add(at, kind)
				grew = true
			}
		}
	}
	return solved
}

// A place is a pair with what follows from it, wherever the lone king is.
type place struct {
	pair
	kingSteps, manSteps board.Bitboard
	safe                board.Bitboard // where the lone king may step
	playable            board.Bitboard // where it may stand, and is not stalemated
	lost                board.Bitboard
}

func keptPlaces(kind board.Kind) []place {
	places := make([]place, 0, rowCount(kind))
	for king := range board.NoSquare {
		for man := range board.NoSquare {
			possible := king != man && (kind != board.Pawn || man.Rank() > 0 && man.Rank() < 7)
			if at := (pair{king, man}); possible && at.mirrorToKept(kind) == 0 {
				places = append(places, newPlace(kind, at))
			}
		}
	}
	return places
}

func newPlace(kind board.Kind, at pair) place {
	king, man := at.king.Bitboard(), at.man.Bitboard()
	guarded := board.KingAttacks(at.king) | king
	// The attacks go through the lone king, which cannot hide behind itself.
	attacks := board.Attacks(board.NewPiece(board.White, kind), at.man, king)
	steps, safe := attacks&^king, ^(guarded | attacks)
	if kind == board.Pawn {
		steps = man.Forward(board.White) &^ king
		steps |= steps.Forward(board.White) & board.RankSquares(3) &^ king
	}
	return place{
		pair: at, kingSteps: guarded &^ (king | man), manSteps: steps,
		safe: safe, playable: (around(safe) | attacks) &^ (guarded | man),
	}
}

// losing returns where the lone king loses if it is to move, given where it does if White is.
func (at *place) losing(withWhiteToMove board.Bitboard) board.Bitboard {
	escapes := at.safe & (^withWhiteToMove | at.man.Bitboard())
	return at.playable &^ around(escapes)
}

// withWhiteToMove returns the lone king's squares for which White has a move to a known loss.
func (l *losses) withWhiteToMove(at *place) (found board.Bitboard) {
	for steps := at.kingSteps; steps != 0; steps &= steps - 1 {
		found |= l[steps.First()&63][at.man&63]
	}
	for steps := at.manSteps; steps != 0; steps &= steps - 1 {
		found |= l[at.king&63][steps.First()&63] &^ board.Between(at.man, steps.First())
	}
	return found
}

// add notes a place's losses, and for a queen or rook their mirror images, which the king may step into.
func (l *losses) add(at *place, kind board.Kind) {
	set := func(flip board.Square, lost uint64) { l[at.king^flip][at.man^flip] = board.Bitboard(lost) }
	if set(0, uint64(at.lost)); kind != board.Pawn {
		turned := bits.Reverse64(uint64(at.lost))
		set(upDown, bits.ReverseBytes64(uint64(at.lost)))
		set(leftRight, bits.ReverseBytes64(turned))
		set(upDown|leftRight, turned)
	}
}

// addPromotions counts a pawn on the last rank as winning if, as a queen or as a rook, it neither
// stalemates nor can be taken.
func (l *losses) addPromotions() {
	for king := range board.NoSquare {
		for man := range (board.RankSquares(7) &^ king.Bitboard()).Squares() {
			for _, kind := range [...]board.Kind{board.Queen, board.Rook} {
				at := newPlace(kind, pair{king, man})
				l[king][man] |= at.losing(^board.Bitboard(0))
			}
		}
	}
}

// around returns the squares from which a king can step into a set.
func around(set board.Bitboard) board.Bitboard {
	beside := set.Beside()
	return beside | (beside | set).Forward(board.White) | (beside | set).Forward(board.Black)
}
