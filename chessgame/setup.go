package chessgame

import (
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// setupData is saved in records.
type setupData struct {
	Variant string `json:"variant"`
	FEN     string `json:"fen"`
	Player  string `json:"player"`
	// Staged says that the FEN gives the board. The Goal is as [board.ParseGoal] reads it.
	Staged bool   `json:"staged,omitempty"`
	Goal   string `json:"goal,omitempty"`

	Rules    rules        `json:"rules,omitempty"`
	Opponent opponentData `json:"opponent,omitzero"`

	Rating       challenge.Rating `json:"rating,omitempty"` // of an adaptive opponent
	Turning      bool             `json:"turning,omitempty"`
	DrawOffers   bool             `json:"drawOffers,omitempty"`
	NeverResigns bool             `json:"neverResigns,omitempty"`
	Coached      bool             `json:"coached,omitempty"`
}

// A dealtMatch is a setup, read and checked.
type dealtMatch struct {
	matchTerms
	start    board.Position
	rating   challenge.Rating
	opponent opponentData
}

// matchTerms are what a match keeps of its setup.
type matchTerms struct {
	rules                             rules
	player                            board.Color // at the bottom of the board
	people                            [2]bool     // by colour: whether a person has that seat
	turning, drawOffers, neverResigns bool
	staged, coached                   bool
}

func (t matchTerms) betweenPeople() bool { return t.people[board.White] && t.people[board.Black] }

func readSetup(setup challenge.Setup) (dealt dealtMatch, err error) {
	var data setupData
	if err := json.Unmarshal(setup.Data, &data); err != nil {
		return dealt, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	if data.Rules != earlyRules && data.Rules != currentRules {
		return dealt, fmt.Errorf("%w: its rules are %w", challenge.ErrBadSetup, challenge.ErrNewerFormat)
	}
	if _, err := data.Opponent.check(); err != nil {
		return dealt, fmt.Errorf("%w: its opponent %w", challenge.ErrBadSetup, err)
	}
	player, ok := parseColor(data.Player)
	if !ok {
		return dealt, fmt.Errorf("%w: no color %.40q", challenge.ErrBadSetup, data.Player)
	}
	if dealt.start, err = data.start(); err != nil {
		return dealt, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	dealt.rating, dealt.opponent = data.Rating, data.Opponent
	dealt.matchTerms = matchTerms{
		rules: data.Rules, player: player, staged: data.Staged, coached: data.Coached,
		turning: data.Turning, drawOffers: data.DrawOffers, neverResigns: data.NeverResigns,
	}
	dealt.people[player], dealt.people[player.Other()] = true, len(setup.Players) > 0
	return dealt, nil
}

func (data setupData) start() (board.Position, error) {
	variant, err := board.ParseVariant(data.Variant)
	if err != nil {
		return board.Position{}, err
	}
	if !data.Staged {
		return board.ParseFEN(variant, data.FEN)
	}
	var goal board.Goal
	if data.Goal != "" {
		if goal, err = board.ParseGoal(data.Goal); err != nil {
			return board.Position{}, err
		}
	}
	return board.Stage(variant, data.FEN, goal)
}
