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
		controls.add(closeLabel, ToggleMenu, Cancel)
		buttons.add(AnswerButtons, "cancel", closeLabel, Cancel)
	}
	return View{Title: title.In(m.Translator), List: list, Controls: controls.prompts, Buttons: buttons.buttons}
}

// chose reports whether any of the options, as they are set, has a property.
func (m *Menu) chose(info Info, has func(OptionValue) bool) bool {
	for i, option := range info.Options {
		if _, fixed := info.Tiers[m.tier].Fixed[option.ID]; !fixed && has(option.Values[m.values[i]]) {
			return true
		}
	}
	return false
}

func (m *Menu) noOpponent(info Info) bool {
	return m.chose(info, func(value OptionValue) bool { return value.NoOpponent })
}

func (m *Menu) detailView(offer Offer) View {
	info := offer.Info.Clone()
	practice := info.Practice || m.chose(info, func(value OptionValue) bool { return value.Practice })
	detail := &DetailView{Description: cmp.Or(info.Tiers[m.tier].Description, info.Story.Description), Selected: m.tier, NoOpponent: m.noOpponent(info)}
	for i, tier := range info.Tiers {
		if practice {
			tier.Win, tier.Draw, tier.Loss = nil, nil, nil
		}
		if i == m.tier {
			detail.Terms = offer.TermsOf(tier, m.Translator, !practice)
		}
		reward := cmp.Or(tier.Win.Message().In(m.Translator), Message{ID: "menu.no-reward", Text: "No reward"}.In(m.Translator))
		detail.Tiers = append(detail.Tiers, TierView{
			ID: tier.ID, Label: tier.Label, Detail: tier.Detail, Portrait: tier.Portrait, Reward: reward,
			Beaten: offer.Beaten[tier.ID], Locked: offer.Locked[tier.ID] != "",
		})
	}
	for i, option := range info.Options {
		option = option.For(info.Tiers[m.tier])
		detail.Options = append(detail.Options, OptionView{Option: option, Selected: min(m.values[i], len(option.Values)-1), Focused: i == m.option && len(info.Options) > 1})
	}
	view := View{Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent, Detail: detail}
	view.Controls, view.Buttons = m.detailControls(offer)
	return view
}

func (m *Menu) detailControls(offer Offer) ([]Prompt, []Button) {
	controls, options := promptList{translator: m.Translator}, offer.Info.Options
	if !m.noOpponent(offer.Info) {
		controls.add(Message{ID: "control.difficulty", Text: "Difficulty"}, Up, Down)
	}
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
	confirm := buttons.add(AnswerButtons, "confirm", accept, Confirm)
	confirm.Primary, confirm.Enabled = true, offer.Locked[offer.Info.Tiers[m.tier].ID] == ""
	return controls.prompts, buttons.buttons
}
