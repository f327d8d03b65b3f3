package lessons_test

import (
	"cmp"
	"encoding/json"
	"regexp"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/puzzle/lessons"
)

func TestTheContract(t *testing.T) {
	if err := challengetest.Check(lessons.New(), challengetest.Config{Playouts: 1}); err != nil {
		t.Fatal(err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// finishLesson solves the lesson on screen, and returns the XP that it pays.
func finishLesson(t *testing.T, host *idle.Host) (paid int64) {
	t.Helper()
	view, _ := host.View()
	for number := 1; view.Play.End == nil; number++ {
		for _, move := range lessons.Solution(t, view.Play.Tier, number) {
			host.Advance(time.Minute)
			must(t, host.Try(challenge.Type(move.String())))
		}
		for _, event := range host.Advance(time.Minute) {
			if event.Kind == challenge.Rewarded {
				paid += event.Reward[challenge.XP]
			}
		}
		view, _ = host.View()
	}
	return paid
}

func TestEachLessonPaysOnceAndItsRecordVerifies(t *testing.T) {
	store := &idle.MemoryStore{}
	start := func(tier challenge.TierID) (*idle.Host, challenge.Ticket) {
		host, err := idle.New(idle.Config{Games: []challenge.Definition{lessons.New()}, Arcade: true, Store: store})
		must(t, err)
		ticket, err := host.Ticket(lessons.ID)
		must(t, err)
		ticket.Tier = cmp.Or(tier, ticket.Tier)
		ticket, err = host.Issue(ticket)
		must(t, err)
		must(t, host.Start(ticket))
		return host, ticket
	}
	for _, l := range lessons.New().Info().Tiers {
		host, ticket := start("")
		if paid := finishLesson(t, host); ticket.Tier != l.ID || paid != 1000 {
			t.Errorf("after a reload the course goes on with %s, which pays %d; want %s", ticket.Tier, paid, l.ID)
		}
		record, _ := host.Record()
		_, err := challenge.Verify(t.Context(), lessons.New(), ticket, record)
		must(t, err)
		record.Actions = record.Actions[1:]
		if _, err := challenge.Verify(t.Context(), lessons.New(), ticket, record); err == nil {
			t.Errorf("%s verifies without its first action", l.ID)
		}
		must(t, host.Flush())

		host, _ = start(l.ID)
		if paid := finishLesson(t, host); paid != 0 {
			t.Errorf("%s pays %d a second time", l.ID, paid)
		}
		must(t, host.Flush())
	}
}

func TestSettingsPickLessonsAndTheirRewards(t *testing.T) {
	settings := `{"games": [{"id": "lessons", "tiers": [{"id": "mate", "firstWin": {"xp": 7}}, {"id": "knight"}]}]}`
	config, err := builtin.Offer(builtin.Overrides{}).Read([]byte(settings), idle.Config{Arcade: true})
	must(t, err)
	host, err := idle.New(config)
	must(t, err)
	ticket, err := host.Ticket(lessons.ID)
	must(t, err)
	must(t, host.Start(ticket))
	if paid := finishLesson(t, host); paid != 7 {
		t.Errorf("it pays %d", paid)
	}
	must(t, host.Try(challenge.Press(challenge.Next)))
	if view, _ := host.View(); view.Play.Tier != "knight" {
		t.Errorf("it goes on with %s", view.Play.Tier)
	}
}

func TestALessonIsLeftAndNotResigned(t *testing.T) {
	for _, keepResult := range []bool{false, true} {
		host, err := idle.New(idle.Config{Games: []challenge.Definition{lessons.New()}, Arcade: true, OfferReview: true, KeepResult: keepResult})
		must(t, err)
		ticket, err := host.Ticket(lessons.ID)
		must(t, err)
		must(t, host.Start(ticket))
		for _, control := range []challenge.Control{challenge.Other, challenge.GiveUp, challenge.Resign} {
			must(t, host.Try(challenge.Press(control)))
			view, _ := host.View()
			shown, err := json.Marshal(view)
			must(t, err)
			if word := regexp.MustCompile(`Resign|RESIGN|resigned|Forfeit`).Find(shown); word != nil {
				t.Errorf("after %s, the screen says %s", control, word)
			}
		}
		if host.Playing() != keepResult {
			t.Errorf("with KeepResult %t, the lesson is on screen: %t", keepResult, host.Playing())
		}
	}
}
