package chessgame

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A memory is what a host keeps between matches. It is stored as the colour and then, if there are
// any marks, a colon and two bytes for each.
type memory struct {
	nextColor string // empty unless colours alternate
	marks     marks
}

// A mark is a short hash of a place at which the computer went wrong in a game that it lost. One
// that matches another place by chance does no harm, since a mark leads only to sound moves.
type mark uint16

// marks are in the order in which they were made.
type marks []mark

// mostMarks keeps a memory, which every record holds twice, to some 500 bytes.
const mostMarks = 256

func readMemory(stored challenge.Memory) memory {
	color, rest, _ := strings.Cut(string(stored), ":")
	m := memory{nextColor: color}
	for data := []byte(rest); len(data) >= 2 && len(m.marks) < mostMarks; data = data[2:] {
		m.marks = append(m.marks, mark(binary.BigEndian.Uint16(data)))
	}
	return m
}

func (m memory) stored() challenge.Memory {
	stored := challenge.Memory(m.nextColor)
	if len(m.marks) > 0 {
		stored = append(stored, ':')
	}
	for _, mark := range m.marks {
		stored = binary.BigEndian.AppendUint16(stored, uint16(mark))
	}
	return stored
}

func (m marks) has(wanted mark) bool { return slices.Contains(m, wanted) }

// with returns the marks with one more as the newest. The oldest makes room for it.
func (m marks) with(newest mark) marks {
	m = append(slices.DeleteFunc(slices.Clone(m), func(other mark) bool { return other == newest }), newest)
	return m[max(len(m)-mostMarks, 0):]
}

// markOfMove stands for one of the computer's moves in a position.
func markOfMove(position board.Position, move board.Move) mark {
	return mark(crc32.ChecksumIEEE(append(binary.BigEndian.AppendUint64(nil, uint64(position.Key())), move.String()...)))
}

// markOfLine stands for the player's moves so far, whatever the computer, which is to move, has replied.
func markOfLine(game *board.Game) mark {
	var line []byte
	moves := game.Moves()
	for ply := len(moves) - 1; ply >= 0; ply -= 2 {
		line = append(line, moves[ply].String()...)
	}
	return mark(crc32.ChecksumIEEE(line))
}
