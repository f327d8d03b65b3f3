package idle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// MaxSaveBytes is the size of the largest save that is read or written.
const MaxSaveBytes = 16 << 20

// saveFormat is the newest. A save that has nothing of format 2 is written as format 1.
const saveFormat = 2

// state is the save. It is keyed by game, so the data of a game that is not listed is carried along.
type state struct {
	Format     int                                   `json:"format"`
	Profile    *Profile                              `json:"profile"`
	Runs       int                                   `json:"runs,omitempty"`
	Memory     map[challenge.GameID]challenge.Memory `json:"memory,omitempty"`
	Unpaid     []Payout                              `json:"unpaid,omitempty"`
	Pending    []challenge.GameID                    `json:"pending,omitempty"`
	Active     challenge.GameID                      `json:"active,omitempty"`
	Unfinished map[challenge.GameID]unfinishedGame   `json:"unfinished,omitempty"`
	History    []challenge.Record                    `json:"history,omitempty"`
	SetAside   []challenge.Record                    `json:"setAside,omitempty"` // games that would not resume
}

type unfinishedGame struct {
	Record challenge.Record   `json:"record"`
	Dialog []challenge.CellID `json:"dialog,omitempty"`
	// Staked games are saved whatever the configuration says, so that quitting cannot escape the stake.
	Staked bool `json:"staked,omitempty"`
	// TierLoss is the tier's own stake, which is still owed if the tier is gone when the save is opened.
	TierLoss challenge.Reward `json:"tierLoss,omitempty"`
}

// oldestFormat is the lowest format that holds all of the state. A program that reads only
// format 1 then refuses the save, where it would otherwise drop what it does not know.
func (s state) oldestFormat() int {
	isNew := func(record challenge.Record) bool { return record.Format > 1 }
	needsNew := slices.ContainsFunc(s.History, isNew) || slices.ContainsFunc(s.SetAside, isNew) ||
		slices.ContainsFunc(s.Unpaid, func(payout Payout) bool { return payout.Practice })
	for _, game := range s.Unfinished {
		needsNew = needsNew || game.Staked || isNew(game.Record)
	}
	for _, stats := range s.Profile.Games {
		needsNew = needsNew || stats.Rating != 0
	}
	if needsNew {
		return 2
	}
	return 1
}

// encode drops the oldest history rather than write a save that could not be read back.
func (s state) encode() ([]byte, error) {
	s.Format = s.oldestFormat()
	profile := s.Profile.clone()
	s.Profile = &profile
	for {
		data, err := json.Marshal(s)
		switch {
		case err != nil:
			return nil, err
		case len(data) < MaxSaveBytes:
			return append(data, '\n'), nil
		case len(s.History) == 0:
			return nil, fmt.Errorf("the save would be larger than %d MiB", MaxSaveBytes>>20)
		}
		s.History = s.History[(len(s.History)+1)/2:]
	}
}

func decode(data []byte) (state, error) {
	if len(data) > MaxSaveBytes {
		return state{}, fmt.Errorf("%w: it is larger than %d MiB", ErrDamagedSave, MaxSaveBytes>>20)
	}
	var s state
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &s)
	switch {
	case s.Format > saveFormat: // whether or not the rest still decodes
		return state{}, fmt.Errorf("save %w: it has format %d, and this version reads %d",
			challenge.ErrNewerFormat, s.Format, saveFormat)
	case err != nil:
		return state{}, fmt.Errorf("%w: %w", ErrDamagedSave, err)
	case s.Format < 1 || s.Profile == nil:
		return state{}, fmt.Errorf("%w: it has no format or no profile", ErrDamagedSave)
	case s.Profile.Prestige < 0:
		return state{}, fmt.Errorf("%w: its rank is negative", ErrDamagedSave)
	}
	return s, nil
}

// A Summary is the part of a save that can be read without a host or its games.
type Summary struct {
	Profile Profile
	History []challenge.Record // as from [Host.History]
}

// ReadSummary reads a save as a [Store] holds it. Nil is a new player's.
func ReadSummary(data []byte) (Summary, error) {
	if data == nil {
		return Summary{Profile: Profile{}.clone()}, nil
	}
	s, err := decode(data)
	if err != nil {
		return Summary{}, err
	}
	return Summary{s.Profile.clone(), s.History}, nil
}
