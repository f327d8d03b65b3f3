package challenge

// heldTerms are [Terms] as a table holds them. A list takes a fifth of the room of their maps, which
// counts on a server with thousands of tables.
type heldTerms struct {
	amounts                           []amount
	help                              Help
	opponent                          Rating
	practice, rated, staked, onTicket bool
}

type amount struct {
	result   Result
	currency Currency
	value    int64
}

func hold(terms *Terms, onTicket bool) heldTerms {
	held := heldTerms{help: terms.Help, opponent: terms.Opponent, practice: terms.Practice, rated: terms.Rated, staked: terms.Staked(), onTicket: onTicket}
	for _, result := range terms.paid() {
		for currency, value := range terms.pays(result) {
			held.amounts = append(held.amounts, amount{result, currency, value})
		}
	}
	return held
}

func (h *heldTerms) pays(result Result) (reward Reward) {
	for _, amount := range h.amounts {
		if amount.result != result {
			continue
		}
		if reward == nil {
			reward = Reward{}
		}
		reward[amount.currency] = amount.value
	}
	return reward
}

func (h *heldTerms) whole() *Terms {
	var prizes []Reward
	for place := 1; h.pays(prizeFor(place)) != nil; place++ {
		prizes = append(prizes, h.pays(prizeFor(place)))
	}
	return &Terms{
		Win: h.pays(Win), Draw: h.pays(Draw), Loss: h.pays(Loss), Forfeit: h.pays(Forfeit), FirstWin: h.pays(firstWin),
		Prizes: prizes, Practice: h.practice, Rated: h.rated, Opponent: h.opponent, Help: h.help,
	}
}
