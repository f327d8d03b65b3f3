package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Variant is a board with its rules. It is comparable, and its zero value is [Chess]. Code that
// plays differently in some variants asks for the property that matters, and not which one it has.
type Variant struct{ own *rules }

// rules is all that sets one variant apart from another. It never changes once a Variant holds it.
type rules struct {
	name    string   // for flags, settings and records
	pgnName string   // the value of PGN's Variant tag; empty if games carry none
	uciName string   // what chess programs call it, if that is not name
	aliases []string // what else people and files call it

	// key is part of every position's hash. Hashes steer the opponent, so stored games no longer
	// verify if it changes. Any random number will do for a new variant.
	key Key

	files, ranks int
	start        string // the FEN of the opening position
	castling     bool
	freeCastling bool   // the king and the rooks may start on any file
	doubleStep   bool   // with it comes en passant
	promotions   []Kind // what a pawn may become, in the order in which the moves are listed

	// A king that reaches a square of kingGoal wins at once, and the game's status is goalStatus.
	kingGoal   Bitboard
	goalStatus Status

	checksToWin uint8 // at most three; zero if checks are not counted

	setting
	geometry
}

// geometry is what follows from the rules, in the form that the move generator needs.
type geometry struct {
	area        Bitboard
	endRanks    Bitboard    // where pawns promote
	doubleSteps [2]Bitboard // by colour, where a double step lands
	goalSquares Bitboard    // the squares to reach or to promote on
	special     bool        // a move needs applySpecial
}

// withGeometry returns the rules ready for play.
func (r rules) withGeometry() rules {
	r.geometry = geometry{special: r.freeCastling || r.kingGoal != 0 || r.checksToWin != 0 || r.goal != Goal{}}
	row := Bitboard(1)<<r.files - 1
	for rank := range r.ranks {
		r.area |= row << (8 * rank)
	}
	r.area &^= r.walls
	r.endRanks = row | row<<(8*(r.ranks-1))
	if r.goal.Kind == GoalReach {
		r.goalSquares = r.goal.Squares
	}
	if r.goal.Kind == GoalPromote {
		r.goalSquares = r.area & [...]Bitboard{White: RankSquares(r.ranks - 1), Black: rank1}[r.goal.Side]
	}
	if r.doubleStep {
		r.doubleSteps = [2]Bitboard{White: r.area & RankSquares(3), Black: r.area & RankSquares(r.ranks-4)}
	}
	return r
}

// defined holds the variants beside chess, by name. It is complete once the package is initialised.
var defined []Variant

// define makes a variant, and lists it for [Variants] and [ParseVariant].
func define(r rules) Variant {
	r = r.withGeometry()
	defined = append(defined, Variant{&r})
	slices.SortFunc(defined, func(a, b Variant) int { return strings.Compare(a.own.name, b.own.name) })
	return Variant{&r}
}

// Variants returns the variants that have a name: chess, and then the others in alphabetical order.
func Variants() []Variant { return append([]Variant{Chess}, defined...) }

// ParseVariant returns the variant that a flag, a PGN tag or a chess program names. Letter case,
// spaces and hyphens do not matter.
func ParseVariant(name string) (Variant, error) {
	var choices []string
	wanted := withoutSeparators.Replace(name)
	isWanted := func(known string) bool {
		return known != "" && strings.EqualFold(withoutSeparators.Replace(known), wanted)
	}
	for _, v := range Variants() {
		r := v.rules()
		if isWanted(r.name) || isWanted(r.pgnName) || isWanted(r.uciName) || slices.ContainsFunc(r.aliases, isWanted) {
			return v, nil
		}
		choices = append(choices, r.name)
	}
	return Chess, fmt.Errorf("%w %s: choose %s", ErrUnknownVariant, quote(name), alternatives(choices))
}

var withoutSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")

func (v Variant) rules() *rules {
	if v.own == nil {
		return &chessRules
	}
	return v.own
}

// String returns the variant's name, such as "king-of-the-hill". A staged variant has its base's.
func (v Variant) String() string { return v.rules().name }

// PGNName returns the value of PGN's Variant tag. It is empty for chess, which needs no tag.
func (v Variant) PGNName() string { return v.rules().pgnName }

// UCIName returns the value of the option UCI_Variant that chess programs know it by.
func (v Variant) UCIName() string { return cmp.Or(v.rules().uciName, v.rules().name) }

// Files returns the board's width.
func (v Variant) Files() int { return v.rules().files }

// Ranks returns the board's height.
func (v Variant) Ranks() int { return v.rules().ranks }

// Area returns the squares of the board that are not walls.
func (v Variant) Area() Bitboard { return v.rules().area }

// FullSize reports whether the board has all 64 squares, and no wall.
func (v Variant) FullSize() bool { return v.rules().area == everywhere }

// KingGoal returns the squares on which a king wins the game. Most variants have none.
func (v Variant) KingGoal() Bitboard { return v.rules().kingGoal }

// ChecksToWin returns how many checks win the game, or zero if they are not counted.
func (v Variant) ChecksToWin() int { return int(v.rules().checksToWin) }

// FreeCastling reports whether the king and the rooks castle from any file, as in [Chess960].
func (v Variant) FreeCastling() bool { return v.rules().freeCastling }

// Promotions returns what a pawn may become, the strongest first.
func (v Variant) Promotions() []Kind { return slices.Clone(v.rules().promotions) }

// Orthodox reports whether the Laws of Chess hold unchanged, so that what is known of chess applies:
// its openings and endings, how people play it, and what other programs make of it.
func (v Variant) Orthodox() bool {
	r := v.rules()
	return v.FullSize() && r.castling && r.doubleStep && len(r.promotions) == len(allPromotions) && !r.special
}

// Start returns the opening position. That of a staged variant is its base's, or an empty board if
// that does not fit.
func (v Variant) Start() Position {
	p, err := ParseFEN(v, v.rules().start)
	if err != nil {
		return emptyBoard(v)
	}
	return p
}
