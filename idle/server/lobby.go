package server

import (
	"cmp"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// linger is how long a player stays in memory after their last device, so that a reconnection finds the screen as it was.
const linger = 10 * time.Second

// A lobby knows which players are in this server's memory, and which duels they are looking at.
type lobby struct {
	sync.Mutex
	players  map[PlayerID]*player
	watchers map[DuelCode]map[*player]bool
}

// carryOut answers a request that has been authorized.
func (s *Server) carryOut(r *request) {
	if r.Op == "payouts" || r.Op == "paid" {
		s.keepBooks(r)
		return
	}
	p := s.hold(cmp.Or(r.Player, r.from.id()))
	defer s.release(p)
	p.serve(r)
}

// hold returns a player, who stays in memory until they are released.
func (s *Server) hold(id PlayerID) *player {
	s.lobby.Lock()
	defer s.lobby.Unlock()
	p := s.lobby.players[id]
	if p == nil {
		const shortestBurst = 20 // the heaviest request must fit
		p = &player{server: s, id: id, limiter: rate.NewLimiter(rate.Limit(s.config.Rate), max(3*s.config.Rate, shortestBurst))}
		s.lobby.players[id] = p
	}
	p.holders++
	return p
}

func (s *Server) release(p *player) {
	s.lobby.Lock()
	defer s.lobby.Unlock()
	if p.holders--; p.holders > 0 {
		return
	}
	if p.leaving != nil {
		p.leaving.Stop()
	}
	p.leaving = time.AfterFunc(linger, func() {
		s.lobby.Lock()
		gone := p.holders == 0 && s.lobby.players[p.id] == p
		if gone {
			delete(s.lobby.players, p.id)
		}
		s.lobby.Unlock()
		if gone {
			p.retire()
		}
	})
}

// watch notes which duel a player is looking at, if any.
func (l *lobby) watch(p *player, code DuelCode) {
	if p.watching == code {
		return
	}
	l.Lock()
	defer l.Unlock()
	if delete(l.watchers[p.watching], p); len(l.watchers[p.watching]) == 0 {
		delete(l.watchers, p.watching)
	}
	if p.watching = code; code == "" {
		return
	}
	if l.watchers[code] == nil {
		l.watchers[code] = map[*player]bool{}
	}
	l.watchers[code][p] = true
	p.wake() // for a write between reading the duel and now
}

// wake has all whom a row concerns read it again.
func (l *lobby) wake(t table, id string) {
	l.Lock()
	defer l.Unlock()
	if t == playersTable {
		if p := l.players[PlayerID(id)]; p != nil {
			p.wake()
		}
		return
	}
	for p := range l.watchers[DuelCode(id)] {
		p.wake()
	}
}

// announce hands a duel's row to all who are looking at it, but for the one who has written it.
func (l *lobby) announce(row duelRow, writer *player) {
	l.Lock()
	defer l.Unlock()
	for p := range l.watchers[row.Code] {
		if p != writer {
			go p.overhear(row)
		}
	}
}
