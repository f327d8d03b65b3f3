package pixelui

import (
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// An archive is a [Source] that keeps finished games.
type archive interface {
	History() []challenge.Record
	OpenPast(challenge.TicketID) error
	Games() []challenge.Offer
}

// showHistory is the control of the history's button. It never reaches the source.
const showHistory challenge.Control = "history"

var (
	backLabel    = challenge.Message{ID: "control.back", Text: "Back"}
	resultLabels = map[challenge.Result]challenge.Message{
		challenge.Win: {ID: "page.result.win", Text: "Won"}, challenge.Loss: {ID: "page.result.loss", Text: "Lost"},
		challenge.Draw: {ID: "page.result.draw", Text: "Drawn"}, challenge.Forfeit: {ID: "page.result.forfeit", Text: "Resigned"},
	}
)

// past is the finished games of the challenge whose menu is open, the latest first.
type past struct {
	game     challenge.GameID
	records  []challenge.Record
	open     bool
	selected int
	refusal  string
}

// followWithHistory adds a button to a challenge's menu, or puts the list in its place.
func (ui *UI) followWithHistory() {
	source, ok := ui.source.(archive)
	p, view := &ui.past, &ui.view
	if !ok || view.Detail == nil {
		*p = past{}
		return
	}
	if p.game != view.Game {
		*p = past{game: view.Game, records: slices.DeleteFunc(source.History(), func(r challenge.Record) bool { return r.Ticket.Game != view.Game })}
		slices.Reverse(p.records)
	}
	button := challenge.Button{ID: "history", Input: challenge.Press(showHistory), Enabled: true, Group: challenge.AnswerButtons}
	switch {
	case p.open:
		button.Label, button.Input = ui.say(backLabel), challenge.Press(challenge.Cancel)
		*view = challenge.View{
			Title: ui.say(challenge.Message{ID: "page.history.title", Text: "{game} history"}.With("game", challenge.Plain(view.Title))),
			List:  ui.pastGames(source.Games()), Buttons: []challenge.Button{button}, Notice: p.refusal,
			Controls: []challenge.Prompt{
				{Control: challenge.Confirm, Label: ui.say(challenge.Message{ID: "control.open", Text: "Open"})}, {Control: challenge.Cancel, Label: button.Label},
			},
		}
	case len(p.records) > 0:
		button.Label = ui.say(challenge.Message{ID: "page.history", Text: "History"})
		view.Buttons = slices.Insert(slices.Clone(view.Buttons), min(1, len(view.Buttons)), button)
	}
}

func (ui *UI) pastGames(offers []challenge.Offer) *challenge.ListView {
	var info challenge.Info
	if at := slices.IndexFunc(offers, func(o challenge.Offer) bool { return o.Info.ID == ui.past.game }); at >= 0 {
		info = offers[at].Info
	}
	list := &challenge.ListView{Selected: ui.past.selected}
	for _, record := range ui.past.records {
		tier, _ := info.Tier(record.Ticket.Tier)
		words := []string{ui.say(resultLabels[record.Result]), tier.Label, string(record.Ticket.Date)}
		if record.Winner != "" {
			words[0], words[1] = ui.say(challenge.Message{ID: "ending.winner", Text: "{name} wins"}.With("name", record.Setup.PlayerName(record.Winner))), ""
		}
		list.Items = append(list.Items, challenge.ListItem{Title: strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " · ")})
	}
	return list
}

// browseHistory reports whether the input was the history's.
func (ui *UI) browseHistory(in challenge.Input) bool {
	p := &ui.past
	source, ok := ui.source.(archive)
	if !ok || !p.open && in.Control != showHistory {
		return false
	}
	switch p.refusal = ""; {
	case in.Control == challenge.Up || in.Control == challenge.Down:
		p.selected = min(max(p.selected+directions[in.Control].Y, 0), len(p.records)-1)
	case in.Again:
	case in.Control == showHistory, in.Control == challenge.Cancel, in.Control == challenge.ToggleMenu:
		p.open = in.Control == showHistory && len(p.records) > 0
	case in.Control == challenge.Picked, in.Control == challenge.Confirm:
		if in.Control == challenge.Picked {
			p.selected = in.Index
		}
		if err := source.OpenPast(p.records[p.selected].Ticket.ID); err != nil {
			p.refusal = ui.say(challenge.MessageOf(err))
		}
	}
	return true
}
