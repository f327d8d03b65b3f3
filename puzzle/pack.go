package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Source is where runs get their puzzles. It must be safe for concurrent use, and give the
// same puzzles for as long as its version is the same.
type Source interface {
	Version() string
	// Count is the number of puzzles in a tier.
	Count(challenge.TierID) int
	// Puzzle returns one of them, counting from 0.
	Puzzle(tier challenge.TierID, index int) (Puzzle, error)
}

// A Pack is a [Source] held in memory.
type Pack struct {
	version string
	// firstVersion is the first release's name for the same puzzles, which had no ratings or Asks.
	firstVersion string
	tiers        func() map[challenge.TierID][]entry
}

// An entry is a puzzle of a pack. An embedded one stays a row until it is needed, since reading
// them all would take longer than a frame.
type entry struct {
	rating challenge.Rating
	row    string
	puzzle *Puzzle
}

func (e entry) read() (Puzzle, error) {
	if e.puzzle == nil {
		return readJSON(e.row)
	}
	return e.puzzle.clone(), nil
}

func (e entry) hasTheme(theme Theme) bool {
	if e.puzzle == nil {
		return strings.Contains(strings.ToLower(rowField(e.row, "themes", "]")), strings.ToLower(`"`+string(theme)+`"`))
	}
	return slices.ContainsFunc(e.puzzle.Themes, func(t Theme) bool { return strings.EqualFold(string(t), string(theme)) })
}

// NewPack returns a pack of the puzzles, which must all be valid.
func NewPack(puzzles ...Puzzle) (*Pack, error) {
	if len(puzzles) == 0 {
		return nil, fmt.Errorf("%w in the pack", ErrNoPuzzles)
	}
	tiers, hash, firstHash := map[challenge.TierID][]entry{}, crc32.NewIEEE(), crc32.NewIEEE()
	for _, p := range puzzles {
		row, err := p.inFirstRelease().MarshalJSON()
		if err = cmp.Or(p.Validate(), err); err != nil {
			return nil, fmt.Errorf("%.40q: %w", p.ID, err)
		}
		_, _ = firstHash.Write(row) // a hash never fails
		fmt.Fprintf(hash, "%s %d %d", row, p.Asks, p.Rating)
		tiers[p.Tier] = append(tiers[p.Tier], entry{rating: p.Rating, puzzle: new(p.clone())})
	}
	return &Pack{
		version: fmt.Sprintf("%08x", hash.Sum32()), firstVersion: fmt.Sprintf("%08x", firstHash.Sum32()),
		tiers: func() map[challenge.TierID][]entry { return tiers },
	}, nil
}

// A Sampler makes a pack from a file of any size, in one pass and bounded memory.
// The zero value keeps 5,000 puzzles a tier, and stops at the first bad row.
type Sampler struct {
	// PerTier is the most puzzles to keep of each tier.
	PerTier int
	// Seed chooses the sample. Every puzzle of a tier is equally likely to be in it.
	Seed challenge.Seed
	// BadRow, if set, is told of each bad row, and the good ones are still read.
	BadRow func(*RowError)
}

// Sample takes its rows from [Read].
func (s Sampler) Sample(rows iter.Seq2[Puzzle, error]) (*Pack, error) {
	const defaultPerTier = 5000
	room := cmp.Or(max(s.PerTier, 0), defaultPerTier)
	random := s.Seed.Rand()
	kept, seen := map[challenge.TierID][]Puzzle{}, map[challenge.TierID]int64{}
	for p, err := range rows {
		if badRow, ok := errors.AsType[*RowError](err); ok && s.BadRow != nil {
			s.BadRow(badRow)
			continue
		}
		if err != nil {
			return nil, err
		}
		seen[p.Tier]++
		if reservoir := kept[p.Tier]; len(reservoir) < room {
			kept[p.Tier] = append(reservoir, p.clone())
		} else if slot := random.Int64N(seen[p.Tier]); slot < int64(room) {
			reservoir[slot] = p.clone()
		}
	}
	var puzzles []Puzzle
	for _, tier := range tiers {
		puzzles = append(puzzles, kept[tier.id]...)
	}
	return NewPack(puzzles...)
}

// Version is a hash of the puzzles.
func (p *Pack) Version() string { return p.version }

// Count is the number of puzzles in a tier.
func (p *Pack) Count(tier challenge.TierID) int {
	if p.tiers == nil {
		return 0
	}
	return len(p.tiers()[tier])
}

// Puzzle returns a copy of one puzzle.
func (p *Pack) Puzzle(tier challenge.TierID, index int) (Puzzle, error) {
	if index < 0 || index >= p.Count(tier) {
		return Puzzle{}, fmt.Errorf("%w at index %d of tier %q", ErrNoPuzzles, index, tier)
	}
	return p.tiers()[tier][index].read()
}

// All yields a copy of every puzzle, tier by tier. The error is always nil: it is there so that
// a pack can go wherever the rows of [Read] can.
func (p *Pack) All() iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for _, tier := range tiers {
			for i := range p.Count(tier.id) {
				if !yield(p.Puzzle(tier.id, i)) {
					return
				}
			}
		}
	}
}
