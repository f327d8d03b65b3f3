package challenge

import "slices"

// TermsOf says, for a menu, what opens a tier if it is locked, what its task is, and what the results other
// than a win bring. It takes whether the game would count, as the options are set.
func (o Offer) TermsOf(t Tier, translator Translator, counts bool) []string {
	terms := []string{o.Locked[t.ID], t.Task.In(translator), lossLine(t.Loss, counts && o.Rated[t.ID]).In(translator)}
	terms = slices.DeleteFunc(terms, func(line string) bool { return line == "" })
	if draw := t.Draw.Message(); draw.ID != "" {
		terms = append(terms, Message{ID: "menu.draw", Text: "Draw: {reward}"}.With("reward", draw).In(translator))
	}
	for i, prize := range t.Prizes {
		terms = append(terms, Message{ID: "menu.prize", Text: "{place}: {reward}"}.With("place", placeTitle(i+1)).With("reward", prize.Message()).In(translator))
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
