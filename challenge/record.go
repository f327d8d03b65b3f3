package challenge

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

// Limits on a [Record].
const (
	MaxRecordBytes = 16 << 20
	MaxActions     = 20_000
	// MaxUndos bounds the time to load a game that is no [Cloner], where each undo replays it.
	MaxUndos = 1_000
)

const recordFormat = 3

// A Record is a game's setup and every action since, the opponent's included. Replaying it
// never runs the opponent, so a better opponent cannot break a save.
type Record struct {
	Format  int      `json:"format"`
	Ticket  Ticket   `json:"ticket"`
	Setup   Setup    `json:"setup"`
	Actions []string `json:"actions"` // with "hint", "undo", "resign" and "timeout"
	Result  Result   `json:"result"`  // empty while the game goes on
	Reason  Reason   `json:"reason,omitempty"`
	// Fallback is set once a step failed or timed out and a substitute was played.
	Fallback bool `json:"fallback,omitempty"`

	Winner Side `json:"winner,omitempty"` // between two people
	// On a clock, Times holds how long each action took, and Elapsed how long the player has taken since.
	Times   []Millis `json:"times,omitempty"`
	Elapsed Millis   `json:"elapsed,omitempty"`
	// Opponent is the name of the character that was played, and Remarks is what it said. Neither is verified.
	Opponent string   `json:"opponent,omitempty"`
	Remarks  []Remark `json:"remarks,omitempty"`
	// Receipt is what the result did to the player's profile. It is not verified either.
	Receipt Receipt `json:"receipt,omitzero"`
}

// ReadRecord reads one record in JSON. It checks the form; [Resume] checks the game.
func ReadRecord(r io.Reader) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxRecordBytes+1))
	if err != nil {
		return Record{}, fmt.Errorf("reading the record: %w", err)
	}
	if len(data) > MaxRecordBytes {
		return Record{}, fmt.Errorf("%w: it is larger than %d MiB", ErrBadRecord, MaxRecordBytes>>20)
	}
	var record Record
	err = jsonread.Into(data, &record)
	// A newer format may well fail to decode, and that is the better explanation.
	if err != nil && record.Format <= recordFormat {
		if !utf8.Valid(data) {
			err = errors.New("it is not UTF-8")
		}
		return Record{}, fmt.Errorf("%w: %w", ErrBadRecord, err)
	}
	if err := record.checkForm(); err != nil {
		return Record{}, err
	}
	return record, nil
}

func (r Record) checkForm() error {
	switch {
	case r.Format > recordFormat:
		return fmt.Errorf("record %w: it has format %d, and this version reads %d", ErrNewerFormat, r.Format, recordFormat)
	case r.Format < 1:
		return fmt.Errorf("%w: it names no format", ErrBadRecord)
	case r.Ticket.Game == "":
		return fmt.Errorf("%w: it has no ticket that names a game", ErrBadRecord)
	case len(r.Actions) > MaxActions:
		return fmt.Errorf("%w: it has more than %d actions", ErrBadRecord, MaxActions)
	}
	return nil
}

// Clone returns a copy that shares nothing with r.
func (r Record) Clone() Record {
	r.Ticket, r.Setup = r.Ticket.clone(), r.Setup.clone()
	r.Actions, r.Times, r.Remarks = slices.Clone(r.Actions), slices.Clone(r.Times), slices.Clone(r.Remarks)
	return r
}
