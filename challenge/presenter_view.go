package challenge

import (
	"cmp"
	"slices"
)

// View describes the screen now.
func (p *Presenter) View() View {
	p.catchUp()
	t := p.table
	info, tier := t.about()
	game := p.shownGame()
	_, waiting := t.wait()
	play := &PlayView{
		Scene: p.sceneOf(game), Tier: tier.ID, TierLabel: p.say(tier.label()),
		Waiting: waiting, Flipped: p.flipped, ForfeitPending: p.asking, Practice: t.practice(),
	}
	if _, daily := As[Rationed](t.def); daily && t.record.Ticket.Practice && t.record.Ticket.Date != "" {
		play.TierLabel = Printable(string(t.record.Ticket.Date)) // it need not be today's
	}
	p.addSeats(play, game, info, tier)
	if t.showsResult() {
		p.addEnd(play, info)
	} else {
		p.addInteraction(play)
	}
	play.Rows, play.Hint = scoreSheet(play), cmp.Or(play.Hint, play.Explanation)
	notice := MessageOf(cmp.Or(p.notice, t.warning))
	return View{
		Game: info.ID, Title: p.say(info.title()), Icon: Printable(info.Icon), Accent: info.Accent,
		Play: play, Controls: p.controls(play), Buttons: p.buttons(play),
		Notice: Printable(p.say(notice)), NoticeID: notice.ID,
	}
}

// shownGame is the game as it is on screen, which may be an earlier moment of it.
func (p *Presenter) shownGame() ableGame {
	t := p.table
	if back := p.turnsBack + len(t.unseen); back > 0 {
		if earlier, err := t.gameAfter(len(t.line) - back); err == nil {
			return earlier
		}
	}
	return t.game
}

func (p *Presenter) scene() Scene { return p.sceneOf(p.shownGame()) }

// sceneOf turns the game's scene as this screen shows it.
func (p *Presenter) sceneOf(game ableGame) Scene {
	scene := game.Scene()
	if p.turnsBack > 0 {
		scene.Status, scene.Tone = p.say(Message{ID: "status.looking-back", Text: "Looking back"}), Neutral
	}
	if p.turned(game) {
		scene.Grid.Flip()
	}
	return scene
}

// turned reports whether this screen has the other side at the bottom than the game has. A person
// with a screen of their own sits at its bottom, until they flip it.
func (p *Presenter) turned(game ableGame) bool {
	if game.duel == nil || p.seat == "" || p.seat == Onlooker {
		return p.flipped
	}
	bottom, _ := game.duel.Sides()
	return p.flipped == (bottom == p.seat)
}

func (p *Presenter) cursorIn(scene Scene) CellID {
	for _, cell := range []CellID{p.cursor, scene.Focus} {
		if scene.Grid.index(cell) >= 0 {
			return cell
		}
	}
	if len(scene.Grid.Cells) == 0 {
		return ""
	}
	return scene.Grid.Cells[0].ID
}

func (p *Presenter) addInteraction(play *PlayView) {
	t, seat := p.table, p.own()
	play.Cursor, play.Held = p.cursorIn(play.Scene), p.held.cell
	play.Grid.Mark(Selected, p.selected)
	if p.premove != nil {
		play.Grid.Mark(Premove, p.premove.from, p.premove.to)
	}
	if p.premove != nil && p.premove.typed != "" {
		play.Hint = Printable(p.say(Message{ID: "hint.premove", Text: "Your next move: {move}"}.With("move", quoted(p.premove.typed))))
	}
	for _, action := range t.actionsOf(seat) {
		switch {
		case action.To == "":
			play.Buttons = append(play.Buttons, action)
		case p.selected != "" && action.From == p.selected:
			play.Grid.Mark(Target, action.To)
		}
	}
	if t.hint != nil && t.hasTurn(seat) {
		play.Hint = p.say(t.hintLine())
		if play.Grid.Mark(Suggested, t.hint.From); !t.halfHint() {
			play.Grid.Mark(Suggested, t.hint.To)
		}
	}
	if t.terms.staked {
		play.Stake = p.say(stakeLine(t.terms.whole()))
	}
	switch p.addCoaching(play); {
	case p.guidePage > 0:
		play.Question = p.guideQuestion()
	case p.asking:
		play.Question = p.questionOfGivingUp()
		play.Status, play.Tone = play.Question.Text, Urgent
	case p.dialog != nil:
		play.Dialog = &DialogView{Choices: p.actionsTo(p.dialog.to, seat), Selected: p.dialog.choice}
		play.Status, play.Tone = p.say(Message{ID: "status.choose", Text: "Choose one"}), Neutral
	case p.selected != "" && !play.Waiting && play.Tone != Urgent: // "Check!" matters more
		play.Status, play.Tone = p.say(Message{ID: "status.destination", Text: "Select destination"}), Neutral
	}
}

func (p *Presenter) questionOfGivingUp() *Question {
	t := p.table
	if t.inRound() {
		return &Question{
			Text:  p.say(Message{ID: "status.forfeit-round", Text: "Give up this round?"}),
			Price: p.say(Message{ID: "status.forfeit-round.price", Text: "It counts as a lost game."}),
		}
	}
	if t.isOnlyLeft() {
		return &Question{
			Text:  p.say(Message{ID: "status.leave", Text: "Leave for now?"}),
			Price: p.say(Message{ID: "status.leave.price", Text: "You can begin it again any time."}),
		}
	}
	text := Message{ID: "status.forfeit", Text: "Forfeit this game?"}
	if t.betweenRounds() {
		text = Message{ID: "status.forfeit-series", Text: "Forfeit all the remaining rounds?"}
	}
	if t.pays(Forfeit).negative() {
		text = Message{ID: "status.forfeit-stake", Text: "Forfeit and lose your stake?"}
	}
	return &Question{Text: p.say(text), Price: p.say(p.PriceOfLeaving())}
}

// PriceOfLeaving says what giving up would cost now. It is empty between two people.
func (p *Presenter) PriceOfLeaving() Message {
	t := p.table
	if t.betweenPeople() {
		return Message{}
	}
	return lossLine(t.pays(Forfeit), len(t.trials()) > 0 && !t.helped) // help has cost its rating already
}

func (p *Presenter) addEnd(play *PlayView, info Info) {
	t := p.table
	outcome, ending, receipt := t.outcome(), t.ending(info), t.record.Receipt
	end := &EndView{
		Result: outcome.Result, Reason: outcome.Reason, Winner: outcome.Winner, Title: ending.Title,
		Lines:  slices.DeleteFunc([]string{outcome.Summary, ending.Text, p.say(receipt.RatingLine())}, func(l string) bool { return l == "" }),
		Reward: p.say(p.rewardLine()), Rating: p.say(receipt.RatingLine()), Step: p.shownStep(), Steps: t.stepsIn(t.line),
	}
	if end.Title == "" && t.needsResultTitle() {
		if end.Title = p.say(resultTitles[outcome.Result]); outcome.Result == Forfeit && t.isOnlyLeft() {
			end.Title = p.say(Message{ID: "ending.left", Text: "ANOTHER TIME"})
		}
	}
	play.End = end
	p.addReview(play)
	switch {
	case p.turnsBack > 0:
		play.Moves = t.game.Scene().Moves
	case t.imposed != "":
		play.Turn, play.Mover, play.Status, play.Tone = "", "", p.say(p.imposedStatus()), Bad
	}
}

// rewardLine says so if the game has brought nothing.
func (p *Presenter) rewardLine() Message {
	t := p.table
	line, lost := t.record.Receipt.RewardLine(t.reward()), t.record.Result == Loss || t.record.Result == Forfeit
	switch {
	case line.ID != "" || t.betweenPeople():
	case lost && len(t.trials()) > 0:
		return Message{ID: "end.only-rating", Text: "Only your rating was at stake."}
	case lost:
		return Message{ID: "end.no-penalty", Text: "No penalty incurred."}
	case t.practice():
		return Message{ID: "end.practice", Text: "Practice game: no reward."}
	}
	return line
}

func (p *Presenter) imposedStatus() Message {
	switch t := p.table; {
	case t.imposed == Timeout:
		return Message{ID: "status.timeout", Text: "Out of time"}
	case t.outOfTurn:
		return t.resigns(t.mover().other())
	case t.betweenPeople():
		return t.resigns(t.mover())
	case t.isOnlyLeft():
		return Message{ID: "status.left", Text: "You have left"}
	}
	return Message{ID: "status.resigned", Text: "You resigned"}
}
