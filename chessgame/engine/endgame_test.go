package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// tablebase holds, by white king, white piece and black king, the moves that
// White needs to mate when it is to move. Zero means that it cannot.
type tablebase [64][64][64]uint8

// solve works back from the mates, for all squares of the black king at once.
func solve(piece board.Piece, area board.Bitboard) (table *tablebase, longest int) {
	table = new(tablebase)
	var won, lost [64][64]board.Bitboard
	each := func(visit func(king, at board.Square, reach, free board.Bitboard)) {
		for king := range area.Squares() {
			for at := range (area &^ king.Bitboard()).Squares() {
				visit(king, at, board.Attacks(piece, at, king.Bitboard())&area, area&^board.KingAttacks(king)&^king.Bitboard())
			}
		}
	}
	for moves := 1; moves == longest+1; moves++ {
		each(func(king, at board.Square, reach, free board.Bitboard) {
			for black := range (free &^ at.Bitboard()).Squares() {
				steps := board.KingAttacks(black) & free &^ reach
				if steps&^won[king][at] == 0 && (steps != 0 || reach.Has(black)) {
					lost[king][at] |= black.Bitboard()
				}
			}
		})
		each(func(king, at board.Square, reach, free board.Bitboard) {
			var wins board.Bitboard
			for to := range board.KingAttacks(king).Squares() {
				wins |= lost[to][at]
			}
			for to := range reach.Squares() {
				wins |= lost[king][to]
			}
			wins &= free &^ reach &^ at.Bitboard() &^ won[king][at]
			won[king][at] |= wins
			for black := range wins.Squares() {
				table[king][at][black], longest = uint8(moves), moves
			}
		})
	}
	return table, longest
}

// movesToMate is for positions with White to move.
func (table *tablebase) movesToMate(p board.Position) int {
	piece := p.Side(board.White) &^ p.OfKind(board.King)
	if piece == 0 {
		return math.MaxInt
	}
	return int(table[p.King(board.White)][piece.First()][p.King(board.Black)])
}

func (table *tablebase) bestDefence(p board.Position, random *rand.Rand) (best board.Move) {
	legal, longest := p.LegalMoves(), -1
	for _, i := range random.Perm(len(legal)) {
		if next, _ := p.Play(legal[i]); table.movesToMate(next) > longest {
			best, longest = legal[i], table.movesToMate(next)
		}
	}
	return best
}

// randomEnding scatters two kings and a white piece until the position is legal.
func randomEnding(v board.Variant, piece board.Piece, random *rand.Rand) board.Position {
	for {
		cells := []rune(fmt.Sprintf("Kk%c%s", piece.Letter(), strings.Repeat("1", v.Files()*v.Ranks()-3)))
		random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		var rows []string
		for ; len(cells) > 0; cells = cells[v.Files():] {
			rows = append(rows, string(cells[:v.Files()]))
		}
		if p, err := board.ParseFEN(v, strings.Join(rows, "/")+" w - -"); err == nil {
			return p
		}
	}
}

func TestUpperTiersMateALoneKingAgainstBestDefence(t *testing.T) {
	for kind, known := range map[board.Kind]int{board.Queen: 10, board.Rook: 16} {
		for _, variant := range []board.Variant{board.Chess, board.Microchess} {
			piece := board.NewPiece(board.White, kind)
			table, longest := solve(piece, variant.Area())
			if variant == board.Chess && longest != known {
				t.Fatalf("the longest %s mate takes %d moves, but is known to take %d", kind, longest, known)
			}
			for name, level := range upperTiers {
				random, slowest := rand.New(rand.NewPCG(uint64(level.Depth), 0)), 0
				for seed := range rounds(4) {
					game := board.NewGame(randomEnding(variant, piece, random))
					for game.Status() == board.Ongoing {
						if p := game.Position(); p.Turn() == board.White {
							play(t, game, bestMove(t, level, game, seed))
						} else {
							play(t, game, table.bestDefence(p, random))
						}
					}
					if game.Status() != board.Checkmate {
						t.Errorf("%s from %s, seed %d: %s", name, game.Start(), seed, game.Status())
					}
					slowest = max(slowest, game.Position().MoveNumber())
				}
				t.Logf("%s with a %s in %s: at most %d moves", name, kind, variant, slowest)
			}
		}
	}
}
