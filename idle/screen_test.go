package idle_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func startNew(t testing.TB, host *idle.Host, game challenge.GameID) challenge.Ticket {
	t.Helper()
	ticket, err := host.Ticket(game)
	must(t, errors.Join(err, host.Start(ticket)))
	return ticket
}

func TestAHostWithoutDiscoveryShowsOnlyWhatItStarts(t *testing.T) {
	host := newHost(t, idle.Config{NoDiscovery: true, MinRank: idle.NoRankGate})
	startNew(t, host, "chess")
	play(t, host, winningMove)
	dismiss(t, host)
	host.Advance(1000 * time.Hour)
	equal(t, "pending", host.Pending(), 0)
	equal(t, "on screen", onScreen(host), false)
	must(t, host.Summon(""))
}

func TestAKeptResultOutlastsEveryInput(t *testing.T) {
	for move, title := range map[string]string{winningMove: "VICTORY!", "resign": "RESIGNED"} {
		host := newHost(t, idle.Config{KeepResult: true})
		startNew(t, host, "chess")
		play(t, host, move)
		dismiss(t, host)
		equal(t, "title", view(t, host).Play.End.Title, title)
		equal(t, "the first control", view(t, host).Controls[0].Control, challenge.Left)
		host.Suspend()
		equal(t, "on screen", onScreen(host), false)
	}
}

func TestAPastGameCoversTheOneUnderWay(t *testing.T) {
	config := idle.Config{Store: &idle.MemoryStore{}}
	host := newHost(t, config)
	past := startNew(t, host, "chess")
	play(t, host, winningMove)
	current := startNew(t, host, "chess")
	before := host.Profile()
	host.Advance(0)

	must(t, host.OpenPast(past.ID))
	for step, want := range map[int]int{-3: 0, 0: 0, 1: 1, 99: 1} {
		must(t, host.Try(challenge.Seek(step)))
		equal(t, "step", view(t, host).Play.End.Step, want)
	}
	equal(t, "events", host.Advance(time.Hour), nil)
	equal(t, "profile", host.Profile(), before)
	waiting, _ := host.Unfinished("chess")
	equal(t, "the waiting game", waiting.Ticket.ID, current.ID)

	must(t, host.Flush())
	dismiss(t, host)
	for _, host := range []*idle.Host{host, newHost(t, config)} {
		record, _ := host.Record()
		equal(t, "back on screen", record.Ticket.ID, current.ID)
	}
	equal(t, "seeking in a game under way", errors.Is(host.Try(challenge.Seek(0)), challenge.ErrNotNow), true)
	equal(t, "an unknown game", errors.Is(host.OpenPast("none"), challenge.ErrBadInput), true)
}

func TestTheMenuReportsBadInput(t *testing.T) {
	chess := challenge.Customize(chessgame.New(), func(info *challenge.Info) { info.DefaultTier = "Master" })
	host := newHost(t, idle.Config{Games: []challenge.Definition{chess}, Arcade: true})
	refused := func(in challenge.Input, want error) {
		t.Helper()
		before := view(t, host)
		err := host.Try(in)
		after := view(t, host)
		if !errors.Is(err, want) || after.Notice == "" {
			t.Errorf("%+v: got %v and the notice %q, want %v", in, err, after.Notice, want)
		}
		equal(t, "list", after.List, before.List)
		equal(t, "detail", after.Detail, before.Detail)
	}
	refused(challenge.Pick(99), challenge.ErrBadInput)
	refused(challenge.Press("dance"), challenge.ErrBadInput)
	refused(challenge.Type("e4"), challenge.ErrNotNow)
	refused(challenge.Choose("color", "black"), challenge.ErrNotNow)
	press(t, host, challenge.Confirm)
	equal(t, "the default tier, in any letter case", view(t, host).Detail.Selected, 3)
	refused(challenge.Pick(-1), challenge.ErrBadInput)
	refused(challenge.Choose("colour", "black"), challenge.ErrBadOption)
	refused(challenge.Choose("color", "red"), challenge.ErrBadOption)
}

func TestSummoningSaysWhenNoGameHasWeight(t *testing.T) {
	err := newHost(t, idle.Config{Games: []challenge.Definition{quickGame("chess", 0)}}).Summon("")
	if err == nil || !strings.Contains(err.Error(), "weight zero") {
		t.Errorf("got %v", err)
	}
}
