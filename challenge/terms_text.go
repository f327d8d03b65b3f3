package challenge

// TermsIn says what the task is, and what the results other than a win bring, for a menu.
func (t Tier) TermsIn(translator Translator, rated bool) (terms []string) {
	if task := t.Task.In(translator); task != "" {
		terms = append(terms, task)
	}
	terms = append(terms, lossLine(t.Loss, rated).In(translator))
	if draw := t.Draw.Message(); draw.ID != "" {
		terms = append(terms, Message{ID: "menu.draw", Text: "Draw: {reward}"}.With("reward", draw).In(translator))
	}
	return terms
}

// lossLine says what a loss brings, and whether it moves the rating.
func lossLine(loss Reward, rated bool) Message {
	amount := loss.Message()
	switch {
	case amount.ID != "" && rated:
		return Message{ID: "menu.loss-and-rating", Text: "Lose: {reward}, and rating"}.With("reward", amount)
	case amount.ID != "":
		return Message{ID: "menu.loss", Text: "Lose: {reward}"}.With("reward", amount)
	case rated:
		return Message{ID: "menu.only-rating", Text: "Lose: Only rating"}
	}
	return Message{ID: "menu.no-penalty", Text: "Lose: No penalty"}
}

// stakeLine is short enough to stay in view during a game.
func stakeLine(terms *Terms) Message {
	loss := terms.Loss
	if !loss.negative() {
		loss = terms.Forfeit
	}
	if win := terms.Win.Message(); win.ID != "" {
		// What winning and losing bring, such as "Stake: +50 gold / -50 gold".
		return Message{ID: "stake.both", Text: "Stake: {win} / {loss}"}.With("win", win).With("loss", loss.Message())
	}
	return Message{ID: "stake.loss", Text: "Stake: {loss}"}.With("loss", loss.Message())
}
