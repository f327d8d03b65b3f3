package board_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A plainBoard is a slow move generator that walks square by square, and shares nothing with the real
// one. It holds the FEN letter of each square, or '.', and leaves walls out.
type plainBoard struct {
	cells       map[point]byte
	ranks       int
	doubleSteps bool
	white       bool // to move
	rights      string
	skipped     string
}

type point struct{ file, rank int }

func (p point) String() string { return string([]byte{byte('a' + p.file), byte('1' + p.rank)}) }

func (p point) plus(d point) point { return point{p.file + d.file, p.rank + d.rank} }

func readPlain(fen string) plainBoard {
	fields := strings.Fields(fen)
	rows := strings.Split(fields[0], "/")
	b := plainBoard{cells: map[point]byte{}, ranks: len(rows), white: fields[1] == "w", rights: fields[2], skipped: fields[3]}
	for i, row := range rows {
		for n := 1; n <= 8; n++ {
			row = strings.ReplaceAll(row, string(rune('0'+n)), strings.Repeat(".", n))
		}
		for file, c := range []byte(row) {
			if c != '*' {
				b.cells[point{file, len(rows) - 1 - i}] = c
			}
		}
		b.doubleSteps = len(row) == 8 && len(rows) == 8
	}
	return b
}

func belongs(c byte, white bool) bool { return c > '.' && c < 'a' == white }

var (
	straight   = []point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	diagonal   = []point{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	directions = map[byte][]point{
		'R': straight, 'B': diagonal, 'Q': slices.Concat(straight, diagonal), 'K': slices.Concat(straight, diagonal),
		'N': {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}},
		'P': {{1, 1}, {-1, 1}}, 'p': {{1, -1}, {-1, -1}},
	}
)

func (b plainBoard) hits(from point) (squares []point) {
	kind := b.cells[from]
	if kind != 'p' {
		kind &^= ' '
	}
	for _, d := range directions[kind] {
		for to := from.plus(d); b.cells[to] != 0; to = to.plus(d) {
			squares = append(squares, to)
			if b.cells[to] != '.' || kind != 'R' && kind != 'B' && kind != 'Q' {
				break
			}
		}
	}
	return squares
}

// safeAfter reports whether the mover's king, if it has one, is safe once the piece has moved and
// the victim is gone.
func (b plainBoard) safeAfter(from, to, victim point) bool {
	piece := b.cells[from]
	b.cells = maps.Clone(b.cells)
	b.cells[victim], b.cells[from] = '.', '.'
	b.cells[to] = piece
	for at, c := range b.cells {
		if belongs(c, !b.white) && slices.ContainsFunc(b.hits(at), func(s point) bool { return b.cells[s]&^' ' == 'K' && belongs(b.cells[s], b.white) }) {
			return false
		}
	}
	return true
}

func (b plainBoard) moves() (moves []string) {
	forward, home, rights := 1, 0, "KQ"
	if !b.white {
		forward, home, rights = -1, b.ranks-1, "kq"
	}
	add := func(from, to, victim point) {
		endings := []string{""}
		if b.cells[from]&^' ' == 'P' && to.rank == b.ranks-1-home {
			endings = []string{"q", "r", "b", "n"}
		}
		for _, ending := range endings {
			if b.safeAfter(from, to, victim) {
				moves = append(moves, from.String()+to.String()+ending)
			}
		}
	}
	for from, c := range b.cells {
		if !belongs(c, b.white) {
			continue
		}
		pawn := c&^' ' == 'P'
		for _, to := range b.hits(from) {
			if belongs(b.cells[to], !b.white) || !pawn && b.cells[to] == '.' {
				add(from, to, to)
			} else if pawn && to.String() == b.skipped {
				add(from, to, point{to.file, from.rank})
			}
		}
		if one, two := from.plus(point{0, forward}), from.plus(point{0, 2 * forward}); pawn && b.cells[one] == '.' {
			add(from, one, one)
			if b.doubleSteps && from.rank == home+forward && b.cells[two] == '.' {
				add(from, two, two)
			}
		}
	}
	for i, files := range [][]int{{5, 6}, {3, 2, 1}} {
		king, crossed, to := point{4, home}, point{files[0], home}, point{files[1], home}
		if strings.Contains(b.rights, rights[i:i+1]) && !slices.ContainsFunc(files, func(f int) bool { return b.cells[point{f, home}] != '.' }) &&
			b.safeAfter(king, king, king) && b.safeAfter(king, crossed, crossed) {
			add(king, to, to)
		}
	}
	slices.Sort(moves)
	return moves
}

// randomFEN scatters walls and pieces, and either king or none, over a board of any size.
func randomFEN(random *rand.Rand) string {
	files, ranks := 3+random.IntN(6), 3+random.IntN(6)
	cells := []byte(strings.Repeat("1", files*ranks))
	if random.IntN(4) == 0 {
		files, cells = 8, []byte("r111k11rpppppppp"+strings.Repeat("1", 32)+"PPPPPPPPR111K11R")
	}
	for _, c := range []byte("******KkQqRrBbNnPPpp") {
		if at := random.IntN(len(cells)); cells[at] == '1' && random.IntN(3) > 0 {
			cells[at] = c
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, files) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/") + " w KQkq -"
}

func TestWallsBesideAPlainGenerator(t *testing.T) {
	random, positions := rand.New(rand.NewPCG(5, 6)), 0
	for seed := uint64(0); positions < 10_000; seed++ {
		start, err := board.Stage(board.Chess, randomFEN(random), board.Goal{Kind: board.GoalSurvive, Moves: 30})
		if err != nil {
			continue
		}
		randomGame(t, start, seed, func(game *board.Game, _ board.Move) {
			p := game.Position()
			if _, decided := p.Decided(); decided {
				return
			}
			positions++
			if got, want := moveNames(p), readPlain(p.FEN()).moves(); !slices.Equal(got, want) || p.HasLegalMove() != (len(want) > 0) {
				t.Fatalf("%v has the moves %v, want %v", p, got, want)
			}
		})
	}
}

func moveNames(p board.Position) (names []string) {
	for _, m := range p.LegalMoves() {
		names = append(names, m.String())
	}
	slices.Sort(names)
	return names
}
