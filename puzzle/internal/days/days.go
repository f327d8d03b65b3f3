// Package days lets a game pay once a day.
package days

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// Ration makes the definition that embeds it a [challenge.Rationed] and a [challenge.Learner].
type Ration struct{}

// UsedUp reports whether the ticket's date can no longer pay.
func (Ration) UsedUp(ticket challenge.Ticket) bool {
	days := readDays(ticket.Memory)
	return slices.Contains(days.played, ticket.Date) || ticket.Terms == nil && days.hasPaidFrom(ticket.Date)
}

// Learn uses a day up by any game on it, since even practice shows the answer.
func (Ration) Learn(memory challenge.Memory, finished challenge.Record) challenge.Memory {
	days := readDays(memory)
	days.played = withDay(days.played, finished.Ticket.Date)
	return days.memory()
}

// Setup begins the setup for a ticket. It takes the day's reward, or is practice if that is gone.
func Setup(ticket challenge.Ticket, practice bool) challenge.Setup {
	ticket.Terms = nil // the ticket's own memory is from before it was dealt
	setup := challenge.Setup{Tier: ticket.Tier, NextMemory: ticket.Memory, Practice: practice || Ration{}.UsedUp(ticket)}
	if days := readDays(ticket.Memory); !setup.Practice {
		days.dealt = withDay(days.dealt, ticket.Date)
		setup.NextMemory = days.memory()
	}
	return setup
}

// Number counts the days from 1970 to the ticket's date.
func Number(ticket challenge.Ticket) (int64, error) {
	day, err := time.Parse(time.DateOnly, string(ticket.Date))
	if err != nil {
		return 0, fmt.Errorf("%w: the daily puzzle needs a date on its ticket, such as 2026-12-31", challenge.ErrBadSetup)
	}
	const secondsADay = 24 * 60 * 60
	return day.Unix() / secondsADay, nil
}

// days is the memory of a daily game: the latest dates that were dealt for a reward, and those whose
// puzzle was played to its end. It is written as "2026-12-30 2026-12-31/2026-12-30".
type days struct{ dealt, played []challenge.Date }

const rememberedDays = 60

func readDays(memory challenge.Memory) days {
	dates := func(text string) (list []challenge.Date) {
		for date := range strings.FieldsSeq(text) {
			list = append(list, challenge.Date(date))
		}
		return list
	}
	dealt, played, _ := strings.Cut(string(memory), "/")
	return days{dates(dealt), dates(played)}
}

func (d days) memory() challenge.Memory {
	text := func(list []challenge.Date) string { return strings.Trim(fmt.Sprint(list), "[]") }
	return challenge.Memory(text(d.dealt) + "/" + text(d.played))
}

func withDay(list []challenge.Date, day challenge.Date) []challenge.Date {
	if slices.Contains(list, day) {
		return list
	}
	return append(list[max(len(list)+1-rememberedDays, 0):], day)
}

// hasPaidFrom reports whether the day, or one in the month after it, was dealt for a reward. Setting the
// date back thus brings nothing, while a clock that once ran years ahead does not end the puzzles.
func (d days) hasPaidFrom(day challenge.Date) bool {
	start, err := time.Parse(time.DateOnly, string(day))
	end := challenge.DateOf(start.AddDate(0, 1, 0))
	return err == nil && slices.ContainsFunc(d.dealt, func(dealt challenge.Date) bool { return day <= dealt && dealt <= end })
}
