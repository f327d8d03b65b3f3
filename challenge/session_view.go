package challenge

import (
	"cmp"
	"slices"
)

// View describes the screen now.
func (s *Session) View() View {
	info, tier := s.about()
	scene := s.scene()
	play := &PlayView{
		Scene: scene, Tier: tier.ID, TierLabel: tier.Label,
		Waiting: s.due && !s.job.failed || len(s.unseen) > 0, ForfeitPending: s.forfeitPending, Practice: s.practice(),
	}
	if s.showsResult() {
		play.End = s.endView(info.Story, tier)
		if s.record.Result == Forfeit && s.stepsBack == 0 {
			play.Turn, play.Status, play.Tone = "", "You resigned", Bad
		}
	} else {
		s.addInteraction(play)
	}
	return View{
		Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent,
		Play: play, Notice: s.notice, Controls: s.controls(len(scene.Grid.Cells) > 0),
	}
}

// scene is the game's scene, wound back and turned as the player asked.
func (s *Session) scene() Scene {
	game := s.game
	if back := s.stepsBack + len(s.unseen); back > 0 {
		if earlier, err := s.gameAfter(len(s.line) - back); err == nil {
			game = earlier
		}
	}
	scene := game.Scene()
	if s.stepsBack > 0 {
		scene.Status, scene.Tone = "Looking back", Neutral
	}
	if s.flipped {
		scene.Grid.Flip()
	}
	return scene
}

func (s *Session) cursorIn(scene Scene) CellID {
	for _, cell := range []CellID{s.cursor, scene.Focus} {
		if scene.Grid.index(cell) >= 0 {
			return cell
		}
	}
	if len(scene.Grid.Cells) == 0 {
		return ""
	}
	return scene.Grid.Cells[0].ID
}

func (s *Session) addInteraction(play *PlayView) {
	play.Cursor = s.cursorIn(play.Scene)
	play.Grid.Mark(Selected, s.selected)
	for _, action := range s.Actions() {
		switch {
		case action.To == "":
			play.Buttons = append(play.Buttons, action)
		case s.selected != "" && action.From == s.selected:
			play.Grid.Mark(Target, action.To)
		}
	}
	if s.hint != nil {
		play.Hint = s.hintText()
		play.Grid.Mark(Suggested, s.hint.From, s.hint.To)
	}
	switch {
	case s.forfeitPending:
		play.Status, play.Tone = "Forfeit this game?", Urgent
	case s.dialog != nil:
		play.Dialog = &DialogView{slices.Clone(s.dialog.Choices), s.dialog.Selected}
		play.Status, play.Tone = "Choose one", Neutral
	case s.selected != "" && play.Tone != Urgent: // "Check!" matters more
		play.Status, play.Tone = "Select destination", Neutral
	}
}

func (s *Session) hintText() string { return "Suggest: " + cmp.Or(s.hint.Label, s.hint.Text) }

func (s *Session) endView(story Story, tier Tier) *EndView {
	outcome := s.outcome()
	ending := story.ending(outcome.Result, s.game.Scene().Facts)
	end := &EndView{
		Result: outcome.Result, Reason: outcome.Reason, Title: ending.Title,
		Lines:  slices.DeleteFunc([]string{outcome.Summary, ending.Text}, func(l string) bool { return l == "" }),
		Reward: s.reward(tier).String(),
		Step:   len(s.line) - s.stepsBack, Steps: len(s.line),
	}
	if end.Title == "" && s.keepsResult {
		end.Title = "RESIGNED" // the story has no overlay for a forfeit, but this one is on screen
	}
	switch {
	case outcome.Result == Loss || outcome.Result == Forfeit:
		end.Reward = "No penalty incurred."
	case s.practice():
		end.Reward = "Practice game: no reward."
	}
	return end
}

func (s *Session) controls(hasGrid bool) []Prompt {
	var flip []Prompt
	if hasGrid {
		flip = prompts("Flip", Flip)
	}
	switch {
	case len(s.unseen) > 0:
		return append(prompts("Skip", Cancel), flip...)
	case s.over():
		var list []Prompt
		if s.dismissable() {
			list = prompts("Continue", Other)
		}
		return slices.Concat(list, prompts("Step", Left, Right), flip)
	case s.forfeitPending:
		return []Prompt{{Control: Cancel, Label: "Forfeit"}, {Control: Other, Label: "Keep playing"}}
	case s.dialog != nil:
		return append(prompts("Choose", Left, Right), Prompt{Control: Confirm, Label: "Confirm"}, Prompt{Control: Cancel, Label: "Cancel"})
	}
	list := prompts("Move", Up, Down, Left, Right)
	switch {
	case s.due:
		list = append(list, Prompt{Control: Cancel, Label: "Forfeit"})
	case s.selected != "":
		list = append(list, Prompt{Control: Confirm, Label: "Confirm"}, Prompt{Control: Cancel, Label: "Cancel"}, Prompt{Control: Typed, Label: "Type a move"})
	default:
		list = append(list, Prompt{Control: Confirm, Label: "Select"}, Prompt{Control: Cancel, Label: "Forfeit"}, Prompt{Control: Typed, Label: "Type a move"})
	}
	// The player must know the price before asking.
	price := ""
	if s.record.Ticket.Assistance == CostlyHelp && !s.practice() {
		price = " (no reward)"
	}
	if s.admit(hintAction) == nil {
		list = append(list, Prompt{Control: Hint, Label: "Hint" + price})
	}
	if s.admit(undoAction) == nil {
		list = append(list, Prompt{Control: Undo, Label: "Undo" + price})
	}
	return slices.Concat(list, flip, prompts("Resign", Resign))
}
