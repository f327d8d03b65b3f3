package challenge_test

import (
	"math"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

func TestOneLongStepEqualsManyShortOnes(t *testing.T) {
	for total := time.Duration(0); total < 7*time.Second; total += 480 * time.Millisecond {
		long, short := start(t, challenge.Ticket{Seed: 7}), start(t, challenge.Ticket{Seed: 7})
		send(t, long, challenge.Type("e4"))
		send(t, short, challenge.Type("e4"))
		events := short.Advance(0)
		for range total / (16 * time.Millisecond) {
			events = append(events, short.Advance(16*time.Millisecond)...)
		}
		equal(t, "events", events, long.Advance(total))
		equal(t, "view", short.View(), long.View())
	}
}

func TestExtremeStepsAreHarmless(t *testing.T) {
	s := start(t, challenge.Ticket{})
	send(t, s, challenge.Type("e4"))
	s.Advance(math.MinInt64)
	equal(t, "moves after a negative step", len(s.Played()), 1)
	s.Advance(math.MaxInt64)
	equal(t, "moves after the longest step", len(s.Played()), 2)
}

func TestDeferredThinking(t *testing.T) {
	direct, s := start(t, challenge.Ticket{Seed: 3}), start(t, challenge.Ticket{Seed: 3})
	s.SetManner(challenge.Manner{DeferThinking: true})
	send(t, direct, challenge.Type("e4"))
	send(t, s, challenge.Type("e4"))
	direct.Advance(longWait)

	job, ok := s.Job()
	if _, again := s.Job(); !ok || again {
		t.Fatalf("the job was offered first %v, then %v", ok, again)
	}
	s.Advance(longWait)
	equal(t, "waiting without an answer", s.View().Play.Waiting, true)
	s.Answer(job.Run(t.Context()))
	s.Advance(0)
	equal(t, "record", s.Record(), direct.Record())
}

func TestStaleAnswersAreIgnored(t *testing.T) {
	s, other := start(t, challenge.Ticket{Assistance: challenge.CostlyHelp}), start(t, challenge.Ticket{})
	s.SetManner(challenge.Manner{DeferThinking: true})
	other.SetManner(challenge.Manner{DeferThinking: true})
	send(t, s, challenge.Type("e4"))
	send(t, other, challenge.Type("e4"))
	early, _ := s.Job()
	other.Answer(early.Run(t.Context()))
	other.Advance(longWait)
	equal(t, "another session's moves", other.Played(), []string{"e2e4"})

	send(t, s, challenge.Press(challenge.Undo), challenge.Type("d4"))
	s.Answer(early.Run(t.Context()))
	s.Advance(longWait)
	equal(t, "moves", s.Played(), []string{"d2d4"})
}
