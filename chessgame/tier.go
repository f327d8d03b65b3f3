package chessgame

import (
	"errors"
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// A Tier is an opponent: its label and rewards, perhaps its portrait and lines, and how it plays.
type Tier struct {
	challenge.Tier
	// Seat says who plays. Left empty, it is the Engine if there is one, else the Level if there is
	// one, and else a person.
	Seat Seat `json:"seat,omitempty"`
	// Level is how far our engine looks ahead and how often it errs, where it has the seat.
	Level engine.Level `json:"level,omitzero"`
	// Style sets a person apart from others of that rating.
	Style human.Style `json:"style,omitzero"`
	// Pace scales the pauses before its moves, in percent. Zero means 100.
	Pace engine.Percent `json:"pace,omitempty"`

	// Variant names the board and its rules: "chess", "microchess", "gardner", "los-alamos", "chess960",
	// "king-of-the-hill" or "three-check". Left empty, it is the game's own.
	Variant string `json:"variant,omitempty"`
	// Position is the FEN to start from. Its rows give the board, from 3×3 to 8×8, with * for a wall.
	Position string `json:"position,omitempty"`
	// Side is the player's colour. With a Position or a Goal, it is otherwise the side to move.
	Side challenge.Side `json:"side,omitempty"`
	Goal Goal           `json:"goal,omitzero"`
	// Coach gives the player a coach in every game of the tier, which still pays.
	Coach bool `json:"coach,omitempty"`
	// Clock puts every game of the tier on that clock, such as "3+2".
	Clock string `json:"clock,omitempty"`

	// Rounds makes the tier several games under one ticket, against the tiers named. The colours alternate.
	Rounds []challenge.TierID `json:"rounds,omitempty"`
	// Needed is how many of the rounds must be won. Without it, the higher score wins. A draw counts as half a win.
	Needed int `json:"needed,omitempty"`
	// Tournament makes the tier an all-play-all among the player and the tiers named.
	Tournament []challenge.TierID `json:"tournament,omitempty"`

	// Engine plays in an [EngineSeat]. The Level, or else a person of the Rating, stands in where it fails.
	// Its games are practice unless it has an EngineVersion. That is a promise that the same game
	// and seed always get the same move, so change it whenever they might not.
	Engine        engine.Engine `json:"-"`
	EngineVersion string        `json:"-"`
}

// A Seat says who plays the computer's side for a [Tier].
type Seat string

// The seats.
const (
	// PersonSeat plays like a person of the tier's Rating, and on the usual board in its Style.
	PersonSeat Seat = "person"
	// LevelSeat is our engine, weakened to the tier's Level. The Rating is then only a label.
	LevelSeat Seat = "level"
	// EngineSeat is the tier's own Engine.
	EngineSeat Seat = "engine"

	// usualSeat is that of the tiers from [Tiers]: a person, until a host gives them another way to play.
	usualSeat Seat = "usual"
)

// seatOf fills in a seat that the tier leaves open.
func (d *definition) seatOf(tier Tier) Seat {
	switch {
	case tier.Seat != "" && tier.Seat != usualSeat:
		return tier.Seat
	case tier.Engine != nil:
		return EngineSeat
	case tier.Rating == 0:
		return LevelSeat
	case tier.Level == engine.Level{}, tier.Seat == usualSeat && tier.keepsUsualLevel() && d.Evaluator == nil && d.onUsualBoard():
		return PersonSeat
	}
	return LevelSeat
}

// keepsUsualLevel reports whether a tier from [Tiers], which may have been renamed, has the Level that it came with.
func (t Tier) keepsUsualLevel() bool {
	usual := Tiers()
	if i := slices.IndexFunc(usual, func(u Tier) bool { return u.ID == t.ID }); i >= 0 {
		return usual[i].Level == t.Level
	}
	return slices.ContainsFunc(usual, func(u Tier) bool { return u.Level == t.Level })
}

func (d *definition) onUsualBoard() bool {
	return len(d.Starts) > 0 && d.Starts[0].Position.Variant().Orthodox()
}

// A seatedTier is a tier whose seat is filled in, and whose board is set.
type seatedTier struct {
	Tier
	encounter
	opponent    opponentData
	fingerprint string
	rounds      []seatedTier // of a series, in the order in which the player meets them
	// mistake says why the tier cannot be played, and mistakenKey where that lies.
	mistake     error
	mistakenKey string
}

func (d *definition) seat(tier Tier) seatedTier {
	standIn := tier
	if tier.Seat = d.seatOf(tier); tier.Seat != EngineSeat {
		tier.Engine, tier.EngineVersion = nil, ""
	} else if standIn.Engine = nil; standIn.Seat == EngineSeat {
		standIn.Seat = ""
	}
	opponent := opponentData{Pace: tier.Pace, Engine: tier.EngineVersion}
	if d.seatOf(standIn) == PersonSeat {
		opponent.Person = personData{Rating: tier.Rating, Attack: tier.Style.Attack, Trades: tier.Style.Trades, Opening: tier.Style.Opening}
		if d.model != nil {
			opponent.Person.Model = d.model.Version()
		}
	} else {
		opponent.Level = levelData(tier.Level)
	}
	seated := seatedTier{Tier: tier, opponent: opponent}
	key, err := checkSeat(tier)
	if err == nil {
		key, err = opponent.check()
	}
	if err != nil {
		err = fmt.Errorf("tier %.40q %w", tier.ID, err)
	} else if seated.encounter, key, err = d.stage(tier); err != nil {
		err = fmt.Errorf("tier %.40q: %w", tier.ID, err)
	}
	seated.mistake, seated.mistakenKey = err, key
	return seated
}

// checkSeat refuses a tier that cannot play, or not as its settings could have been meant, and names the key at fault.
func checkSeat(tier Tier) (key string, err error) {
	switch hasLevel := tier.Level != (engine.Level{}); {
	case tier.Needed != 0:
		return "needed", errors.New(`has no "rounds" to win`)
	case len(tier.Prizes) > 0:
		return "prizes", errors.New(`has prizes, but no "tournament"`)
	case tier.Seat != PersonSeat && tier.Seat != LevelSeat && tier.Seat != EngineSeat:
		return "seat", fmt.Errorf("has the seat %.40q, which is not %s, %s or %s", tier.Seat, PersonSeat, LevelSeat, EngineSeat)
	case tier.Seat == EngineSeat && tier.Engine == nil:
		return "seat", errors.New("has no Engine to take its seat; only a host in Go can give it one")
	case tier.Seat == PersonSeat && tier.Rating == 0:
		return "rating", errors.New(`needs a "rating" to seat a person`)
	case tier.Seat != LevelSeat || tier.Level.Depth > 0:
		return "", nil
	case hasLevel:
		return "level.depth", errors.New(`needs a "depth" of 1 or more in its "level"`)
	case tier.Rating != 0:
		return "level", errors.New(`needs a "level" to take its seat`)
	}
	return "rating", errors.New(`needs a "rating" or a "level" to say how it plays, unless you meant novice, apprentice, journeyman or master`)
}
