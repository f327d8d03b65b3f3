package challenge

import (
	"fmt"
	"time"
)

// addSeats shows who is playing, if there is more to say of them than the tier's label.
func (p *Presenter) addSeats(play *PlayView, game ableGame, info Info, tier Tier) {
	t := p.table
	tier = t.facing(game, info, tier)
	opponent := &Seat{Name: p.say(tier.label()), Rating: tier.Rating, Portrait: tier.Portrait}
	if p.turnsBack == 0 {
		opponent.Speech, opponent.Occasion = t.speech(info, tier)
	}
	if game.duel == nil {
		if tier.isCharacter() {
			play.Top = opponent
		}
		return
	}
	bottom, _ := game.duel.Sides()
	switch {
	case t.betweenPeople():
		named := func(side Side) *Seat { return &Seat{Name: p.say(t.record.Setup.PlayerName(side))} }
		play.Top, play.Bottom = named(bottom.other()), named(bottom)
		play.TierLabel, play.Practice = p.say(Message{ID: "seat.two-players", Text: "Two players"}), false
	case len(play.Grid.Cells) == 0 && game.series != nil:
		if opponent.Rating = 0; opponent.Portrait != "" || opponent.Speech != "" {
			play.Top = opponent
		}
		return
	case t.timed() || tier.isCharacter() || tier.Adaptive || game.series != nil:
		play.Top, play.Bottom = opponent, &Seat{Name: p.say(Message{ID: "seat.you", Text: "You"})}
	default:
		return
	}
	play.Top.Side, play.Top.Clock = bottom.other(), p.clockView(bottom.other())
	play.Bottom.Side, play.Bottom.Clock = bottom, p.clockView(bottom)
	if p.turned(game) {
		play.Top, play.Bottom = play.Bottom, play.Top
	}
}

func (p *Presenter) clockView(side Side) *ClockView {
	t := p.table
	if !t.timed() {
		return nil
	}
	left, itsTurn := t.clocks[len(t.line)-p.turnsBack].of(side).Duration(), side == t.mover() && p.turnsBack == 0
	if itsTurn {
		left -= t.spent()
	}
	return &ClockView{Text: ClockText(left), Left: millis(left), Running: itsTurn && !t.over() && t.clockRuns(), Low: t.isLow(left)}
}

// ClockText is the Text of a [ClockView], for a server's client, which counts the time down itself.
func ClockText(left time.Duration) string {
	seconds := wholeSeconds(left)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
