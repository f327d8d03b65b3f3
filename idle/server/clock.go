package server

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	beatInterval = time.Second
	// shortestOutage is the time without a beat of any server that counts as one.
	shortestOutage = 3 * beatInterval
)

// A clock is the servers' common time, which stands while none of them can reach the database. So nobody
// loses a game, or a stake, because they could not move.
type clock struct {
	db *database
	// lost is the length of all outages so far, and lastBeat the system's time at this server's, in milliseconds.
	lost, lastBeat atomic.Int64
	beating        sync.Mutex
}

func (c *clock) now() moment { return moment(time.Now().UnixMilli() - c.lost.Load()) }

// catchUp must come before anything is decided by the time. After a recent beat, there has been no outage.
func (c *clock) catchUp(ctx context.Context) error {
	isRecent := func() bool { return time.Since(time.UnixMilli(c.lastBeat.Load())) < shortestOutage-beatInterval }
	if isRecent() {
		return nil
	}
	c.beating.Lock()
	defer c.beating.Unlock()
	if isRecent() {
		return nil
	}
	return c.beat(ctx)
}

// beat says that a server is alive. An outage is taken to have begun when the next beat was due.
func (c *clock) beat(ctx context.Context) error {
	present := time.Now().UnixMilli()
	err := c.db.commit(ctx, write(`UPDATE intermezzo_clock
		SET lost = lost + CASE WHEN beat > 0 AND $1 - beat > $2 THEN $1 - beat - $3 ELSE 0 END, beat = $1 WHERE beat < $1`,
		present, shortestOutage.Milliseconds(), beatInterval.Milliseconds()))
	var lost int64
	if err == nil {
		err = c.db.scan(ctx, `SELECT lost FROM intermezzo_clock`, nil, &lost)
	}
	if err == nil {
		c.lost.Store(lost)
		c.lastBeat.Store(present)
	}
	return err
}

func today() challenge.Date { return challenge.DateOf(time.Now().UTC()) }

// A moment is a time of the [clock] in milliseconds, as the database holds it.
type moment int64

// never is later than any deadline.
const never moment = 1<<63 - 1

// plus rounds up, so that what is awaited has happened by then.
func (m moment) plus(wait time.Duration) moment {
	if wait == challenge.Never {
		return never
	}
	if wait%time.Millisecond > 0 {
		m++
	}
	return m + moment(wait.Milliseconds())
}

func (m moment) since(earlier moment) time.Duration {
	return time.Duration(m-earlier) * time.Millisecond
}
