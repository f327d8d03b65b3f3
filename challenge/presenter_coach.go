package challenge

import (
	"fmt"
	"slices"
)

// coaching is what a [Coach] has on this screen, until the next action.
type coaching struct {
	inspected CellID   // a piece that is not the player's
	doubted   []string // the actions that it has asked about, the latest last
	asking    bool
}

func (p *Presenter) coach() (Coach, bool) { return GameAs[Coach](p.table.game.Game) }

// coached returns the screen's coaching for a change. Most screens never have any.
func (p *Presenter) coached() *coaching {
	if p.coaching == nil {
		p.coaching = &coaching{}
	}
	return p.coaching
}

func (p *Presenter) inDoubt() bool { return p.coaching != nil && p.coaching.asking }

// play makes the player's action, unless the coach asks about it first, which it does once.
func (p *Presenter) play(action string) error {
	if isGrant(action) {
		return fmt.Errorf("%w: only the host can grant help", ErrIllegalAction)
	}
	coach, ok := p.coach()
	if !ok || p.coaching != nil && slices.Contains(p.coaching.doubted, action) || coach.Doubt(action).Sentence.ID == "" {
		return p.table.perform(action)
	}
	c := p.coached()
	c.doubted, c.asking, p.dialog, p.held = append(c.doubted, action), true, nil, grip{}
	return nil
}

// inspect has the coach describe a piece that the player cannot move.
func (p *Presenter) inspect(cell CellID) {
	if coach, ok := p.coach(); ok && coach.Describe(cell).Sentence.ID != "" {
		p.coached().inspected = cell
	}
}

// dismissCoach takes away what the coach has shown, and returns the action that it was asking about, if any.
func (p *Presenter) dismissCoach() (doubted string) {
	if c := p.coaching; c != nil {
		if c.asking {
			doubted = c.doubted[len(c.doubted)-1]
		}
		p.coaching = &coaching{doubted: c.doubted} // a refused input brings the old one back
	}
	return doubted
}

func (p *Presenter) addCoaching(play *PlayView) {
	coach, ok := p.coach()
	if !ok {
		return
	}
	switch c := p.coaching; {
	case p.inDoubt():
		advice := coach.Doubt(c.doubted[len(c.doubted)-1])
		play.Question = &Question{Text: p.say(Message{ID: "coach.question", Text: "Are you sure?"}), Price: p.say(advice.Sentence), AboutBoard: true}
		play.Status, play.Tone = play.Question.Text, Urgent
		for i := range play.Grid.Cells { // so that only the reason stands out
			play.Grid.Cells[i].Marks = slices.DeleteFunc(play.Grid.Cells[i].Marks, func(mark Mark) bool { return mark == Target || mark == Danger })
		}
		play.Grid.Mark(Danger, advice.Cells...)
	case c != nil && c.inspected != "":
		advice := coach.Describe(c.inspected)
		play.Hint = p.say(advice.Sentence)
		play.Grid.Mark(Selected, c.inspected)
		play.Grid.Mark(Danger, advice.Cells...)
	case p.selected != "" && play.Hint == "":
		play.Hint = p.say(coach.Describe(p.selected).Sentence)
	}
}

var (
	playAnywayLabel = Message{ID: "coach.play-anyway", Text: "Play it anyway"}
	thinkAgainLabel = Message{ID: "coach.think-again", Text: "Think again"}
)
