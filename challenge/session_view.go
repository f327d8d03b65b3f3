package challenge

import (
	"cmp"
	"slices"
)

// View describes the screen now.
func (s *Session) View() View {
	info, tier := s.about()
	game := s.shownGame()
	scene := s.sceneOf(game)
	_, waiting := s.Wait()
	play := &PlayView{
		Scene: scene, Tier: tier.ID, TierLabel: s.say(tier.label()),
		Waiting: waiting, Flipped: s.flipped, ForfeitPending: s.forfeitPending, Practice: s.practice(),
	}
	s.addSeats(play, game, info, tier)
	if s.showsResult() {
		play.End = s.endView(info, tier)
		s.addReview(play)
		if s.turnsBack > 0 {
			play.Moves = s.game.Scene().Moves
		}
		if s.imposed != "" && s.turnsBack == 0 {
			play.Turn, play.Mover, play.Status, play.Tone = "", "", s.say(s.imposedStatus()), Bad
		}
	} else {
		s.addInteraction(play)
	}
	view := View{
		Game: info.ID, Title: s.say(info.title()), Icon: info.Icon, Accent: info.Accent,
		Play: play, Controls: s.controls(len(scene.Grid.Cells) > 0),
	}
	notice := MessageOf(s.notice)
	view.Notice, view.NoticeID = Printable(s.say(notice)), notice.ID
	return view
}

func (s *Session) imposedStatus() Message {
	switch {
	case s.imposed == Timeout:
		return Message{ID: "status.timeout", Text: "Out of time"}
	case s.twoPlayers():
		return Message{ID: "status.player-resigned", Text: "{name} resigns"}.With("name", s.nameOf(s.mover()))
	}
	return Message{ID: "status.resigned", Text: "You resigned"}
}

// shownGame is the game as it is on screen, which may be an earlier moment of it.
func (s *Session) shownGame() Game {
	if back := s.turnsBack + len(s.unseen); back > 0 {
		if earlier, err := s.gameAfter(len(s.line) - back); err == nil {
			return earlier
		}
	}
	return s.game
}

func (s *Session) scene() Scene { return s.sceneOf(s.shownGame()) }

// sceneOf turns the game's scene as the player asked.
func (s *Session) sceneOf(game Game) Scene {
	scene := game.Scene()
	if s.turnsBack > 0 {
		scene.Status, scene.Tone = s.say(Message{ID: "status.looking-back", Text: "Looking back"}), Neutral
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
		play.Hint = s.say(s.hintLine())
		play.Grid.Mark(Suggested, s.hint.From, s.hint.To)
	}
	switch {
	case s.forfeitPending && s.staked():
		play.Status, play.Tone = s.say(Message{ID: "status.forfeit-stake", Text: "Forfeit and lose your stake?"}), Urgent
	case s.forfeitPending:
		play.Status, play.Tone = s.say(Message{ID: "status.forfeit", Text: "Forfeit this game?"}), Urgent
	case s.dialog != nil:
		play.Dialog = &DialogView{slices.Clone(s.dialog.Choices), s.dialog.Selected}
		play.Status, play.Tone = s.say(Message{ID: "status.choose", Text: "Choose one"}), Neutral
	case s.selected != "" && play.Tone != Urgent: // "Check!" matters more
		play.Status, play.Tone = s.say(Message{ID: "status.destination", Text: "Select destination"}), Neutral
	}
}

func (s *Session) hintLine() Message {
	return Message{ID: "hint.suggest", Text: "Suggest: {move}"}.With("move", Plain(cmp.Or(s.hint.Label, s.hint.Text)))
}

func (s *Session) endView(info Info, tier Tier) *EndView {
	outcome := s.outcome()
	ending := s.ending(info)
	end := &EndView{
		Result: outcome.Result, Reason: outcome.Reason, Winner: outcome.Winner, Title: ending.Title,
		Lines:  slices.DeleteFunc([]string{outcome.Summary, ending.Text}, func(l string) bool { return l == "" }),
		Reward: s.say(s.reward(tier).Message()),
		Step:   s.shownStep(), Steps: s.stepsIn(s.line),
	}
	if end.Title == "" && s.needsResultTitle() {
		end.Title = s.say(resultTitles[outcome.Result])
	}
	switch {
	case end.Reward != "" || s.twoPlayers():
	case outcome.Result == Loss || outcome.Result == Forfeit:
		end.Reward = s.say(Message{ID: "end.no-penalty", Text: "No penalty incurred."})
	case s.practice():
		end.Reward = s.say(Message{ID: "end.practice", Text: "Practice game: no reward."})
	}
	return end
}
