package challenge

import (
	"fmt"
	"slices"
)

// A Cue is an occasion for a character to speak.
type Cue string

// The cues, from the character's side.
const (
	OnGreeting      Cue = "greeting"
	OnCapture       Cue = "capture"  // it takes a piece
	OnCaptured      Cue = "captured" // it loses one
	OnCheck         Cue = "check"    // it gives check
	OnOwnBlunder    Cue = "own-blunder"
	OnPlayerBlunder Cue = "player-blunder"
	OnWin           Cue = "win" // it wins, or the player gives up
	OnLoss          Cue = "loss"
	OnDraw          Cue = "draw"
)

var cues = []Cue{OnGreeting, OnCapture, OnCaptured, OnCheck, OnOwnBlunder, OnPlayerBlunder, OnWin, OnLoss, OnDraw}

// A Remark is a line that a character has said. A record keeps them, so that none comes again after loading.
type Remark struct {
	Cue     Cue `json:"cue"`
	Line    int `json:"line"`    // index into the tier's lines for the cue
	Actions int `json:"actions"` // how many the record had then

	_ struct{}
}

// These keep a character from chattering. They count the actions of both sides.
const (
	silenceBeforeRemark  = 8
	silenceBeforeBlunder = 3
	remarkStaysFor       = 4
)

// line is one of a character's lines as a message. It is empty if the tier no longer has it.
func (i Info) line(tier Tier, cue Cue, n int) Message {
	if n < 0 || n >= len(tier.Lines[cue]) {
		return Message{}
	}
	return i.message(fmt.Sprintf("tier.%s.%s.%d", tier.ID, cue, n+1), tier.Lines[cue][n])
}

// remarkOn lets the character react to a move: to a blunder first, then to a check, then to a capture.
func (s *Session) remarkOn(move Event) {
	silence := len(s.record.Actions)
	if last := len(s.record.Remarks) - 1; last >= 0 {
		silence -= s.record.Remarks[last].Actions
	}
	own := move.By == Opponent
	var fitting []Cue
	if move.Has(BlunderTag) && silence >= silenceBeforeBlunder {
		fitting = append(fitting, map[bool]Cue{true: OnOwnBlunder, false: OnPlayerBlunder}[own])
	}
	if silence >= silenceBeforeRemark {
		if move.Has(CheckTag) && own {
			fitting = append(fitting, OnCheck)
		}
		if move.Has(CaptureTag) {
			fitting = append(fitting, map[bool]Cue{true: OnCapture, false: OnCaptured}[own])
		}
	}
	for _, cue := range fitting {
		if s.speak(cue) {
			return
		}
	}
}

// speak says a line for the cue, if the character has one left.
func (s *Session) speak(cue Cue) bool {
	if s.record.Opponent == "" {
		return false
	}
	info, tier := s.about()
	for _, n := range s.record.Ticket.Seed.Derive("speech "+string(cue), 0).Rand().Perm(len(tier.Lines[cue])) {
		if !slices.ContainsFunc(s.record.Remarks, func(r Remark) bool { return r.Cue == cue && r.Line == n }) {
			s.record.Remarks = append(s.record.Remarks, Remark{Cue: cue, Line: n, Actions: len(s.record.Actions)})
			line := info.line(tier, cue, n)
			s.emit(Event{Kind: Said, By: Opponent, MessageID: line.ID, Text: line.Text}) // translated as it leaves
			return true
		}
	}
	return false
}

// speech is what the character is saying now.
func (s *Session) speech(info Info, tier Tier) string {
	last := len(s.record.Remarks) - 1
	if last < 0 || s.stepsBack > 0 {
		return ""
	}
	remark := s.record.Remarks[last]
	age := len(s.record.Actions) - remark.Actions
	if age >= remarkStaysFor || s.showsResult() && age > 0 {
		return ""
	}
	return Printable(s.say(info.line(tier, remark.Cue, remark.Line)))
}
