package challenge

import (
	"fmt"
	"slices"
)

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
func (t *table) remarkOn(move Event) {
	silence := len(t.record.Actions)
	if last := len(t.record.Remarks) - 1; last >= 0 {
		silence -= t.record.Remarks[last].Actions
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
		if t.speak(occasion) {
			return
		}
	}
}

// speak says a line for the occasion, if the character has one left.
func (t *table) speak(occasion Occasion) bool {
	if t.record.Opponent == "" {
		return false
	}
	info, own := t.about()
	tier, speaker := t.facing(t.game, info, own), t.game.round().Opponent
	for _, n := range t.record.Ticket.Seed.Derive("speech "+string(occasion), 0).Rand().Perm(len(tier.Lines[occasion])) {
		if !slices.ContainsFunc(t.record.Remarks, func(r Remark) bool { return r.Occasion == occasion && r.Line == n && r.Tier == speaker }) {
			t.record.Remarks = append(t.record.Remarks, Remark{Occasion: occasion, Line: n, Actions: len(t.record.Actions), Tier: speaker})
			line := info.line(tier, occasion, n)
			t.emit(Event{Kind: Said, By: Opponent, MessageID: line.ID, Text: line.Text}) // translated as it leaves
			return true
		}
	}
	return false
}

// speech is what the character is saying now, and why.
func (t *table) speech(info Info, tier Tier) (string, Occasion) {
	last := len(t.record.Remarks) - 1
	if last < 0 {
		return "", ""
	}
	remark := t.record.Remarks[last]
	age := len(t.record.Actions) - remark.Actions
	if t.betweenRounds() && remark.Occasion == lastWords[t.game.round().Result] {
		age = 0 // the other games of a tournament do not count
	}
	if age >= remarkStaysFor || t.showsResult() && age > 0 || remark.Tier != t.game.round().Opponent {
		return "", ""
	}
	return t.say(info.line(tier, remark.Occasion, remark.Line)), remark.Occasion
}

// lastWords are the occasions of the player's results.
var lastWords = map[Result]Occasion{Win: OnLoss, Loss: OnWin, Forfeit: OnWin, Draw: OnDraw}

// ending is the story of the result. A game's story is the same for a whole cast, so it gives way to a
// character who has a last word, or whom it would call by another name. Between two people it just names the winner.
func (t *table) ending(info Info) Ending {
	if !t.betweenPeople() {
		_, tier := t.about()
		lines := info.Story.endingOf(t.record.Result)
		ending := info.translatedEnding(t.record.Result, t.game.Scene().Facts, t.translator)
		if len(tier.Lines[lastWords[t.record.Result]]) > 0 || (t.record.Opponent != "" || tier.isNamed()) && info.Story.namesOpponent(lines.Text+lines.Log) {
			ending.Text, ending.Log = "", ""
		}
		if place := t.outcome().Place; place > 1 {
			title := placeTitle(place)
			return Ending{Title: t.say(title), Log: t.say(eventEnded.With("game", tier.label()).With("result", title))}
		}
		return ending
	}
	title := resultTitles[Draw]
	if winner := t.record.Winner; winner != "" {
		title = Message{ID: "ending.winner", Text: "{name} wins"}.With("name", t.record.Setup.PlayerName(winner))
	}
	return Ending{Title: t.say(title), Log: t.say(eventEnded.With("game", info.title()).With("result", title))}
}
