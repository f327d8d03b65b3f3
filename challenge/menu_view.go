package challenge

import "cmp"

func (m *menu) View(offers []Offer) View {
	selected := max(min(m.offer, len(offers)-1), 0)
	if m.detail && len(offers) > 0 {
		return m.detailView(offers[selected])
	}
	view := View{
		Title:    "Challenges",
		List:     &ListView{Items: []ListItem{}, Selected: selected},
		Controls: append(prompts("Choose", Up, Down), Prompt{Control: Confirm, Label: "Open"}),
	}
	for _, offer := range offers {
		info := offer.Info
		view.List.Items = append(view.List.Items, ListItem{
			Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent, Unfinished: offer.Unfinished,
		})
	}
	if len(offers) == 0 || !offers[0].Standing {
		view.Title = "Pending Challenges"
		view.Controls = append(view.Controls, prompts("Close", ToggleMenu, Cancel)...)
	}
	return view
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
			info.Tiers[i].Win, info.Tiers[i].Draw = nil, nil
		}
	}
	detail := &DetailView{Description: info.Story.Description, Selected: m.tier, Terms: []string{"Lose: No penalty"}}
	for _, tier := range info.Tiers {
		detail.Tiers = append(detail.Tiers, TierView{
			ID: tier.ID, Label: tier.Label, Detail: tier.Detail, Reward: cmp.Or(tier.Win.String(), "No reward"),
		})
	}
	if draw := info.Tiers[m.tier].Draw.String(); draw != "" {
		detail.Terms = append(detail.Terms, "Draw: "+draw)
	}
	for i, option := range info.Options {
		detail.Options = append(detail.Options, OptionView{Option: option, Selected: m.values[i], Focused: i == m.option && len(info.Options) > 1})
	}
	controls := prompts("Difficulty", Up, Down)
	if len(info.Options) > 0 {
		controls = append(controls, prompts(info.Options[m.option].Label, Left, Right)...)
	}
	if len(info.Options) > 1 {
		controls = append(controls, Prompt{Control: NextOption, Label: "Next option"})
	}
	controls = append(controls, Prompt{Control: Confirm, Label: "Accept"})
	if !offer.Standing {
		controls = append(controls, Prompt{Control: Decline, Label: "Decline"})
	}
	return View{
		Game: info.ID, Title: info.Title, Icon: info.Icon, Accent: info.Accent,
		Detail: detail, Controls: append(controls, Prompt{Control: Cancel, Label: "Back"}),
	}
}
