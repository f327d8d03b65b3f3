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

	Rating       challenge.Rating `json:"rating,omitempty"` // of an adaptive opponent
	Turning      bool             `json:"turning,omitempty"`
	DrawOffers   bool             `json:"drawOffers,omitempty"`
	NeverResigns bool             `json:"neverResigns,omitempty"`
}

// A dealtMatch is a setup, read and checked.
type dealtMatch struct {
	matchTerms
	start  board.Position
	rating challenge.Rating
}

// matchTerms are what a match keeps of its setup.
type matchTerms struct {
	player                                        board.Color // at the bottom of the board
	twoPlayers, turning, drawOffers, neverResigns bool
}

func readSetup(setup challenge.Setup) (dealt dealtMatch, err error) {
	var data setupData
	if err := json.Unmarshal(setup.Data, &data); err != nil {
		return dealt, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	variant, err := board.ParseVariant(data.Variant)
	if err == nil {
		dealt.start, err = board.ParseFEN(variant, data.FEN)
	}
	if err != nil {
		return dealt, fmt.Errorf("%w: %w", challenge.ErrBadSetup, err)
	}
	player, ok := parseColor(data.Player)
	if !ok {
		return dealt, fmt.Errorf("%w: no color %.40q", challenge.ErrBadSetup, data.Player)
	}
	dealt.rating = data.Rating
	dealt.matchTerms = matchTerms{
		player: player, twoPlayers: len(setup.Players) > 0,
		turning: data.Turning, drawOffers: data.DrawOffers, neverResigns: data.NeverResigns,
	}
	return dealt, nil
}
