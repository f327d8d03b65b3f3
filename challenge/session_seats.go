package challenge

// addSeats shows who is playing, if there is more to say of them than the tier's label.
func (s *Session) addSeats(play *PlayView, game Game, info Info, tier Tier) {
	if s.twoPlayers() {
		play.TierLabel, play.Practice = s.say(Message{ID: "seat.two-players", Text: "Two players"}), false
	}
	if !s.timed() && !s.twoPlayers() && !tier.isCharacter() && !tier.Adaptive {
		return
	}
	top := &Seat{Name: play.TierLabel, Rating: tier.Rating, Portrait: tier.Portrait, Speech: s.speech(info, tier)}
	duel, isDuel := game.(Duel)
	if !isDuel {
		if tier.isCharacter() {
			play.Top = top
		}
		return
	}
	side, _ := duel.Sides()
	bottom := &Seat{Name: s.say(Message{ID: "seat.you", Text: "You"})}
	if s.twoPlayers() {
		top, bottom = &Seat{Name: s.say(s.nameOf(side.other()))}, &Seat{Name: s.say(s.nameOf(side))}
	}
	top.Side, top.Clock, bottom.Side, bottom.Clock = side.other(), s.clockView(side.other()), side, s.clockView(side)
	if play.Top, play.Bottom = top, bottom; s.flipped {
		play.Top, play.Bottom = bottom, top
	}
}

func (s *Session) nameOf(side Side) Message { return s.record.Setup.PlayerName(side) }

// PlayerName is the name of one of two people at one screen, or else that of their side.
func (s Setup) PlayerName(side Side) Message {
	switch {
	case s.Players[side] != "":
		return Plain(Printable(s.Players[side]))
	case side == White:
		return Message{ID: "seat.white", Text: "White"}
	}
	return Message{ID: "seat.black", Text: "Black"}
}

// lastWords are the occasions of the player's results.
var lastWords = map[Result]Occasion{Win: OnLoss, Loss: OnWin, Forfeit: OnWin, Draw: OnDraw}

// ending is the story of the result. A game's story is the same for a whole cast, so it gives way to a
// character who has a last word. Between two people it just names the winner.
func (s *Session) ending(info Info) Ending {
	if !s.twoPlayers() {
		ending := info.translatedEnding(s.record.Result, s.game.Scene().Facts, s.translator)
		if _, tier := s.about(); len(tier.Lines[lastWords[s.record.Result]]) > 0 {
			ending.Text, ending.Log = "", ""
		}
		return ending
	}
	title := resultTitles[Draw]
	if winner := s.record.Winner; winner != "" {
		title = Message{ID: "ending.winner", Text: "{name} wins"}.With("name", s.nameOf(winner))
	}
	return Ending{Title: s.say(title), Log: s.say(eventEnded.With("game", info.title()).With("result", title))}
}
