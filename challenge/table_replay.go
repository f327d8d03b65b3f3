package challenge

import (
	"fmt"
	"slices"
)

// While a record is loading, snapshots holds the game before each of the player's latest turns, for
// as many turns as undosAhead could take back.
type loading struct {
	snapshots  []Game
	undosAhead int
}

// replay applies a record's actions to a fresh table and checks the result it claims.
// If set, inspect sees each action first.
func (t *table) replay(record Record, inspect func(action string) error) error {
	if t.timed() && len(record.Times) != len(record.Actions) {
		return fmt.Errorf("it has %d actions, and times for %d", len(record.Actions), len(record.Times))
	}
	t.record.Actions, t.line = slices.Grow(t.record.Actions, len(record.Actions)), slices.Grow(t.line, len(record.Actions))
	t.loading = &loading{}
	for _, action := range record.Actions {
		if action == undoAction && t.loading.undosAhead < MaxUndos {
			t.loading.undosAhead++
		}
	}
	for n, action := range record.Actions {
		var err error
		if inspect != nil {
			err = inspect(action)
		}
		var spent Millis
		if t.timed() {
			spent = record.Times[n]
		}
		if err == nil {
			_, err = t.apply(action, spent)
		}
		if err != nil {
			return fmt.Errorf("action %d (%.40q): %w", n+1, action, err)
		}
	}
	if t.lookAhead(); record.Result != t.record.Result || record.Reason != t.record.Reason || record.Winner != t.record.Winner {
		return fmt.Errorf("it claims %s, but its actions give %s", record.claim(), t.record.claim())
	}
	t.record.Fallback, t.loading = record.Fallback, nil
	t.record.Opponent, t.record.Remarks = record.Opponent, slices.Clone(record.Remarks)
	t.record.Receipt = record.Receipt
	return nil
}

func (r Record) claim() string {
	if r.Result == Ongoing && r.Reason == "" {
		return "an unfinished game"
	}
	if r.Winner != "" {
		return fmt.Sprintf("%.40q for %.40q by %.40q", r.Result, r.Winner, r.Reason)
	}
	return fmt.Sprintf("%.40q by %.40q", r.Result, r.Reason)
}
