package challenge

// What a table does differently for a [Series].

var errBetweenRounds = Message{ID: "refused.between-rounds", Text: "No round is being played."}.Err(ErrNotNow)

func (t *table) inRound() bool { return t.game.series != nil && t.game.round().Playing }

func (t *table) betweenRounds() bool { return !t.game.round().Playing }

// endsRound holds for the table's own actions that lose a round, where they would end any other game.
func (t *table) endsRound(action string) bool {
	return t.game.series != nil && (action == ResignRound || action == timeoutAction && t.timed())
}

// turnRound follows the action that has begun or ended a round.
func (t *table) turnRound() {
	t.settledTurns, t.hinted, t.warnedOfTime = int16(len(t.line)), noHint, false
	if t.timed() && t.inRound() {
		clocks, base := &t.clocks[len(t.line)], t.record.Setup.Clock.Base
		clocks.white, clocks.black = base, base
	}
}

// speakOfRound lets an opponent greet the player, or have a last word on their own round.
func (t *table) speakOfRound() {
	if round := t.game.round(); round.Playing {
		t.speak(OnGreeting)
	} else if round.Opponent != "" {
		t.speak(lastWords[round.Result])
	}
}

// facing is the tier that sits opposite the player in a game: the ticket's own, or that of the round.
func (t *table) facing(game ableGame, info Info, own Tier) Tier {
	id := game.round().Opponent
	if id == "" {
		return own
	}
	tier, err := info.Tier(id)
	if err != nil {
		return Tier{ID: id, Label: t.record.Setup.CastName(id).Text}
	}
	return tier.For(t.record.Ticket.Rating)
}

// prize is what the finished game's place pays besides its result.
func (t *table) prize() Reward {
	if !t.over() || t.game.series == nil {
		return nil
	}
	return t.pays(prizeFor(t.outcome().Place))
}

func placeTitle(place int) Message {
	// The player's place in a tournament.
	return Message{ID: "ending.place", Text: "Place {place}"}.With("place", Number(place))
}
