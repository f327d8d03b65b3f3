package puzzle

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle/internal/days"
)

// DailyID names the game of [Daily].
const DailyID challenge.GameID = "daily-puzzle"

// Daily returns the puzzle of the day. It is the same for everyone with the same pack, on the date of
// the ticket, which a host sets from its SetDate. Only the first game on today's date pays.
func Daily(modifiers ...Modifier) challenge.Definition { return daily{definition: define(modifiers)} }

type daily struct {
	*definition
	days.Ration
}

func (d daily) Info() challenge.Info {
	info := d.singleInfo(DailyID, "Daily Puzzle", challenge.Tier{ID: "today", Label: "Today", Win: challenge.Reward{challenge.Prestige: 1}})
	info.Version = d.withPractice("3-" + d.source.Version())
	info.Story = challenge.Story{
		Discovery:   "A new position is pinned to the notice board.",
		Description: "One position a day, the same for everyone. Only your first try pays.",
		Win:         challenge.Ending{Title: "SOLVED!", Text: "Come back tomorrow.", Log: "You solved the puzzle of the day."},
		Loss:        challenge.Ending{Title: "MISSED", Text: "There is a new one tomorrow.", Log: "You missed the puzzle of the day."},
	}
	return info
}

// singleInfo describes a game of one puzzle, which is never discovered unless the host gives it a weight.
func (d *definition) singleInfo(id challenge.GameID, title string, tier challenge.Tier) challenge.Info {
	run := d.Info()
	return challenge.Info{
		ID: id, Version: run.Version, Name: title, Title: title, Icon: run.Icon, Accent: run.Accent,
		Tiers: []challenge.Tier{tier}, Preset: run.Preset, Practice: run.Practice, NoAchievements: true,
	}
}

func (d daily) Deal(ticket challenge.Ticket) (setup challenge.Setup, err error) {
	d.definition = d.dealing(ticket)
	data, err := newSetupData(ticket.Options)
	if err != nil {
		return setup, err
	}
	day, err := days.Number(ticket)
	if err != nil {
		return setup, err
	}
	places, err := allPlaces(d.source)
	if err != nil {
		return setup, err
	}
	if isEasy := func(at place) bool { return at.tier == challenge.Novice }; len(places) > d.source.Count(challenge.Novice) {
		places = slices.DeleteFunc(places, isEasy) // a mate in one is too little for a day
	}
	if size := int64(len(places)); size > 0 {
		// The days go through one fixed order, so a puzzle comes again only after all the others.
		turn := (day%size + size) % size
		places = places[challenge.Seed(0).Derive("daily", 0).Rand().Perm(len(places))[turn]:][:1]
	}
	data.Single = true
	if err := data.fill(d.source, tier{id: "today", label: "Today", length: 1, target: 1}, places); err != nil {
		return setup, err
	}
	setup = days.Setup(ticket, d.PracticeOnly)
	if strings.Contains(ticket.Version, d.version()) {
		setup = d.secondReleaseSetup(ticket)
	}
	setup.Data, err = json.Marshal(data)
	return setup, err
}
