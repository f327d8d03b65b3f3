package motif

import "github.com/intermezzo/intermezzo/chessgame/board"

// Each detector asks whether the solver's move at ply sets up its tactic, and returns the zero
// Finding if not.

// sacrifice finds a move whose reply takes material, if the solver is still at least two pawns
// down on the start after its next move.
func (s solution) sacrifice(ply int) Finding {
	const least Pawns = 2
	if ply+2 >= len(s.moves) || Lead(s.after(ply+2), s.solver) > Lead(s.before(0), s.solver)-least {
		return Finding{}
	}
	for reply := 1; reply < len(s.moves); reply += 2 {
		if _, promotes := s.moves[reply].Promotion(); promotes {
			return Finding{} // the solver is behind because the opponent promoted
		}
	}
	given := s.after(ply).Victim(s.moves[ply+1])
	if given == board.NoPiece {
		return Finding{}
	}
	return Finding{Theme: Sacrifice, Ply: ply, Piece: given.Kind()}
}

// discovery finds a move that opens a line for another piece, which gives check or captures along
// that line next. A double check is a theme of its own.
func (s solution) discovery(ply int) Finding {
	move, after := s.moves[ply], s.after(ply)
	if s.before(ply).Effect(move).Castles {
		return Finding{}
	}
	if uncovered := after.Checkers() &^ move.To().Bitboard(); uncovered != 0 {
		theme := DiscoveredAttack
		if after.Checkers().Several() {
			theme = DoubleCheck
		}
		return Finding{theme, ply, after.At(uncovered.First()).Kind(), board.King}
	}
	if ply+2 >= len(s.moves) {
		return Finding{}
	}
	next := s.moves[ply+2]
	victim := s.before(ply + 2).Victim(next)
	if victim == board.NoPiece || !board.Between(next.From(), next.To()).Has(move.From()) ||
		next.To() == s.moves[ply+1].To() || next.From() == move.To() {
		return Finding{}
	}
	return Finding{DiscoveredAttack, ply, after.At(next.From()).Kind(), victim.Kind()}
}

// fork finds a move to a safe square that attacks two pieces, one of which is taken later. Each
// must be undefended or worth more than the attacker.
func (s solution) fork(ply int) Finding {
	at, after := s.moves[ply].To(), s.after(ply)
	forker := after.At(at).Kind()
	if ply+2 >= len(s.moves) || forker == board.King || enPrise(after, at) {
		return Finding{}
	}
	var targets board.Bitboard
	var best board.Kind
	for target := range (attacksFrom(after, at) & after.Side(s.opponent) &^ after.OfKind(board.Pawn)).Squares() {
		if worthAt(after, target) > Worth(forker) || loose(after, target) && !attacksFrom(after, target).Has(at) {
			targets |= target.Bitboard()
			best = max(best, after.At(target).Kind())
		}
	}
	if !targets.Several() || !s.takesLater(ply, targets) {
		return Finding{}
	}
	return Finding{Fork, ply, forker, best}
}

// takesLater reports whether the solver, after ply, takes one of the targets, wherever it has gone.
func (s solution) takesLater(ply int, targets board.Bitboard) bool {
	for ply += 2; ply < len(s.moves); ply += 2 {
		if reply := s.moves[ply-1]; targets.Has(reply.From()) {
			targets = targets&^reply.From().Bitboard() | reply.To().Bitboard()
		}
		if targets.Has(s.moves[ply].To()) {
			return true
		}
	}
	return false
}

// skewer finds an attack on a piece that then steps aside, so that a cheaper piece behind it is
// taken.
func (s solution) skewer(ply int) Finding {
	if ply+2 >= len(s.moves) || s.mates && ply+3 == len(s.moves) {
		return Finding{}
	}
	reply, next, before := s.moves[ply+1], s.moves[ply+2], s.before(ply+2)
	front, behind := s.after(ply).Mover(reply).Kind(), before.Victim(next).Kind()
	if behind == board.NoKind || Worth(front) <= Worth(behind) || reply.To() == next.To() ||
		!board.Between(next.From(), next.To()).Has(reply.From()) || !enPrise(before, next.To()) {
		return Finding{}
	}
	return Finding{Skewer, ply, before.Mover(next).Kind(), front}
}

// pin finds a piece that shields its king, and therefore cannot escape capture or cannot take the
// piece that the solver has moved.
func (s solution) pin(ply int) Finding {
	after := s.after(ply)
	king := after.King(s.opponent)
	for pinned := range after.Pinned(s.opponent).Squares() {
		pinner := pinnerOf(after, pinned, king)
		line := board.Between(pinner, king) | pinner.Bitboard()
		if s.cannotRun(ply, pinned, pinner) || s.cannotTake(ply, pinned, line) {
			return Finding{Pin, ply, after.At(pinner).Kind(), after.At(pinned).Kind()}
		}
	}
	return Finding{}
}

func pinnerOf(p *board.Position, pinned, king board.Square) board.Square {
	for s := range p.Attackers(king, p.At(king).Color().Other(), p.Occupied()&^pinned.Bitboard()).Squares() {
		if board.Between(s, king).Has(pinned) {
			return s
		}
	}
	return board.NoSquare
}

func (s solution) cannotRun(ply int, pinned, pinner board.Square) bool {
	after := s.after(ply)
	return after.At(pinned).Kind() != board.Pawn && s.takesLater(ply, pinned.Bitboard()) &&
		(worthAt(after, pinned) > worthAt(after, pinner) || enPrise(after, pinned) && !attacksFrom(after, pinned).Has(pinner))
}

func (s solution) cannotTake(ply int, pinned board.Square, line board.Bitboard) bool {
	after, offered := s.after(ply), s.moves[ply].To()
	return (attacksFrom(after, pinned) &^ line).Has(offered) &&
		(worthAt(after, offered) > worthAt(after, pinned) || loose(after, offered))
}

// matingPattern finds a smothered or back-rank mate. In both, the king's own pieces block its
// escape.
func (s solution) matingPattern() (Finding, bool) {
	if !s.mates {
		return Finding{}, false
	}
	end := s.end()
	king, own := end.King(s.opponent), end.Side(s.opponent)
	if end.Checkers()&end.OfKind(board.Knight) != 0 && board.KingAttacks(king)&^own == 0 {
		return Finding{SmotheredMate, 0, board.Knight, board.King}, true
	}
	home := board.RankSquares(0)
	if s.opponent == board.Black {
		home = board.RankSquares(7)
	}
	checker, ahead := end.Checkers()&home, board.KingAttacks(king)&^home
	if !home.Has(king) || checker == 0 || ahead&^own != 0 {
		return Finding{}, false
	}
	for square := range ahead.Squares() {
		if end.Attackers(square, s.solver, end.Occupied()) != 0 {
			return Finding{}, false // the solver also attacks the king's shelter, so this is no plain back-rank mate
		}
	}
	return Finding{BackRankMate, 0, end.At(checker.First()).Kind(), board.King}, true
}
