package server

import (
	"context"
	"errors"
	"strings"
	"time"
)

// What a server does without being asked. Every server does it all, and the rows' versions let only one succeed.

const (
	followInterval   = 20 * time.Millisecond
	deadlineInterval = 200 * time.Millisecond
	// headStart leaves a deadline to the server on which someone is waiting for it.
	headStart = 300 * time.Millisecond
	// requestMemory is how long a request that comes again is known.
	requestMemory = 24 * time.Hour
)

// repeat does a job until the server closes. Of a run of failures, it logs the first.
func (s *Server) repeat(name string, interval time.Duration, job func(context.Context) error) {
	ticks := time.NewTicker(interval)
	defer ticks.Stop()
	for failing := false; ; {
		select {
		case <-s.life.Done():
			return
		case <-ticks.C:
		}
		ctx, cancel := context.WithTimeout(context.Background(), databasePatience)
		err := job(ctx)
		cancel()
		if err != nil && !failing {
			s.config.Log.Error("a background job failed", "job", name, "error", err)
		} else if err == nil && failing {
			s.config.Log.Info("a background job works again", "job", name)
		}
		failing = err != nil
	}
}

// followOthers wakes the players whose rows another server has written. A row is stamped before it is
// committed, and by another clock, so each look goes a little way back, and every so often a long way.
func (s *Server) followOthers() {
	const shortWay, longWay, looksPerLongOne = 150 * time.Millisecond, 2 * databasePatience, 50
	type row struct {
		table
		versionAndID string
	}
	seen, last, looks := map[row]bool{}, s.clock.now(), 0
	s.repeat("follow other servers", followInterval, func(ctx context.Context) error {
		began, since, found := s.clock.now(), last.plus(-shortWay), seen
		if looks++; looks%looksPerLongOne == 0 {
			since, found = last.plus(-longWay), map[row]bool{}
		}
		for _, t := range []table{duelsTable, playersTable} {
			changed, err := s.db.list(ctx, `SELECT version || ' ' || id FROM `+string(t)+` WHERE changed > $1 AND writer <> $2`, since, s.name)
			if err != nil {
				return err
			}
			for _, text := range changed {
				if _, id, _ := strings.Cut(text, " "); !seen[row{t, text}] {
					s.lobby.wake(t, id)
				}
				found[row{t, text}] = true
			}
		}
		seen, last = found, began
		return nil
	})
}

// meetDeadlines lets flags fall, opponents move and invitations expire while nobody is connected.
func (s *Server) meetDeadlines() {
	var tidied moment
	s.repeat("meet deadlines", deadlineInterval, func(ctx context.Context) error {
		if err := s.clock.catchUp(ctx); err != nil {
			return err
		}
		err := errors.Join(
			s.forEachDue(ctx, duelsTable, func(id string) error { return s.advanceDuel(ctx, DuelCode(id)) }),
			s.forEachDue(ctx, playersTable, func(id string) error {
				p := s.hold(PlayerID(id))
				defer s.release(p)
				p.touch()
				return nil
			}))
		if err == nil && s.clock.now().since(tidied) > 10*time.Second {
			tidied = s.clock.now()
			err = s.db.commit(ctx, write(`DELETE FROM intermezzo_requests WHERE id IN
				(SELECT id FROM intermezzo_requests WHERE answered < $1 ORDER BY answered LIMIT 20000)`, tidied.plus(-requestMemory)))
		}
		return err
	})
}

// forEachDue puts a row's deadline off before it meets it. So no other server does the same work, a
// killed one's work is done later, and a row that fails holds up no others.
func (s *Server) forEachDue(ctx context.Context, t table, meet func(id string) error) error {
	overdue := s.clock.now().plus(-headStart)
	ids, err := s.db.list(ctx, `SELECT id FROM `+string(t)+` WHERE due < $1 ORDER BY due LIMIT 100`, overdue)
	for _, id := range ids {
		failure := s.db.commit(ctx, guarded(`UPDATE `+string(t)+` SET due = $1 WHERE id = $2 AND due < $3`, s.clock.now().plus(databasePatience), id, overdue))
		if failure == nil {
			failure = meet(id)
		}
		if !errors.Is(failure, errConflict) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
