package puzzle_test

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

// firstStartArgument makes the test binary a program that starts one game, since a process has only one first start.
const firstStartArgument = "-first-start"

func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != firstStartArgument {
		os.Exit(m.Run())
	}
	times, err := firstStart(os.Args[2])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(times)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// startTimes are those of a process, by their unit in the benchmark.
type startTimes map[string]time.Duration

var firstTickets = []struct {
	name    string
	game    challenge.GameID
	tier    challenge.TierID
	options challenge.Options
}{
	{"novice", puzzle.ID, challenge.Novice, nil},
	{"apprentice", puzzle.ID, challenge.Apprentice, nil},
	{"journeyman", puzzle.ID, challenge.Journeyman, nil},
	{"master", puzzle.ID, challenge.Master, nil},
	{"adaptive", puzzle.ID, challenge.Adaptive, nil},
	{"daily", puzzle.DailyID, "today", nil},
	{"door", puzzle.DoorID, "lock", nil},
	{"door-by-rating", puzzle.DoorID, "lock", challenge.Options{"rating": "1500"}},
	{"door-by-theme", puzzle.DoorID, "lock", challenge.Options{"theme": "mate", "rating": "1500"}},
}

func firstStart(name string) (startTimes, error) {
	began := time.Now()
	host, err := idle.New(idle.Config{Games: []challenge.Definition{puzzle.New(puzzle.WithAdaptiveTier()), puzzle.Daily(), puzzle.Door()}})
	if err != nil {
		return nil, err
	}
	times := startTimes{"new-host-ms": time.Since(began)}
	for _, first := range firstTickets {
		if first.name != name {
			continue
		}
		began = time.Now()
		ticket, err := host.Ticket(first.game)
		if err != nil {
			return nil, err
		}
		ticket.Tier, ticket.Options, ticket.Date = first.tier, first.options, "2026-12-31"
		if err := host.Start(ticket); err != nil {
			return nil, err
		}
		host.View()
		times["start-ms"] = time.Since(began)
	}
	began = time.Now()
	for _, err := range puzzle.Builtin().All() {
		if err != nil {
			return nil, err
		}
	}
	times["whole-pack-ms"] = time.Since(began)
	return times, nil
}

// BenchmarkFirstStart times, in fresh processes, making a host and then its first game up to the first view.
// The peer is reading the whole pack. Each keeps its best time, which other work on the machine disturbs least.
func BenchmarkFirstStart(b *testing.B) {
	for _, first := range firstTickets {
		b.Run(first.name, func(b *testing.B) {
			best := startTimes{}
			for b.Loop() {
				out, err := exec.CommandContext(b.Context(), os.Args[0], firstStartArgument, first.name).CombinedOutput()
				if err != nil {
					b.Fatalf("%v: %s", err, out)
				}
				var times startTimes
				must(b, json.Unmarshal(out, &times))
				for unit, took := range times {
					if best[unit] == 0 || took < best[unit] {
						best[unit] = took
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for unit, took := range best {
				b.ReportMetric(took.Seconds()*1000, unit)
			}
		})
	}
}
