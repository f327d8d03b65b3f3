package challenge

import "cmp"

// View describes the menu now.
func (m *Menu) View(offers []Offer) View {
	selected := max(min(m.offer, len(offers)-1), 0)
	if m.detail && len(offers) > 0 {
		return m.detailView(offers[selected])
	}
	list, title := &ListView{Items: []ListItem{}, Selected: selected}, Message{ID: "menu.title", Text: "Challenges"}
	for _, offer := range offers {
		info := offer.Info
		list.Items = append(list.Items, ListItem{
			Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent, Unfinished: offer.Unfinished,
		})
	}
	controls := promptList{translator: m.Translator}
	controls.add(chooseLabel, Up, Down)
	controls.add(Message{ID: "control.open", Text: "Open"}, Confirm)
	buttons := buttonList{translator: m.Translator}
	if len(offers) == 0 || !offers[0].Standing {
		title = Message{ID: "menu.pending", Text: "Pending Challenges"}
		closing := Message{ID: "control.close", Text: "Close"}
		controls.add(closing, ToggleMenu, Cancel)
		buttons.add(AnswerButtons, "cancel", closing, Cancel)
	}
	return View{Title: title.In(m.Translator), List: list, Controls: controls.prompts, Buttons: buttons.buttons}
}

// practice reports whether the game would pay nothing with the options as they are set.
func (m *Menu) practice(info Info) bool {
	for i, option := range info.Options {
		if option.Values[m.values[i]].Practice {
			return true
		}
	}
	return info.Practice
}

func (m *Menu) detailView(offer Offer) View {
	info := offer.Info.Clone()
	practice := m.practice(info)
	if practice {
		for i := range info.Tiers {
			info.Tiers[i].Win, info.Tiers[i].Draw, info.Tiers[i].Loss = nil, nil, nil
		}
	}
	detail := &DetailView{Description: info.Story.Description, Selected: m.tier}
	detail.Terms = info.Tiers[m.tier].TermsIn(m.Translator, !practice && offer.Rated[info.Tiers[m.tier].ID])
	for _, tier := range info.Tiers {
		reward := cmp.Or(tier.Win.Message().In(m.Translator), Message{ID: "menu.no-reward", Text: "No reward"}.In(m.Translator))
		detail.Tiers = append(detail.Tiers, TierView{ID: tier.ID, Label: tier.Label, Detail: tier.Detail, Portrait: tier.Portrait, Reward: reward})
	}
	for i, option := range info.Options {
		detail.Options = append(detail.Options, OptionView{Option: option, Selected: m.values[i], Focused: i == m.option && len(info.Options) > 1})
	}
	view := View{Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent, Detail: detail}
	view.Controls, view.Buttons = m.detailControls(offer)
	return view
}

func (m *Menu) detailControls(offer Offer) ([]Prompt, []Button) {
	controls, options := promptList{translator: m.Translator}, offer.Info.Options
	controls.add(Message{ID: "control.difficulty", Text: "Difficulty"}, Up, Down)
	if len(options) > 0 {
		controls.add(Plain(options[m.option].Label), Left, Right)
	}
	if len(options) > 1 {
		controls.add(Message{ID: "control.next-option", Text: "Next option"}, NextOption)
	}
	accept, decline := Message{ID: "control.accept", Text: "Accept"}, Message{ID: "control.decline", Text: "Decline"}
	back, buttons := Message{ID: "control.back", Text: "Back"}, buttonList{translator: m.Translator}
	controls.add(accept, Confirm)
	buttons.add(AnswerButtons, "cancel", back, Cancel)
	if !offer.Standing {
		controls.add(decline, Decline)
		buttons.add(AnswerButtons, "decline", decline, Decline)
	}
	controls.add(back, Cancel)
	buttons.add(AnswerButtons, "confirm", accept, Confirm).Primary = true
	return controls.prompts, buttons.buttons
}
