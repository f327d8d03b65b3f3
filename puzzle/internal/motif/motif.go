// Package motif tells what a puzzle's solution is about, and words a title and a hint for it.
//
// Every function takes a position with the solver to move and a legal line from it. None searches:
// a motif is what the line does on the board, whether or not the line is best.
package motif

import (
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A Theme is a motif, named as in the Lichess database.
type Theme string

// The themes that [Detect] finds.
const (
	BackRankMate     Theme = "backRankMate"
	SmotheredMate    Theme = "smotheredMate"
	Sacrifice        Theme = "sacrifice"
	DiscoveredAttack Theme = "discoveredAttack"
	Fork             Theme = "fork"
	Skewer           Theme = "skewer"
	Pin              Theme = "pin"
	DoubleCheck      Theme = "doubleCheck"
	Promotion        Theme = "promotion"
	UnderPromotion   Theme = "underPromotion"
	EnPassant        Theme = "enPassant"
	Castling         Theme = "castling"
	Mate             Theme = "mate"
	MateIn1          Theme = "mateIn1"
	MateIn2          Theme = "mateIn2"
	MateIn3          Theme = "mateIn3"
	MateIn4          Theme = "mateIn4"
	MateIn5          Theme = "mateIn5" // or more
)

var mateLengths = []Theme{MateIn1, MateIn2, MateIn3, MateIn4, MateIn5}

// A Finding is a tactic in a line.
type Finding struct {
	Theme Theme
	// Ply is the index in the line of the solver's move that sets it up. A mating pattern counts
	// from the start, since the whole line aims at it.
	Ply int
	// Piece is the solver's piece that forks, pins, skewers, mates, is given up or is uncovered.
	Piece board.Kind
	// Target is the most valuable piece that it aims at, if there is one.
	Target board.Kind
}

// Tactics returns the line's tactics, the main one first. The main one is set up earliest. If
// several are set up by the same move, it is the one that a player would name.
func Tactics(position board.Position, line []board.Move) []Finding {
	var buffer [usualPlies + 1]board.Position
	return replay(buffer[:0], position, line).tactics()
}

// Detect returns the line's themes: its [Tactics], then its special moves, then the mate.
func Detect(position board.Position, line []board.Move) []Theme {
	var buffer [usualPlies + 1]board.Position
	s := replay(buffer[:0], position, line)
	var themes []Theme
	add := func(theme Theme, present bool) {
		if present && !slices.Contains(themes, theme) {
			themes = append(themes, theme)
		}
	}
	for _, found := range s.tactics() {
		add(found.Theme, true)
	}
	for ply := 0; ply < len(line); ply += 2 {
		effect := s.before(ply).Effect(line[ply])
		add(Promotion, effect.Promoted != board.NoPiece)
		add(UnderPromotion, effect.Promoted != board.NoPiece && effect.Promoted.Kind() != board.Queen)
		add(EnPassant, effect.Captured != board.NoPiece && effect.CapturedAt != effect.To)
		add(Castling, effect.Castles)
	}
	if s.mates {
		add(mateLengths[min(len(line)/2, len(mateLengths)-1)], true)
		add(Mate, true)
	}
	return themes
}

// usualPlies is the longest line that is replayed without allocating.
const usualPlies = 7

// A solution is a line with every position along it.
type solution struct {
	moves            []board.Move
	positions        []board.Position // one more than moves
	solver, opponent board.Color
	mates            bool
}

func replay(positions []board.Position, position board.Position, line []board.Move) solution {
	solver := position.Turn()
	positions = append(positions, position)
	for _, move := range line {
		position.PlayUnchecked(move, &position)
		positions = append(positions, position)
	}
	mates := len(line)%2 == 1 && position.InCheck() && !position.HasLegalMove()
	return solution{line, positions, solver, solver.Other(), mates}
}

func (s solution) before(ply int) *board.Position { return &s.positions[ply] }
func (s solution) after(ply int) *board.Position  { return &s.positions[ply+1] }
func (s solution) end() *board.Position           { return &s.positions[len(s.moves)] }

func (s solution) tactics() []Finding {
	var found []Finding
	if pattern, ok := s.matingPattern(); ok {
		found = append(found, pattern)
	}
	for ply := 0; ply < len(s.moves); ply += 2 {
		for _, f := range [...]Finding{s.sacrifice(ply), s.discovery(ply), s.fork(ply), s.skewer(ply), s.pin(ply)} {
			if f.Theme != "" && !slices.ContainsFunc(found, func(old Finding) bool { return old.Theme == f.Theme }) {
				found = append(found, f)
			}
		}
	}
	return found
}
