package chessgame

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// helpmateExists visits every position that can be reached, up to a limit.
func helpmateExists(start board.Position, side board.Color) bool {
	const limit = 3000
	seen, queue := map[board.Key]bool{start.Key(): true}, []board.Position{start}
	for i := 0; i < len(queue) && i < limit; i++ {
		p := queue[i]
		moves := p.LegalMoves()
		if len(moves) == 0 && p.InCheck() && p.Turn() != side {
			return true
		}
		for _, move := range moves {
			if next, _ := p.Play(move); !seen[next.Key()] {
				seen[next.Key()], queue = true, append(queue, next)
			}
		}
	}
	return false
}

// blockedPosition has pawns that face each other on most files, and the kings and a few other men anywhere.
func blockedPosition(random *rand.Rand, variant board.Variant) (board.Position, error) {
	files, ranks := variant.Files(), variant.Ranks()
	rows := make([][]byte, ranks)
	for i := range rows {
		rows[i] = []byte(strings.Repeat("1", files))
	}
	for file := range files * min(random.IntN(4), 1) {
		if row := (ranks-3)/2 + random.IntN(2); random.IntN(5) > 0 {
			rows[row][file], rows[row+1][file] = 'p', 'P'
		}
	}
	men := []byte("Kk")
	for range random.IntN(3) {
		men = append(men, "BbBbNnRrQqPp"[random.IntN(12)])
	}
	for _, man := range men {
		rows[random.IntN(ranks)][random.IntN(files)] = man
	}
	var fen []string
	for _, row := range rows {
		text := string(row)
		for run := files; run > 1; run-- {
			text = strings.ReplaceAll(text, strings.Repeat("1", run), string(rune('0'+run)))
		}
		fen = append(fen, text)
	}
	return board.ParseFEN(variant, strings.Join(fen, "/")+" w - -")
}

func TestAFlagNeverDrawsWhereAHelpmateExists(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range []board.Variant{board.Chess, board.Microchess} {
		for draws := 0; draws < 200; {
			p, err := blockedPosition(random, variant)
			if err != nil || !p.HasLegalMove() || !hasMatingMaterial(p, board.Black) || canMate(p, board.Black) {
				continue
			}
			if draws++; helpmateExists(p, board.Black) {
				t.Errorf("Black can mate in %v", p)
			}
		}
	}
}
