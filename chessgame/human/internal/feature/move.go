package feature

import "github.com/intermezzo/intermezzo/chessgame/board"

// A candidate is a legal move while its facts are written down.
type candidate struct {
	*scene
	sheet
	skirmish skirmish

	move                   board.Move
	from, to               board.Square
	piece                  board.Piece
	victim                 board.Kind
	exchange               int // pawns won by the captures on the destination
	after                  board.Position
	oursAfter, theirsAfter reach
	hit, hits              board.Bitboard // what the piece attacks before and after
}

// describe appends all the facts that need no comparison with other moves.
func (c *candidate) describe(m board.Move, rows []Row) outcome {
	p := &c.now
	c.move, c.from, c.to, c.piece, c.victim = m, m.From(), m.To(), p.Mover(m), p.Victim(m).Kind()
	c.sheet = sheet{rows: rows, next: positionRows, kind: int(c.piece.Kind() - board.Pawn)}
	p.PlayUnchecked(m, &c.after)
	c.oursAfter.survey(&c.after, c.us)
	c.theirsAfter.survey(&c.after, c.them)
	c.hit = board.Attacks(c.piece, c.from, p.Occupied())
	c.hits = board.Attacks(pieceAt(&c.after, c.to), c.to, c.after.Occupied())
	c.exchange = spoils(p, m)
	if c.theirsAfter.all.Has(c.to) {
		c.exchange -= recapture(&c.after, c.to, c.them, kindAt(&c.after, c.to), c.after.Occupied())
	}
	c.describePath()
	c.describeSafety()
	c.describeMemory()
	c.describeAttack()
	c.describePlacement()
	return c.describeOutcome()
}

func (c *candidate) captures() int { return bit(c.victim != board.NoKind) }

// describePath says what moves where.
func (c *candidate) describePath() {
	from, to := c.from^c.flip, c.to^c.flip
	c.byPiece(int(from), 64)
	c.byPiece(int(to), 64)
	c.byPiece(min(abs(to.File()-from.File()), 2)*7+clamp(to.Rank()-from.Rank(), -3, 3)+3, 3*7)
	c.byPiece(int(c.victim)*3+trend(c.exchange), 6*3)
	promotion, _ := c.move.Promotion()
	c.put(int(promotion)+bit(c.victim != kindAt(&c.now, c.to)), 6) // en passant takes the pawn's place
	away := distance(c.to, c.theirs.king)
	c.byPiece(clamp(away-1, 0, 5)*3+trend(away-distance(c.from, c.theirs.king)), 6*3)
	c.byPiece(min(distance(c.to, c.ours.king)-1, 4), 5)
}

// describeSafety says how the piece stood, and how it will stand.
func (c *candidate) describeSafety() {
	c.put((clamp(c.exchange, -5, 5)+5)*2+c.captures(), 11*2)
	danger := bit(c.dangers.targets.Has(c.from)) + bit(c.dangers.best > 0 && c.dangers.to == c.from)
	c.byPiece(danger*4+bit(c.lastHits.Has(c.from))*2+bit(c.ourPins.Has(c.from)), 3*4)
	c.byPiece(int(c.theirs.cheapest(c.from))*2+bit(c.ours.all.Has(c.from)), 7*2)
	c.byPiece(int(c.theirsAfter.cheapest(c.to))*2+bit(c.oursAfter.all.Has(c.to)), 7*2)
	c.put(c.theirsAfter.cover(c.to)*7+int(c.oursAfter.cheapest(c.to)), 3*7)
	// An attacker that is far away is easily overlooked.
	gap := 0
	if c.theirsAfter.all.Has(c.to) {
		if takers := c.after.Attackers(c.to, c.them, c.after.Occupied()); takers != 0 {
			taker, _ := cheapestOf(&c.after, takers)
			gap = min(distance(taker, c.to), 4) + 4*bit(takers&c.theirPins == takers)
		}
	}
	c.put(gap*3+c.oursAfter.cover(c.to), 9*3)
	guarded := c.hits &^ c.hit & c.oursAfter.occupies &^ c.oursAfter.king.Bitboard()
	c.put(bit(guarded&c.dangers.targets != 0)*8+bit(guarded&c.lastHits != 0)*4+bit(guarded&c.theirsAfter.all != 0)*2+bit(guarded&^c.ours.all != 0), 16)
	looseBefore, looseAfter := c.ours.occupies&^c.ours.all, c.oursAfter.occupies&^c.oursAfter.all
	c.put(trend(looseAfter.Count()-looseBefore.Count())*3+trend(c.after.Pinned(c.us).Count()-c.ourPins.Count()), 3*3)
}

// describeMemory relates the move to the last few, since people follow plans and look where things happen.
func (c *candidate) describeMemory() {
	theirs, ours := c.moves[0], c.moves[1]
	near := func(s board.Square, m board.Move) int {
		if m == board.NoMove {
			return 6
		}
		return min(distance(s, m.To()), 5)
	}
	c.put(near(c.to, theirs)*4+c.captures()*2+bit(c.lastVictim(0) != board.NoKind), 7*4)
	c.put(near(c.from, theirs)*7+near(c.to, ours), 7*7)
	c.byPiece(near(c.from, ours), 7)
	c.byPiece(c.age(c.from), 6)
	path := board.Between(c.from, c.to) | c.to.Bitboard()
	left := func(m board.Move, squares board.Bitboard) int { return bit(m != board.NoMove && squares.Has(m.From())) }
	c.put(left(theirs, path)*16+left(ours, path)*8+left(c.moves[3], path)*4+left(ours, c.to.Bitboard())*2+bit(ours.To() == c.from), 32)

	// A move that was passed over last time is likely to be passed over again.
	before, known := &c.earlier[1], ours != board.NoMove
	wasPossible := known && pieceAt(before, c.from) == c.piece && before.Occupied()&board.Between(c.from, c.to) == 0 &&
		pieceAt(before, c.to) == pieceAt(&c.now, c.to)
	support := trend(c.ours.cover(c.to) - c.oursBefore.cover(c.to) - c.theirs.cover(c.to) + c.theirsBefore.cover(c.to))
	if !known {
		support = 1
	}
	c.byPiece(bit(wasPossible)*6+support*2+c.captures(), 2*3*2)
	victimAge := 6
	if c.theirs.occupies.Has(c.to) {
		victimAge = c.age(c.to)
	}
	c.put(victimAge*3+trend(c.exchange), 7*3)
	hitsLast := bit(theirs != board.NoMove && c.hits.Has(theirs.To()))
	c.byPiece(hitsLast*4+bit(c.lastHits.Has(c.to))*2+bit(c.hits.Has(c.dangers.from) && c.dangers.best > 0), 8)
	c.put(bit(c.repeats(&c.after))*6+bit(c.move == c.moves[3])*3+grade(c.lead, -1, 2), 4*3)
}

// describeAttack says what the move aims at.
func (c *candidate) describeAttack() {
	p, enemies := &c.after, c.theirsAfter.occupies
	c.byPiece(kindsIn(p, c.hits&enemies), 16)
	c.put(kindsIn(p, c.hits&enemies&^c.theirsAfter.all)*2+bit(c.exchange < 0), 16*2)
	c.put(kindsIn(p, c.oursAfter.all&^c.ours.all&^c.hits&enemies), 16) // uncovered
	zone := c.theirsAfter.kingZone
	c.byPiece(upTo(2, c.hits&zone)*3+bit(zone&c.oursAfter.twice != 0)+bit(zone&c.oursAfter.twice&^c.theirsAfter.men != 0), 3*3)
	c.put(upTo(3, zone&^enemies&^c.oursAfter.all)*4+upTo(3, c.theirs.kingZone&^c.theirs.occupies&^c.ours.all), 4*4)

	// Pins and skewers are told by the kinds in front and behind.
	front, back := board.NoKind, board.NoKind
	if kind := c.piece.Kind(); kind >= board.Bishop && kind <= board.Queen && c.hits&enemies != 0 {
		behind := board.Attacks(c.piece, c.to, p.Occupied()&^(c.hits&enemies)) &^ c.hits & enemies &^ p.OfKind(board.Pawn)
		for ; behind != 0; behind &= behind - 1 {
			if s := behind.First(); kindAt(p, s) > back {
				front, back = kindAt(p, (board.Between(c.to, s)&enemies).First()), kindAt(p, s)
			}
		}
	}
	c.put(int(front)*5+max(int(back)-2, 0), 7*5)
	// A line piece may also line up with the king or queen behind several men.
	aim := board.Attacks(c.piece, c.to, 0) & enemies
	c.byPiece(bit(aim&p.OfKind(board.King) != 0)*2+bit(aim&p.OfKind(board.Queen) != 0), 4)
}

// describePlacement says what kind of square the piece gets.
func (c *candidate) describePlacement() {
	p, kind := &c.after, c.piece.Kind()
	room := func(hits board.Bitboard, ours, theirs *reach) int {
		return grade((hits &^ ours.occupies &^ theirs.cheaperThan(kind)).Count(), 1, 2, 4, 6, 9)
	}
	c.byPiece(room(c.hits, &c.oursAfter, &c.theirsAfter), 6)
	c.byPiece(room(c.hit, &c.ours, &c.theirs), 6)
	c.put(grade(c.oursAfter.all.Count()-c.ours.all.Count(), -4, -2, 0, 1, 3, 5), 7)

	ourPawns, theirPawns := c.now.Pieces(c.us, board.Pawn)&^c.from.Bitboard(), p.Pieces(c.them, board.Pawn)
	file := func(s board.Square) int {
		return bit(board.FileSquares(s.File())&ourPawns != 0)*2 + bit(board.FileSquares(s.File())&theirPawns != 0)
	}
	c.byPiece(file(c.to)*4+file(c.from), 4*4)
	ahead := 0
	if s := c.to.Bitboard().Forward(c.us) & p.Occupied(); s != 0 {
		ahead = int(kindAt(p, s.First())) + 6*bit(s&c.theirs.occupies != 0)
	}
	c.byPiece(ahead, 13)
	kickable := board.PawnAttacks(c.them, theirPawns.Forward(c.them)&^p.Occupied()).Has(c.to)
	outpost := !frontSpan(c.them, theirPawns).Beside().Has(c.to)
	blocksPawn := ourPawns.Forward(c.us).Has(c.to)
	c.byPiece((1+bit(kickable)-bit(outpost))*4+bit(c.to.Bitboard().Beside()&ourPawns != 0)*2+bit(blocksPawn), 3*4)

	if kind == board.Pawn {
		c.put(bit(passedPawns(p, c.us).Has(c.to))*2+bit(c.ourPassed.Has(c.from)), 4+6*4)
	} else {
		covers := c.hits | c.to.Bitboard()
		stops, escorts := covers&frontSpan(c.them, c.theirPassed) != 0, covers&(c.ourPassed|c.ourPassed.Forward(c.us)) != 0
		c.put(4+c.kind*4+bit(stops)*2+bit(escorts), 4+6*4)
	}
	c.put(c.approach(c.theirPassed|c.ourPassed)*4+c.approach(theirPawns&^c.theirs.by[board.Pawn]), 4*4)
}

// approach says whether a king in the endgame comes closer to the nearest of the targets. It is 3 otherwise.
func (c *candidate) approach(targets board.Bitboard) int {
	if c.piece.Kind() != board.King || c.phase > 3 || targets == 0 {
		return 3
	}
	before, after := 8, 8
	for s := range targets.Squares() {
		before, after = min(before, distance(c.from, s)), min(after, distance(c.to, s))
	}
	return trend(after - before)
}

// describeOutcome says what each side can do next.
func (c *candidate) describeOutcome() outcome {
	p := &c.after
	chances, dangers := findThreats(p, c.us, &c.oursAfter, &c.theirsAfter), findThreats(p, c.them, &c.theirsAfter, &c.oursAfter)
	c.put(gainGrade(chances.best)*6+bit(chances.second > 0)*3+trend(chances.best-c.chances.best), 6*6)
	c.put(gainGrade(dangers.best)*12+gainGrade(c.dangers.best)*2+bit(dangers.best > 0 && dangers.to == c.to), 6*12)

	ourChecks, theirChecks := findChecks(p, c.us, &c.oursAfter, &c.theirsAfter), findChecks(p, c.them, &c.theirsAfter, &c.oursAfter)
	c.put(ourChecks.kinds&^c.ourChecks.kinds*3+max(2*bit(ourChecks.mate), bit(ourChecks.fork && !c.ourChecks.fork)), 16*3)
	c.put(bit(theirChecks.mate)*24+bit(c.theirChecks.mate)*12+bit(theirChecks.fork)*6+bit(c.theirChecks.fork)*3+
		trend(theirChecks.kinds-c.theirChecks.kinds), 16*3)

	won, ending := spoils(&c.now, c.move), 0
	if p.InCheck() || dangers.best > 0 || c.theirsAfter.all&c.oursAfter.occupies&^p.OfKind(board.Pawn) != 0 || c.theirPassed != 0 {
		won -= c.skirmish.outcome(p)
	}
	switch {
	case p.InCheck() && !p.HasLegalMove():
		ending = 3
	case p.InCheck():
		ending = 1 + bit(p.Checkers() != c.to.Bitboard())
	case c.theirsAfter.kingZone&^c.theirsAfter.occupies&^c.oursAfter.all == 0 && c.phase < 3 && !p.HasLegalMove():
		ending, won = 4, -c.lead
	}
	c.byPiece(ending*2+bit(c.exchange < 0), 5*2)
	c.put(grade(won, -14, -6, -3, -2, -1, 0, 1, 2, 3, 5, 8, 15)*3+trend(won-c.exchange), 13*3)
	offersTrade := c.piece.Kind() != board.Pawn && c.hits&p.Pieces(c.them, c.piece.Kind()) != 0
	c.put(max(bit(offersTrade), 2*bit(c.captures() == 1 && c.exchange == 0))*5+grade(c.lead, -2, 0, 1, 3), 3*5)

	placement := -int(c.evaluator.Evaluate(p)) - c.evaluation - 100*spoils(&c.now, c.move)
	c.put(grade(placement, -100, -70, -50, -38, -28, -20, -12, -4, 6, 20, 40, 70), 13)
	return outcome{material: won, merit: 100*won + clamp(placement, -120, 80)}
}
