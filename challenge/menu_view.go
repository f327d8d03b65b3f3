package challenge

import "cmp"

func (m *menu) View(offers []Offer) View {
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
	controls := promptList{translator: m.translator}
	controls.add(chooseLabel, Up, Down)
	controls.add(Message{ID: "control.open", Text: "Open"}, Confirm)
	if len(offers) == 0 || !offers[0].Standing {
		title = Message{ID: "menu.pending", Text: "Pending Challenges"}
		controls.add(Message{ID: "control.close", Text: "Close"}, ToggleMenu, Cancel)
	}
	return View{Title: title.In(m.translator), List: list, Controls: controls.prompts}
}

// practice reports whether the game would pay nothing with the options as they are set.
func (m *menu) practice(info Info) bool {
	for i, option := range info.Options {
		if option.Values[m.values[i]].Practice {
			return true
		}
	}
	return info.Practice
}

func (m *menu) detailView(offer Offer) View {
	info := offer.Info.Clone()
	if m.practice(info) {
		for i := range info.Tiers {
			info.Tiers[i].Win, info.Tiers[i].Draw, info.Tiers[i].Loss = nil, nil, nil
		}
	}
	detail := &DetailView{Description: info.Story.Description, Selected: m.tier, Terms: m.terms(info.Tiers[m.tier])}
	for _, tier := range info.Tiers {
		reward := cmp.Or(tier.Win.Message().In(m.translator), Message{ID: "menu.no-reward", Text: "No reward"}.In(m.translator))
		detail.Tiers = append(detail.Tiers, TierView{ID: tier.ID, Label: tier.Label, Detail: tier.Detail, Portrait: tier.Portrait, Reward: reward})
	}
	for i, option := range info.Options {
		detail.Options = append(detail.Options, OptionView{Option: option, Selected: m.values[i], Focused: i == m.option && len(info.Options) > 1})
	}
	return View{Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent, Detail: detail, Controls: m.detailControls(offer)}
}

// terms says what the results other than a win bring.
func (m *menu) terms(tier Tier) []string {
	terms := []string{Message{ID: "menu.no-penalty", Text: "Lose: No penalty"}.In(m.translator)}
	if loss := tier.Loss.Message(); loss.ID != "" {
		terms[0] = Message{ID: "menu.loss", Text: "Lose: {reward}"}.With("reward", loss).In(m.translator)
	}
	if draw := tier.Draw.Message(); draw.ID != "" {
		terms = append(terms, Message{ID: "menu.draw", Text: "Draw: {reward}"}.With("reward", draw).In(m.translator))
	}
	return terms
}

func (m *menu) detailControls(offer Offer) []Prompt {
	controls, options := promptList{translator: m.translator}, offer.Info.Options
	controls.add(Message{ID: "control.difficulty", Text: "Difficulty"}, Up, Down)
	if len(options) > 0 {
		controls.add(Plain(options[m.option].Label), Left, Right)
	}
	if len(options) > 1 {
		controls.add(Message{ID: "control.next-option", Text: "Next option"}, NextOption)
	}
	controls.add(Message{ID: "control.accept", Text: "Accept"}, Confirm)
	if !offer.Standing {
		controls.add(Message{ID: "control.decline", Text: "Decline"}, Decline)
	}
	controls.add(Message{ID: "control.back", Text: "Back"}, Cancel)
	return controls.prompts
}
