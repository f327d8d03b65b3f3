//go:build slow && unix

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/internal/remote"
	"github.com/intermezzo/intermezzo/idle/server"
)

// scholarsMate begins with knights that go out and back, so that a move which acted twice could be legal.
var scholarsMate = []string{"g1f3", "b8c6", "f3g1", "c6b8", "e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"}

var stakes = map[challenge.Result]challenge.Reward{challenge.Win: {"gold": 50}, challenge.Loss: {"gold": -50}}

// A club plays staked games without a break, and notes all that the server has acknowledged.
type club struct {
	t       *testing.T
	studio  person
	moves   atomic.Int64
	closing atomic.Bool
	playing sync.WaitGroup

	mu sync.Mutex
	// played holds the actions of each player's games, in order; for the computer's, they are empty.
	played map[server.PlayerID][][]string
	owed   map[server.PlayerID]int64
	paid   map[server.PlayerID]int64
}

// openClub has the two sides of each duel on different servers, if there are two.
func openClub(t *testing.T, servers []*process) *club {
	c := &club{t: t, played: map[server.PlayerID][][]string{}, owed: map[server.PlayerID]int64{}, paid: map[server.PlayerID]int64{}}
	at := func(n int, name string) person {
		return connect(t, servers[n%len(servers)].url, fmt.Sprint(name, n), nil)
	}
	c.studio = at(0, "studio")
	var games []func()
	for n := range 3 {
		studio, white, black := at(n+1, "studio"), at(n, "white"), at(n+1, "black")
		games = append(games, func() { c.duel(studio, white, black) })
	}
	studio, alone := at(0, "studio-of-one"), at(1, "alone")
	payer, seen := at(1, "studio-that-pays"), map[challenge.TicketID]bool{}
	games = append(games, func() { c.againstComputer(studio, alone) }, func() { c.pay(payer, seen) })
	for _, game := range games {
		c.playing.Go(func() {
			for !c.closing.Load() {
				game()
			}
		})
	}
	return c
}

func (c *club) note(p person, actions []string, gold int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.played[p.id], c.owed[p.id] = append(c.played[p.id], actions), c.owed[p.id]+gold
}

func (c *club) duel(studio, white, black person) {
	code := studio.do(remote.Request{
		"op": "invite", "player": white.id, "opponent": black.id, "game": "chess", "stakes": stakes, "options": remote.Request{"color": "white", "clock": "60+0"},
	}).Code
	black.do(remote.Request{"op": "join", "code": code})
	for n, move := range scholarsMate {
		[]person{white, black}[n%2].do(typed(move))
		c.moves.Add(1)
	}
	c.note(white, scholarsMate, 50)
	c.note(black, scholarsMate, -50)
}

func (c *club) againstComputer(studio, p person) {
	studio.do(remote.Request{"op": "start", "player": p.id, "game": "chess", "stakes": stakes, "options": remote.Request{"color": "white"}})
	for _, move := range []string{"g1f3", "f3g1"} {
		p.do(typed(move))
		c.moves.Add(1)
		studio.do(remote.Request{"op": "advance", "player": p.id, "ms": 60_000})
	}
	p.do(typed("resign"))
	c.note(p, []string{"g1f3", "", "f3g1", "", "resign"}, -50)
}

// pay takes each listed payout without looking whether it has had it, so one that came twice would be paid twice.
func (c *club) pay(studio person, seen map[challenge.TicketID]bool) {
	for _, payout := range studio.do(remote.Request{"op": "payouts", "limit": 1000}).Payouts {
		studio.do(remote.Request{"op": "paid", "player": payout.Player, "id": payout.ID})
		if seen[payout.ID] {
			c.t.Errorf("payout %s came again", payout.ID)
		}
		c.mu.Lock()
		seen[payout.ID], c.paid[payout.Player] = true, c.paid[payout.Player]+payout.Reward["gold"]
		c.mu.Unlock()
	}
	time.Sleep(20 * time.Millisecond)
}

// awaitPlay returns at a chance moment, once the games are going on.
func (c *club) awaitPlay() {
	for until, began := c.moves.Load()+3+rand.Int64N(20), time.Now(); c.moves.Load() < until; time.Sleep(time.Millisecond) {
		if time.Since(began) > time.Minute {
			c.t.Fatal("the games have stopped")
		}
	}
}

// audit compares the server's records, stats and payouts with what it has acknowledged.
func (c *club) audit(db string) {
	c.closing.Store(true)
	c.playing.Wait()
	c.pay(c.studio, map[challenge.TicketID]bool{})
	if diff := cmp.Diff(c.owed, c.paid); diff != "" {
		c.t.Errorf("the gold (-owed +paid):\n%s", diff)
	}
	pool, err := openDatabase(db)
	must(c.t, err)
	defer func() { must(c.t, pool.Close()) }()
	games := 0
	for player, want := range c.played {
		rows, err := pool.QueryContext(c.t.Context(), `SELECT record FROM intermezzo_games WHERE player = $1`, player)
		must(c.t, err)
		stored := 0
		for ; rows.Next(); stored++ {
			var text []byte
			var record challenge.Record
			must(c.t, rows.Scan(&text))
			must(c.t, json.Unmarshal(text, &record))
			if !slices.EqualFunc(record.Actions, want[0], func(got, want string) bool { return want == "" || got == want }) {
				c.t.Errorf("%s has the game %q", player, record.Actions)
			}
		}
		must(c.t, rows.Err())
		counted := c.studio.do(remote.Request{"op": "profile", "player": player}).Profile.Games["chess"].Played
		if games += stored; stored != len(want) || counted != len(want) {
			c.t.Errorf("%s has played %d games, of which %d are stored and %d counted", player, len(want), stored, counted)
		}
	}
	c.t.Logf("%d moves were acknowledged, and %d stakes paid", c.moves.Load(), games)
}

func startServers(t testing.TB, count int, db string) (servers []*process) {
	for range count {
		servers = append(servers, startProcess(t, "server", "--listen", "127.0.0.1:0", "--db", db, "--rate", "100000"))
	}
	return servers
}

func TestAHundredKillsLoseNoMoveAndPayEachStakeOnce(t *testing.T) {
	for _, database := range databases {
		for count := 1; count <= 2; count++ {
			t.Run(fmt.Sprintf("%s/%d", database.name, count), func(t *testing.T) {
				db := database.make(t)
				servers := startServers(t, count, db)
				c := openClub(t, servers)
				for range 100 {
					c.awaitPlay()
					victim := &servers[rand.IntN(count)]
					(*victim).kill()
					*victim = (*victim).again(t)
				}
				c.audit(db)
			})
		}
	}
}

func TestARestartedDatabaseIsSurvived(t *testing.T) {
	postgres := startPostgres(t)
	servers := startServers(t, 2, postgres.url)
	c := openClub(t, servers)
	health := func(want int) {
		response, err := http.Get(servers[0].url + "health")
		must(t, err)
		if must(t, response.Body.Close()); response.StatusCode != want {
			t.Errorf("the health check says %s", response.Status)
		}
	}
	for range 5 {
		c.awaitPlay()
		postgres.crash()
		health(http.StatusServiceUnavailable)
		postgres.start()
	}
	c.audit(postgres.url)
	health(http.StatusOK)
}
