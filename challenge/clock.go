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

	_ struct{}
}

const longestControl Millis = 24 * 60 * 60 * 1000

// ParseTimeControl reads minutes, which may be a fraction, and seconds a move: "3+2", "0.5+0" or just "10".
func ParseTimeControl(text string) (TimeControl, error) {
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
	return c.Base > 0 && c.Base <= longestControl && c.Increment >= 0 && c.Increment <= longestControl
}

// clocks is the time that each side has left.
type clocks struct{ white, black Millis }

func (c *clocks) of(side Side) *Millis {
	if side == Black {
		return &c.black
	}
	return &c.white
}

func (t *transcript) timed() bool { return t.record.Setup.Clock != TimeControl{} }

func (t *transcript) mover() Side {
	if duel, ok := t.game.(Duel); ok {
		_, mover := duel.Sides()
		return mover
	}
	return ""
}

// timeLeft is what the side to move had when its turn began.
func (t *transcript) timeLeft() Millis { return *t.clocks[len(t.line)].of(t.mover()) }

// pressClock charges a side for the action just played. It gets its increment if the turn has passed.
func (t *transcript) pressClock(side Side, spent Millis) {
	next := t.clocks[len(t.clocks)-1]
	if *next.of(side) -= spent; t.mover() != side {
		*next.of(side) += t.record.Setup.Clock.Increment
	}
	t.clocks = append(t.clocks, next)
}

// affordableWait shortens the opponent's pause to a share of its time, so that its flag never falls.
func (t *transcript) affordableWait(wait time.Duration) time.Duration {
	const movesToGo = 40
	left := t.timeLeft()
	return min(millis(wait), left/movesToGo+t.record.Setup.Clock.Increment*3/4, left/2).Duration()
}
