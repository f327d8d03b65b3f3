//go:build slow && unix

package main

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/cmd/internal/remote"
	"github.com/intermezzo/intermezzo/idle/server"
)

// Each benchmark makes a fixed load, so run it with -benchtime 1x. The server is a process of its own.

// longGame is 80 plies by chance, which end nothing.
var longGame = sync.OnceValue(func() (moves []string) {
	for seed := uint64(0); len(moves) < 80; seed++ {
		game, random := board.NewGame(board.Chess.Start()), rand.New(rand.NewPCG(seed, 0))
		for moves = nil; len(moves) < 80; {
			legal := game.Position().LegalMoves()
			move := legal[random.IntN(len(legal))]
			text := move.String()
			if game.Play(move) != nil || game.Status() != board.Ongoing {
				break
			}
			moves = append(moves, text)
		}
	}
	return moves
})

// A pair plays longGame, and tells when the other side has seen a move.
type pair struct {
	sides [2]person
	seen  [2]chan struct{}
	ply   int
}

func newPair(b *testing.B, servers []*process, n int) *pair {
	p := &pair{}
	for side := range p.sides {
		p.seen[side] = make(chan struct{}, 1)
		hadTurn := false
		p.sides[side] = connect(b, servers[side%len(servers)].url, fmt.Sprint("player ", n, side), func(reply server.Reply) {
			if reply.Duel == nil {
				return
			}
			if reply.Duel.YourTurn && !hadTurn {
				p.seen[side] <- struct{}{}
			}
			hadTurn = reply.Duel.YourTurn
		})
	}
	return p
}

func (p *pair) sitDown() {
	code := p.sides[0].do(remote.Request{"op": "invite", "game": "chess", "options": remote.Request{"color": "white", "clock": "30+0"}}).Code
	p.sides[1].do(remote.Request{"op": "join", "code": code})
	<-p.seen[0]
	p.ply = 0
}

// move returns when the mover has the acknowledgement, and the other side the new view.
func (p *pair) move() {
	if p.ply == len(longGame()) {
		p.sides[0].do(typed("resign"))
		p.sitDown()
	}
	p.sides[p.ply%2].do(typed(longGame()[p.ply]))
	p.ply++
	<-p.seen[p.ply%2]
}

// usage returns the CPU seconds and the megabytes of the servers so far, where /proc tells them.
func usage(servers []*process) (seconds, megabytes float64) {
	for _, p := range servers {
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid))
		_, rest, _ := strings.Cut(string(text), ") ")
		if fields := strings.Fields(rest); len(fields) > 21 {
			number := func(i int) float64 { n, _ := strconv.ParseFloat(fields[i], 64); return n }
			seconds, megabytes = seconds+(number(11)+number(12))/100, megabytes+number(21)*float64(os.Getpagesize())/1e6
		}
	}
	return seconds, megabytes
}

// idleSeconds tells whether the machine has had time to spare.
func idleSeconds() (seconds float64) {
	text, _ := os.ReadFile("/proc/stat")
	var other float64
	_, _ = fmt.Sscanf(string(text), "cpu %f %f %f %f", &other, &other, &other, &seconds) // it stays zero without /proc
	return seconds / 100
}

// keepPace makes 500 moves a second for ten seconds, whether or not the server keeps up. A move's time
// counts from when it was due.
func keepPace(b *testing.B, servers []*process, movers []func()) {
	const perSecond, total = 500, 5000
	took, turns := make([]time.Duration, total), make([]sync.Mutex, len(movers))
	var moving sync.WaitGroup
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the clients' own pauses are not the server's
	before, _ := usage(servers)
	idle, began := idleSeconds(), time.Now()
	for n := range total {
		due := began.Add(time.Duration(n) * time.Second / perSecond)
		time.Sleep(time.Until(due))
		moving.Go(func() {
			turns[n%len(movers)].Lock()
			defer turns[n%len(movers)].Unlock()
			movers[n%len(movers)]()
			took[n] = time.Since(due)
		})
	}
	moving.Wait()
	wall := time.Since(began).Seconds()
	after, megabytes := usage(servers)
	slices.Sort(took)
	report(b, map[string]float64{
		"moves/s": total / wall, "p50-ms": took[total/2].Seconds() * 1000, "p99-ms": took[total*99/100].Seconds() * 1000,
		"wall-s": wall, "server-cpu-s": after - before, "server-MB": megabytes, "idle-cpu-s": idleSeconds() - idle,
	})
}

func report(b *testing.B, metrics map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

func inParallel(count int, do func(n int)) {
	var group errgroup.Group
	group.SetLimit(32)
	for n := range count {
		group.Go(func() error { do(n); return nil })
	}
	_ = group.Wait()
}

const crowd = 5000

func BenchmarkCrowdInDuels(b *testing.B) {
	run := func(name string, count int, database func(testing.TB) string) {
		b.Run(name, func(b *testing.B) {
			servers := startServers(b, count, database(b))
			movers := make([]func(), crowd/2)
			inParallel(len(movers), func(n int) {
				p := newPair(b, servers, n)
				p.sitDown()
				p.move() // so that every clock runs
				p.move()
				movers[n] = p.move
			})
			keepPace(b, servers, movers)
		})
	}
	for _, database := range databases {
		run(database.name, 1, database.make)
	}
	run("TwoServers", 2, databases[1].make)
}

// BenchmarkCrowdAgainstTheComputer has the server think and write as many moves again.
func BenchmarkCrowdAgainstTheComputer(b *testing.B) {
	for _, database := range databases {
		b.Run(database.name, func(b *testing.B) {
			servers := startServers(b, 1, database.make(b))
			movers := make([]func(), crowd)
			inParallel(crowd, func(n int) {
				p := connect(b, servers[0].url, fmt.Sprint("player ", n), nil)
				p.do(remote.Request{"op": "start", "game": "chess", "tier": "apprentice", "options": remote.Request{"color": "white"}})
				movers[n] = func() { p.do(typed([]string{"a3", "h4", "Na3", "f3", "b4"}[n%5])) } // out of the openings that it knows
			})
			keepPace(b, servers, movers)
		})
	}
}

func init() { roles["echo"] = serveEcho }

// serveEcho is the least that a server can do: it writes each message into one row, and sends it back.
func serveEcho() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	db, err := openDatabase(os.Args[1])
	check(err)
	if !strings.Contains(os.Args[1], "://") {
		db.SetMaxOpenConns(1) // writers that queue are quicker than those that wait for SQLite's lock
		_, err = db.Exec(`PRAGMA journal_mode = WAL`)
		check(err)
	}
	_, err = db.Exec(`CREATE TABLE echoes (id BIGINT PRIMARY KEY, message TEXT)`)
	check(err)
	put, err := db.Prepare(`INSERT INTO echoes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET message = $2`)
	check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	fmt.Fprintf(os.Stderr, "{\"url\":\"http://%s/\"}\n", listener.Addr())
	check(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		check(err)
		for id := rand.Int64(); ; {
			kind, message, err := socket.Read(r.Context())
			if err != nil {
				return
			}
			_, err = put.Exec(id, string(message))
			check(err)
			_ = socket.Write(r.Context(), kind, message)
		}
	})))
}

// flatOut runs each in a loop for two seconds. It returns the calls a second, and the server's CPU time for one in ms.
func flatOut(servers []*process, each []func()) (perSecond, cpu float64) {
	var calls atomic.Int64
	before, _ := usage(servers)
	began := time.Now()
	inParallel(len(each), func(n int) {
		for time.Since(began) < 2*time.Second {
			each[n]()
			calls.Add(1)
		}
	})
	after, _ := usage(servers)
	return float64(calls.Load()) / time.Since(began).Seconds(), 1000 * (after - before) / float64(calls.Load())
}

// compare takes turns three times, and returns the means of flatOut for each.
func compare(servers [2][]*process, loads [2][]func()) (perSecond, cpu [2]float64) {
	const turns = 3
	for turn := range 2 * turns {
		rate, cost := flatOut(servers[turn%2], loads[turn%2])
		perSecond[turn%2] += rate / turns
		cpu[turn%2] += cost / turns
	}
	return perSecond, cpu
}

func BenchmarkDuelsAgainstAnEcho(b *testing.B) {
	for _, database := range databases {
		b.Run(database.name, func(b *testing.B) {
			ours, echo := startServers(b, 1, database.make(b)), startProcess(b, "echo", database.make(b))
			var loads [2][]func()
			for n := range 32 {
				p, caller := newPair(b, ours, n), connect(b, echo.url, "caller", nil)
				p.sitDown()
				loads[0], loads[1] = append(loads[0], p.move), append(loads[1], func() { caller.do(typed("e2e4")) })
			}
			rates, cpu := compare([2][]*process{ours, {echo}}, loads)
			report(b, map[string]float64{"moves/s": rates[0], "echoes/s": rates[1], "ratio": rates[0] / rates[1], "cpu-ms/move": cpu[0], "cpu-ms/echo": cpu[1]})
		})
	}
}

// BenchmarkAVeteransMove plays both sides on the player's own host, so that every move writes their save and nobody thinks.
func BenchmarkAVeteransMove(b *testing.B) {
	for _, database := range databases {
		b.Run(database.name, func(b *testing.B) {
			servers := startServers(b, 1, database.make(b))
			studio := connect(b, servers[0].url, "studio", nil)
			var loads [2][]func()
			for i, games := range []int{2000, 0} {
				p, ply := connect(b, servers[0].url, fmt.Sprint("after ", games), nil), 0
				for range games {
					p.do(remote.Request{"op": "start", "game": "chess", "options": remote.Request{"color": "white"}})
					p.do(typed("resign"))
				}
				loads[i] = []func(){func() {
					if ply %= len(longGame()); ply == 0 {
						studio.do(remote.Request{"op": "start", "player": p.id, "game": "chess", "options": remote.Request{"players": "two"}})
					}
					p.do(typed(longGame()[ply]))
					ply++
				}}
			}
			rates, cpu := compare([2][]*process{servers, servers}, loads)
			report(b, map[string]float64{"veteran-ms": 1000 / rates[0], "newcomer-ms": 1000 / rates[1], "ratio": rates[1] / rates[0], "cpu-ratio": cpu[0] / cpu[1]})
		})
	}
}
