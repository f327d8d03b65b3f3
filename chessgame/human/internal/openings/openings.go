// Package openings counts what people of each rating played in common positions.
package openings

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// There are four bands of ratings, centred on 900, 1300, 1700 and 2100.
const (
	bands       = 4
	firstCentre = 900
	bandWidth   = 400
)

// priorGames is how many games the network's opinion is worth beside the counts.
const priorGames = 30

// A key is half of a position's hash. A stranger that shares one is told by its moves being illegal.
type key uint32

// A tally says how often each band played a move. NoMove stands for all the rare moves together.
type tally struct {
	move  board.Move
	games [bands]uint32
}

// A Book never changes, so it is safe for concurrent use.
type Book struct {
	keys    []key // in rising order
	starts  []int // of each key's tallies, and the end of the last
	tallies []tally
}

var errDamaged = errors.New("its openings are malformed")

// Decode reads what [Counter.Encode] wrote.
func Decode(data []byte) (*Book, error) {
	const leastTally = 2 + bands
	b := &Book{starts: []int{0}, tallies: make([]tally, 0, len(data)/leastTally)}
	for len(data) > 0 {
		if len(data) < 5 {
			return nil, errDamaged
		}
		b.keys = append(b.keys, key(binary.LittleEndian.Uint32(data)))
		moves := data[4]
		data = data[5:]
		for range moves {
			if len(data) < leastTally {
				return nil, errDamaged
			}
			t := tally{move: board.Move(binary.LittleEndian.Uint16(data))}
			data = data[2:]
			for band := range bands {
				games, size := binary.Uvarint(data)
				if size <= 0 || games > 1<<24 {
					return nil, errDamaged
				}
				t.games[band], data = uint32(games), data[size:]
			}
			b.tallies = append(b.tallies, t)
		}
		b.starts = append(b.starts, len(b.tallies))
	}
	if !slices.IsSorted(b.keys) {
		return nil, errDamaged
	}
	return b, nil
}

// Blend moves the chances of the legal moves towards what people of the rating played, the more so
// the more games there were. The chances are in parts of certain.
func (b *Book) Blend(position board.Key, rating int, moves []board.Move, chances []int64, certain int64) {
	at, found := slices.BinarySearch(b.keys, key(position))
	if !found {
		return
	}
	tallies := b.tallies[b.starts[at]:b.starts[at+1]]
	var listed, unlisted int64 = 0, priorGames * bandWidth
	for _, t := range tallies {
		switch {
		case t.move == board.NoMove:
			unlisted += t.at(rating)
		case slices.Contains(moves, t.move):
			listed += t.at(rating)
		default:
			return
		}
	}
	for i := range chances {
		chances[i] = chances[i] * unlisted / (listed + unlisted)
	}
	for _, t := range tallies {
		if i := slices.Index(moves, t.move); i >= 0 {
			chances[i] += t.at(rating) * certain / (listed + unlisted)
		}
	}
}

// at returns the number of games times bandWidth, between the two nearest bands.
func (t tally) at(rating int) int64 {
	above := min(max(rating-firstCentre, 0), (bands-1)*bandWidth)
	band := min(above/bandWidth, bands-2)
	part := int64(above - band*bandWidth)
	return int64(t.games[band])*(bandWidth-part) + int64(t.games[band+1])*part
}
