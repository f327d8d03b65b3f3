package openings

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// Plies is how far into a game the counting goes.
const Plies = 16

const (
	leastPositionGames = 10
	leastMoveGames     = 3
	rareShare          = 150 // a move that is played once in so many games is left to the network
)

// A Counter makes a book.
type Counter map[key][]tally

// Add counts one move.
func (c Counter) Add(position board.Key, m board.Move, rating int) {
	k := key(position)
	i := slices.IndexFunc(c[k], func(t tally) bool { return t.move == m })
	if i < 0 {
		i, c[k] = len(c[k]), append(c[k], tally{move: m})
	}
	c[k][i].games[min(max((rating-firstCentre+bandWidth/2)/bandWidth, 0), bands-1)]++
}

// Encode returns the book of the commonest positions that fit into so many bytes.
func (c Counter) Encode(limit int) []byte {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(c)), func(k key) bool { return games(c[k]...) < leastPositionGames })
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(games(c[b]...), games(c[a]...)), cmp.Compare(a, b)) })
	for i, k := range keys {
		if limit -= len(c.appendPosition(nil, k)); limit < 0 {
			keys = keys[:i]
			break
		}
	}
	slices.Sort(keys)
	var data []byte
	for _, k := range keys {
		data = c.appendPosition(data, k)
	}
	return data
}

func (c Counter) appendPosition(data []byte, k key) []byte {
	kept := []tally{{move: board.NoMove}}
	for _, t := range c[k] {
		if games(t) >= max(leastMoveGames, games(c[k]...)/rareShare) {
			kept = append(kept, t)
			continue
		}
		for band, n := range t.games {
			kept[0].games[band] += n
		}
	}
	data = append(binary.LittleEndian.AppendUint32(data, uint32(k)), byte(len(kept)))
	for _, t := range kept {
		data = binary.LittleEndian.AppendUint16(data, uint16(t.move))
		for _, n := range t.games {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	return data
}

func games(tallies ...tally) (total uint32) {
	for _, t := range tallies {
		for _, n := range t.games {
			total += n
		}
	}
	return total
}
