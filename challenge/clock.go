package challenge

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Millis is a duration in whole milliseconds, as records and views hold it.
type Millis int64

// Duration converts it.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

func millis(d time.Duration) Millis { return Millis(d / time.Millisecond) }

// A TimeControl is each side's time for the game, and what each of its moves adds. The zero value is no clock.
type TimeControl struct {
	Base      Millis `json:"base"`
	Increment Millis `json:"increment"`
	// PerMove gives each side the whole Base for every move, as in a game over days.
	PerMove bool `json:"perMove,omitempty"`
}

const (
	day            Millis = 24 * 60 * 60 * 1000
	longestControl        = day
	mostDaysAMove         = 14
)

// afterMove is what a side has for its next move.
func (c TimeControl) afterMove(left Millis) Millis {
	if c.PerMove {
		return c.Base
	}
	return left + c.Increment
}

// ParseTimeControl reads minutes, which may be a fraction, and seconds a move: "3+2", "0.5+0" or just "10".
// It also reads days for each move: "3d".
func ParseTimeControl(text string) (TimeControl, error) {
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		days, err := strconv.Atoi(number)
		if err != nil || days < 1 || days > mostDaysAMove {
			return TimeControl{}, fmt.Errorf("%w: the clock %.40q is not 1 to %d days a move, such as 3d", ErrBadOption, text, mostDaysAMove)
		}
		return TimeControl{Base: Millis(days) * day, PerMove: true}, nil
	}
	minutes, seconds, hasIncrement := strings.Cut(text, "+")
	if !hasIncrement {
		seconds = "0"
	}
	read := func(number string, unit time.Duration) Millis {
		value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		if value *= float64(millis(unit)); err != nil || math.IsNaN(value) || value < 0 || value > float64(longestControl) {
			return -1
		}
		return Millis(math.Round(value))
	}
	control := TimeControl{Base: read(minutes, time.Minute), Increment: read(seconds, time.Second)}
	if !control.valid() {
		return TimeControl{}, fmt.Errorf("%w: the clock %.40q is not minutes and seconds a move, such as 3+2 or 0.5+0; the minutes must be above zero, and each at most a day", ErrBadOption, text)
	}
	return control, nil
}

func (c TimeControl) valid() bool {
	if c.PerMove {
		return c.Base > 0 && c.Base <= mostDaysAMove*day && c.Increment == 0
	}
	return c.Base > 0 && c.Base <= longestControl && c.Increment >= 0 && c.Increment <= longestControl
}
