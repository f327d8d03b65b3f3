package solo

import "github.com/intermezzo/intermezzo/chessgame/board"

// A Chance is a probability in billionths. It is rounded up, so it is zero only for what cannot happen.
type Chance int64

// Percent is the unit in which tiers state chances.
const (
	Percent Chance = 10_000_000
	certain        = 100 * Percent
)

// Odds are the chances that two thoughtless players win from a position.
type Odds struct {
	Random Chance // plays any move that the rules allow
	Greedy Chance // does so too, but takes a coin whenever it can
}

// A solver works out exact odds by trying every line, until its work is used up.
type solver struct {
	known map[State]Odds
	work  int // how many more moves it may try; what it returns means nothing once this is negative
}

func newSolver(work int) *solver { return &solver{known: map[State]Odds{}, work: work} }

func (s *solver) exhausted() bool { return s.work < 0 }

// odds leaves the position as it was. What the solver knows holds for one deal, so restart it for another.
func (s *solver) odds(p *Position) Odds {
	toTake := p.toTake()
	switch {
	case toTake == 0:
		return Odds{certain, certain}
	case toTake > p.MovesLeft || s.exhausted():
		return Odds{}
	}
	before := p.State
	if odds, ok := s.known[before]; ok {
		return odds
	}
	var (
		room         [48]board.Move
		all, taking  Odds
		movesThatPay int
	)
	moves := p.appendMoves(room[:0])
	for _, move := range moves {
		pays := p.Task == LeaveOne || p.Coins.Has(move.To())
		if !pays && toTake == p.MovesLeft {
			continue
		}
		s.work--
		p.Play(move)
		after := s.odds(p)
		p.State = before
		all.Random, all.Greedy = all.Random+after.Random, all.Greedy+after.Greedy
		if pays {
			taking.Greedy, movesThatPay = taking.Greedy+after.Greedy, movesThatPay+1
		}
	}
	odds := Odds{mean(all.Random, len(moves)), mean(all.Greedy, len(moves))}
	if movesThatPay > 0 {
		odds.Greedy = mean(taking.Greedy, movesThatPay)
	}
	s.known[before] = odds
	return odds
}

func (s *solver) restart(work int) {
	clear(s.known)
	s.work = work
}

func mean(sum Chance, n int) Chance {
	if n == 0 {
		return 0
	}
	return (sum + Chance(n) - 1) / Chance(n)
}

// bestMove returns the first move of a shortest win, or NoMove if it finds no win.
func bestMove(p Position) board.Move {
	s := newSolver(dealingWork) // enough for any deal, since far less has proved it
	for moves := p.toTake(); moves <= p.MovesLeft; moves++ {
		for _, move := range p.Moves() {
			after := p
			after.MovesLeft = moves
			if after.Play(move); s.odds(&after).Random > 0 {
				return move
			}
		}
	}
	return board.NoMove
}
