package board

// A verdict is how a rule other than mate has decided the game: an ending, with the winner in the
// lowest bit. It is zero until then.
type verdict uint8

const (
	byKingGoal verdict = 2 * (iota + 1)
	byChecks
	byGoal
	byNoPieces
	byImpossibleGoal
	byLimit
	bySurvival
)

func (v verdict) wonBy(c Color) verdict { return v | verdict(c&1) }

func (v verdict) status(r *rules) Status {
	return [...]Status{Ongoing, r.goalStatus, ThreeChecks, GoalReached, NoPieces, GoalImpossible, OutOfMoves, Survived}[v/2]
}

// Decided returns the winner if a goal or a rule of the variant has ended the game, which may be
// the side to move. No move is legal then. It is false for checkmate.
func (f flags) Decided() (winner Color, ok bool) { return Color(f.verdict & 1), f.verdict != 0 }

// Lost reports whether the side to move has lost, by checkmate, a goal or a rule of the variant.
func (p *Position) Lost() bool {
	if winner, ok := p.Decided(); ok {
		return winner != p.turn
	}
	return p.checkers != 0 && !p.HasLegalMove()
}

// MoveToGoal returns a legal move that wins at once by a goal or a rule of the variant, or NoMove.
// It does not look for mate, nor for a win by the limit of moves.
func (p *Position) MoveToGoal() Move {
	from, to := p.winningChances()
	if from == 0 || to == 0 {
		return NoMove
	}
	var list MoveList
	var next Position
	p.generate(&list, from, to, to|p.enPassant.Bitboard())
	for _, m := range list.Moves() {
		if p.Mover(m).Kind() == King && p.variant.KingGoal().Has(m.To()) {
			return m
		}
		if p.PlayUnchecked(m, &next); next.verdict != 0 && next.verdict < byLimit && next.Lost() {
			return m
		}
	}
	return NoMove
}

// winningChances returns squares that every move of MoveToGoal starts and ends in.
func (p *Position) winningChances() (from, to Bitboard) {
	r, us, them := p.variant.rules(), p.turn&1, p.turn.Other()&1
	if r.checksToWin != 0 && p.checks[us]+1 == r.checksToWin {
		return everywhere, everywhere
	}
	ifLast := func(pieces Bitboard) Bitboard {
		if pieces.Several() {
			return 0
		}
		return pieces
	}
	if r.kingless[them] {
		to = ifLast(p.sides[them])
	}
	switch {
	case us == r.goal.Side:
		to |= r.goalSquares | ifLast(p.targets)
	case r.goal.Kind == GoalPromote:
		to |= ifLast(p.Pieces(them, Pawn))
	}
	if to == 0 {
		return p.Pieces(us, King), KingAttacks(p.king(us)) & r.kingGoal
	}
	if r.goal.Kind == GoalReach && p.rights != 0 {
		return everywhere, everywhere // castling may bring the rook there
	}
	if r.goal.Kind == GoalPromote && r.kingGoal == 0 && to == r.goalSquares {
		return to.Forward(them) & p.kinds[Pawn], to
	}
	return everywhere, to | r.kingGoal
}

// applySpecial is move for the variants that have more to keep track of than chess has.
func (p *Position) applySpecial(m Move, r *rules) {
	us, them := p.turn&1, p.turn.Other()&1
	if p.targets != 0 {
		p.followTargets(m)
	}
	if r.freeCastling && p.rights != 0 {
		p.moveWithFreeCastling(m)
	} else {
		p.move(m)
	}
	if r.kingless[them] {
		p.checkers = 0
	}
	if r.checksToWin != 0 && p.checkers != 0 {
		p.setChecks(us, p.checks[us]+1)
	}
	if us == r.goal.Side && p.movesLeft > 0 {
		p.movesLeft--
	}
	if m.promotion() != NoKind && us == r.goal.Side && r.goal.Kind == GoalPromote {
		p.verdict = byGoal.wonBy(us)
		return
	}
	p.verdict = p.judge(r)
}

// followTargets moves the marks of the pieces to capture as m is about to move the pieces.
func (p *Position) followTargets(m Move) {
	before := p.targets
	if before&p.Side(p.turn) == 0 {
		if p.isEnPassant(m) {
			p.targets &^= enPassantVictim(m.To()).Bitboard()
		}
		p.targets &^= m.To().Bitboard()
	} else {
		from, to := m.From(), m.To()
		if p.isCastling(m) {
			_, from, to = p.castlingSquares(m) // a king is never a target
		}
		if before.Has(from) {
			p.targets = before&^from.Bitboard() | to.Bitboard()
		}
	}
	for s := range (before ^ p.targets).Squares() {
		p.key ^= targetKeys[s&63]
	}
}

func (p *Position) setChecks(c Color, given uint8) {
	p.key ^= checkKeys[c&1][p.checks[c&1]&3] ^ checkKeys[c&1][given&3]
	p.checks[c&1] = given
}

// judge returns the verdict on a position that has none yet.
func (p *Position) judge(r *rules) verdict {
	mover, g := p.turn.Other()&1, &r.goal
	switch {
	case p.kinds[King]&r.kingGoal != 0:
		return byKingGoal.wonBy(mover)
	case r.checksToWin != 0 && p.checks[mover] >= r.checksToWin:
		return byChecks.wonBy(mover)
	case g.Kind == "":
		return 0
	case g.Kind == GoalReach && p.Side(g.Side)&g.Squares != 0, g.Kind == GoalCapture && p.targets == 0:
		return byGoal.wonBy(g.Side)
	case p.Side(p.turn) == 0 && !r.absent[p.turn&1]:
		return byNoPieces.wonBy(mover)
	}
	var v verdict
	switch spent := g.Moves != 0 && p.movesLeft == 0; {
	case g.Kind == GoalPromote && p.Pieces(g.Side, Pawn) == 0:
		v = byImpossibleGoal.wonBy(g.Side.Other())
	case spent && g.Kind != GoalSurvive:
		v = byLimit.wonBy(g.Side.Other())
	case spent && p.turn == g.Side:
		v = bySurvival.wonBy(g.Side)
	}
	if v != 0 && p.Lost() { // mate comes first
		return 0
	}
	return v
}

// InsufficientMaterial reports whether no series of moves can win: only mate does, and the kings
// have one knight between them, or only bishops on one colour of square. Among walls, or where
// checks count, any piece beside the kings is enough.
func (p *Position) InsufficientMaterial() bool {
	if p.kinds[Pawn]|p.kinds[Rook]|p.kinds[Queen] != 0 {
		return false
	}
	r, bishops := p.variant.rules(), p.kinds[Bishop]
	switch {
	case r.kingGoal != 0, r.kingless != [2]bool{}, r.goal.Kind == GoalReach, r.goal.Kind == GoalCapture:
		return false
	case r.walls != 0, r.checksToWin != 0:
		return p.kinds[Knight]|bishops == 0
	case p.kinds[Knight] != 0:
		return !(p.kinds[Knight] | bishops).Several()
	default:
		return bishops&darkSquares == 0 || bishops&^darkSquares == 0
	}
}
