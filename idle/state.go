package idle

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

const saveFormat = 3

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
	Locks      map[tierKey]bool                      `json:"locks,omitempty"` // what the host has locked, or as false unlocked
	History    []challenge.Record                    `json:"history,omitempty"`
	Packed     packedHistory                         `json:"packedHistory,omitempty"` // is written in place of a long History
	SetAside   []challenge.Record                    `json:"setAside,omitempty"`      // games that would not resume
}

type unfinishedGame struct {
	Record challenge.Record   `json:"record"`
	Dialog []challenge.CellID `json:"dialog,omitempty"`
	// Trials are what giving up would do to the rating, which is owed even if the game will not resume.
	Trials []challenge.Trial `json:"trials,omitempty"`
	olderStake
}

// encode takes a state whose history has been packed. It drops the oldest history rather than write a save that could not be read back.
func (s state) encode() ([]byte, error) {
	s.Format = saveFormat
	profile := s.Profile.clone()
	s.Profile = &profile
	for {
		data, err := s.marshal()
		switch {
		case err != nil:
			return nil, err
		case len(data) < MaxSaveBytes:
			return append(data, '\n'), nil
		case len(s.History) == 0:
			return nil, fmt.Errorf("the save would be larger than %d MiB", MaxSaveBytes>>20)
		}
		s.dropOlderHalf()
		if err := s.packHistory(); err != nil {
			return nil, err
		}
	}
}

// marshal adds a packed history as it is. It needs no escaping, and looking for some would take longer than all the rest.
func (s state) marshal() ([]byte, error) {
	packed := s.Packed
	if packed == "" {
		return json.Marshal(s)
	}
	s.History, s.Packed = nil, ""
	data, err := json.Marshal(s)
	return fmt.Appendf(bytes.TrimSuffix(data, []byte("}")), `,"packedHistory":"%s"}`, packed), err
}

func decode(data []byte) (state, error) {
	if err := checkLimits(data); err != nil {
		return state{}, fmt.Errorf("%w: %w", ErrDamagedSave, err)
	}
	var s state
	err := jsonread.Into(data, &s)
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
	case s.Packed != "":
		if s.History, err = s.Packed.unpack(); err != nil {
			return state{}, fmt.Errorf("%w: its packed history: %w", ErrDamagedSave, err)
		}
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
