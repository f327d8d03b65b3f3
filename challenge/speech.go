package challenge

import (
	"fmt"
	"slices"
)

// An Occasion is a moment at which a character may speak.
type Occasion string

// The occasions, from the character's side.
const (
	OnGreeting      Occasion = "greeting"
	OnCapture       Occasion = "capture"  // it takes a piece
	OnCaptured      Occasion = "captured" // it loses one
	OnCheck         Occasion = "check"    // it gives check
	OnOwnBlunder    Occasion = "own-blunder"
	OnPlayerBlunder Occasion = "player-blunder"
	OnWin           Occasion = "win" // it wins, or the player gives up
	OnLoss          Occasion = "loss"
	OnDraw          Occasion = "draw"
)

var occasions = []Occasion{OnGreeting, OnCapture, OnCaptured, OnCheck, OnOwnBlunder, OnPlayerBlunder, OnWin, OnLoss, OnDraw}

// A Remark is a line that a character has said. A record keeps them, so that none comes again after loading.
type Remark struct {
	Occasion Occasion `json:"occasion"`
	Line     int      `json:"line"`    // index into the tier's lines for the occasion
	Actions  int      `json:"actions"` // how many the record had then

	_ [0]func()
}

// These keep a character from chattering. They count the actions of both sides.
const (
	silenceBeforeRemark  = 8
	silenceBeforeBlunder = 3
	remarkStaysFor       = 4
)

// line is one of a character's lines as a message. It is empty if the tier no longer has it.
func (i Info) line(tier Tier, occasion Occasion, n int) Message {
	if n < 0 || n >= len(tier.Lines[occasion]) {
		return Message{}
	}
	return i.message(fmt.Sprintf("tier.%s.%s.%d", tier.ID, occasion, n+1), tier.Lines[occasion][n])
}

// remarkOn lets the character react to a move: to a blunder first, then to a check, then to a capture.
func (s *Session) remarkOn(move Event) {
	silence := len(s.record.Actions)
	if last := len(s.record.Remarks) - 1; last >= 0 {
		silence -= s.record.Remarks[last].Actions
	}
	own := move.By == Opponent
	var fitting []Occasion
	if move.Has(BlunderTag) && silence >= silenceBeforeBlunder {
		fitting = append(fitting, map[bool]Occasion{true: OnOwnBlunder, false: OnPlayerBlunder}[own])
	}
	if silence >= silenceBeforeRemark {
		if move.Has(CheckTag) && own {
			fitting = append(fitting, OnCheck)
		}
		if move.Has(CaptureTag) {
			fitting = append(fitting, map[bool]Occasion{true: OnCapture, false: OnCaptured}[own])
		}
	}
	for _, occasion := range fitting {
		if s.speak(occasion) {
			return
		}
	}
}

// speak says a line for the occasion, if the character has one left.
func (s *Session) speak(occasion Occasion) bool {
	if s.record.Opponent == "" {
		return false
	}
	info, tier := s.about()
	for _, n := range s.record.Ticket.Seed.Derive("speech "+string(occasion), 0).Rand().Perm(len(tier.Lines[occasion])) {
		if !slices.ContainsFunc(s.record.Remarks, func(r Remark) bool { return r.Occasion == occasion && r.Line == n }) {
			s.record.Remarks = append(s.record.Remarks, Remark{Occasion: occasion, Line: n, Actions: len(s.record.Actions)})
			line := info.line(tier, occasion, n)
			s.emit(Event{Kind: Said, By: Opponent, MessageID: line.ID, Text: line.Text}) // translated as it leaves
			return true
		}
	}
	return false
}

// speech is what the character is saying now.
func (s *Session) speech(info Info, tier Tier) string {
	last := len(s.record.Remarks) - 1
	if last < 0 || s.turnsBack > 0 {
		return ""
	}
	remark := s.record.Remarks[last]
	age := len(s.record.Actions) - remark.Actions
	if age >= remarkStaysFor || s.showsResult() && age > 0 {
		return ""
	}
	return Printable(s.say(info.line(tier, remark.Occasion, remark.Line)))
}
