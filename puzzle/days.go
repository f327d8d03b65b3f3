package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// days is the memory of the daily puzzle: the latest dates that were dealt for a reward, and those whose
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
