package board

import (
	"fmt"
	"hash/fnv"
	"maps"
	"strings"
	"sync"
	"weak"
)

// The limits of a board's width and height.
const (
	MinSize = 3
	MaxSize = 8
)

const wallLetter = '*'

// Stage returns a position that is played by the rules of base, on the board that the FEN's rows
// draw, and for a goal. A * in a row is a wall: nothing stands on it, and only a knight passes it.
// An empty fen is base's start. Double steps and castling exist only on eight files and eight ranks.
//
// A side needs no king unless the goal is to mate it. The side without the goal may have no pieces
// at all. It has not lost then, but has no move either: see [Position.Pass].
//
// Positions that are staged alike have equal variants. With both kings on base's own board, and
// mate without a limit as the goal, that variant is base.
//
// The error wraps [ErrBadGoal] if the goal is at fault, and is a [*FENError] otherwise.
func Stage(base Variant, fen string, goal Goal) (Position, error) {
	base = base.Base()
	if err := goal.validate(); err != nil {
		return Position{}, err
	}
	if strings.TrimSpace(fen) == "" {
		fen = base.rules().start
	}
	s, err := readSetting(fen)
	if err != nil {
		return Position{}, err
	}
	goal.Kind = goal.kind()
	if goal.Kind != GoalMate || goal.Moves != 0 || s.kingless != [2]bool{} {
		s.goal = goal
	}
	if s == (setting{width: base.Files(), height: base.Ranks()}) {
		return ParseFEN(base, fen)
	}
	s.base = base
	return ParseFEN(s.variant(), fen)
}

// A setting is all that sets a staged variant apart. It is zero in a named variant.
type setting struct {
	base          Variant
	width, height int
	walls         Bitboard
	kingless      [2]bool // by colour
	absent        [2]bool // by colour: the side has no pieces from the start
	goal          Goal
}

// readSetting measures the board. Its width is that of most rows, so that ParseFEN blames the odd one.
func readSetting(fen string) (setting, error) {
	if len(fen) > maxFENBytes {
		return setting{}, errLongFEN
	}
	field := strings.Fields(fen)[0]
	rows := strings.Split(field, "/")
	s := setting{
		height:   len(rows),
		kingless: [2]bool{!strings.Contains(field, "K"), !strings.Contains(field, "k")},
		absent:   [2]bool{!strings.ContainsAny(field, "PNBRQK"), !strings.ContainsAny(field, "pnbrqk")},
	}
	if s.height < MinSize || s.height > MaxSize {
		return s, badFEN(FENWrongBoardSize, "a board has %d to %d ranks, not %d", MinSize, MaxSize, s.height)
	}
	rowsOfWidth := map[int]int{}
	for i, row := range rows {
		file := 0
		for _, r := range row {
			if r == wallLetter && file < MaxSize {
				s.walls |= SquareAt(file, s.height-1-i).Bitboard()
			}
			file += max(emptySquares(r), 1)
		}
		if rowsOfWidth[file]++; rowsOfWidth[file] > rowsOfWidth[s.width] {
			s.width = file
		}
	}
	if s.width < MinSize || s.width > MaxSize {
		return s, badFEN(FENWrongBoardSize, "a board has %d to %d files, not %d", MinSize, MaxSize, s.width)
	}
	return s, nil
}

// staged holds the rules of the staged variants that are in use, so that equal settings share one
// pointer and their variants compare equal.
var staged = struct {
	sync.Mutex
	rules   map[setting]weak.Pointer[rules]
	sweepAt int // the size at which the entries that nobody uses any more are dropped
}{rules: map[setting]weak.Pointer[rules]{}}

func (s setting) variant() Variant {
	staged.Lock()
	defer staged.Unlock()
	if r := staged.rules[s].Value(); r != nil {
		return Variant{r}
	}
	if len(staged.rules) >= staged.sweepAt {
		maps.DeleteFunc(staged.rules, func(_ setting, r weak.Pointer[rules]) bool { return r.Value() == nil })
		staged.sweepAt = len(staged.rules)*3/2 + 64
	}
	r := s.rules()
	staged.rules[s] = weak.Make(&r)
	return Variant{&r}
}

func (s setting) rules() rules {
	r := *s.base.rules()
	r.setting, r.files, r.ranks = s, s.width, s.height
	if r.files != MaxSize || r.ranks != MaxSize {
		r.castling, r.freeCastling, r.doubleStep = false, false, false
	}
	if r.kingGoal != 0 {
		r.kingGoal = centre(r.files, r.ranks) &^ s.walls
	}
	// Stored games verify only while this text stays as it is.
	hash := fnv.New64a()
	_, _ = fmt.Fprintf(hash, "%dx%d %x %t %t %s", s.width, s.height, uint64(s.walls), s.kingless, s.absent, s.goal) // a hash takes all
	r.key ^= Key(hash.Sum64())
	return r.withGeometry()
}

// centre returns the one, two or four squares in the middle of a board.
func centre(files, ranks int) Bitboard {
	return (FileSquares((files-1)/2) | FileSquares(files/2)) & (RankSquares((ranks-1)/2) | RankSquares(ranks/2))
}

// Staged reports whether [Stage] made the variant, by changing the board, the kings or the goal.
func (v Variant) Staged() bool { return v.rules().width != 0 }

// Base returns the named variant that v was staged from, or v itself.
func (v Variant) Base() Variant {
	if v.Staged() {
		return v.rules().base
	}
	return v
}

// Walls returns the squares on which no piece can stand.
func (v Variant) Walls() Bitboard { return v.rules().walls }

// Goal returns what the game is played for. It is the zero Goal if two kings play for mate without
// a limit, and has a Kind otherwise.
func (v Variant) Goal() Goal { return v.rules().goal }
