package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// The codes that a server adds to those of package wire.
const (
	Unauthorized wire.Code = "unauthorized" // the token is missing, bad or expired
	Forbidden    wire.Code = "forbidden"    // the request is not the caller's to make
	TooMany      wire.Code = "too-many"     // a limit on requests, connections or duels
	Unavailable  wire.Code = "unavailable"  // the database failed: send the request again
	UnknownDuel  wire.Code = "unknown-duel"
)

// Codes lists them.
func Codes() []wire.Code {
	return []wire.Code{Unauthorized, Forbidden, TooMany, Unavailable, UnknownDuel}
}

func refusal(code wire.Code, format string, args ...any) error {
	return &wire.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A Reply is that of the protocol, with what a server adds. It never has a save.
type Reply struct {
	wire.Reply
	// Request repeats the ID of the request that this answers.
	Request string `json:"request,omitempty"`
	// Push says that this answers no request.
	Push bool `json:"push,omitempty"`
	// Token is a guest's, to open with next time.
	Token string `json:"token,omitempty"`
	// Code answers "invite".
	Code DuelCode `json:"code,omitempty"`
	// Duel comes with every view of a duel.
	Duel  *Duel  `json:"duel,omitempty"`
	Duels []Duel `json:"duels,omitzero"`
	// Payouts answers the studio's "payouts", the oldest first.
	Payouts []UnpaidPayout `json:"payouts,omitzero"`
}

// encode leaves out the seed, which conceal has set to zero, and which a ticket would write even then.
func (r Reply) encode() []byte {
	view := r.View
	r.Protocol, r.View = wire.Protocol, nil
	data, _ := json.Marshal(r) // it is plain data
	if r.Ticket != nil || r.Games != nil || r.History != nil {
		data = bytes.ReplaceAll(data, []byte(`,"seed":"0"`), nil)
	}
	if view == nil {
		return data
	}
	// The encoder would check the view's JSON all over again, which takes as long as writing it did.
	return slices.Concat(data[:len(data)-1], []byte(`,"view":`), view, []byte("}"))
}

// conceal cuts an answer down to what a player may know.
func (r *Reply) conceal() {
	public := func(t *challenge.Ticket) {
		if t != nil {
			*t = challenge.Ticket{ID: t.ID, Game: t.Game, Version: t.Version, Tier: t.Tier, Options: t.Options, Practice: t.Practice, Date: t.Date, Terms: t.Terms}
		}
	}
	full := r.Reply
	r.Reply = wire.Reply{
		Error: full.Error, Actions: full.Actions, Games: full.Games, Profile: full.Profile, History: full.History,
		Ticket: full.Ticket, File: full.File, Texts: full.Texts,
	}
	public(r.Ticket)
	for _, game := range r.Games {
		public(game.Unfinished)
	}
	for i := range r.History {
		public(&r.History[i].Ticket)
	}
}

// An UnpaidPayout is a reward that the studio owes a player, or a lost stake.
type UnpaidPayout struct {
	Player PlayerID `json:"player"`
	idle.Payout
}

// A DuelCode names a duel. Whoever knows it can take a free seat, or watch.
type DuelCode string

// A DuelState says how far a duel has come.
type DuelState string

// The states of a duel.
const (
	Waiting   DuelState = "waiting" // for someone to take the other seat
	Playing   DuelState = "playing"
	Over      DuelState = "over"
	CalledOff DuelState = "called-off" // given up or expired before both had moved, at no cost
)

// A Duel is a game between two people, as one of them or an onlooker knows it.
type Duel struct {
	Code  DuelCode         `json:"code"`
	Game  challenge.GameID `json:"game"`
	State DuelState        `json:"state"`
	Seat  challenge.Side   `json:"seat"`
	// Opponent is the name of whoever has the other seat, if they have one.
	Opponent string `json:"opponent,omitempty"`
	YourTurn bool   `json:"yourTurn,omitempty"`
	// Rematch is the side that has asked for one.
	Rematch challenge.Side `json:"rematch,omitempty"`
}

// An Envelope holds the keys that any request to a server may have.
type Envelope struct {
	Op wire.Op `json:"op"`
	// Request is an ID that this player never uses again. If the request comes twice within a day, it acts once.
	Request string `json:"request,omitempty"`
	// Player is whom a request of the studio's is about.
	Player PlayerID `json:"player,omitempty"`
}

// openRequest comes first on a connection.
type openRequest struct {
	Envelope
	// Token is the JWT from the studio, or a guest's. Without one, the reply makes a new guest.
	Token string `json:"token,omitempty"`
	// Language is the tag of one of our languages.
	Language string `json:"language,omitempty"`
	// Name is what a guest is called in duels. Any other player's is in their token.
	Name string `json:"name,omitempty"`
}

// inviteRequest makes a duel, and seats the player in it.
type inviteRequest struct {
	Envelope
	Game challenge.GameID `json:"game"`
	// Options are "variant", "clock" and "color". The studio may give any of the game's.
	Options challenge.Options `json:"options,omitempty"`
	// Stakes, from the studio, are what a "win", a "draw" and a "loss" bring to either player.
	Stakes map[challenge.Result]challenge.Reward `json:"stakes,omitempty"`
	// Opponent, from the studio, is the only player who may take the other seat.
	Opponent PlayerID `json:"opponent,omitempty"`
	// Name, from the studio, is what the player is called in this duel.
	Name string `json:"name,omitempty"`
}

// joinRequest takes the free seat of a duel, or goes back to one's own.
type joinRequest struct {
	Envelope
	Code DuelCode `json:"code"`
	// Name, from the studio, is what the player is called in this duel.
	Name string `json:"name,omitempty"`
}

// watchRequest shows a duel without taking a seat.
type watchRequest struct {
	Envelope
	Code DuelCode `json:"code"`
}

// payoutsRequest lists what is unpaid, across players unless it names one.
type payoutsRequest struct {
	Envelope
	// Limit is how many to list: 100 unless set, and at most 1,000.
	Limit int `json:"limit,omitempty"`
	// Skip passes over so many of the oldest.
	Skip int `json:"skip,omitempty"`
}

// Requests returns the ops that a server adds or changes, each with the struct that its request is read
// into, for a program that describes the protocol.
func Requests() map[wire.Op]reflect.Type {
	return map[wire.Op]reflect.Type{
		"open": reflect.TypeFor[openRequest](), "invite": reflect.TypeFor[inviteRequest](), "join": reflect.TypeFor[joinRequest](),
		"watch": reflect.TypeFor[watchRequest](), "rematch": reflect.TypeFor[Envelope](), "duels": reflect.TypeFor[Envelope](),
		"payouts": reflect.TypeFor[payoutsRequest](),
	}
}
