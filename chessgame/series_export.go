package chessgame

import (
	"cmp"
	"strconv"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// A playedRound is one round of a series as if it had been a match of its own.
type playedRound struct {
	record challenge.Record // without its actions
	played []string
	clocks []challenge.Millis
}

// roundsIn takes a series that has been replayed apart. A round that has not begun is there only if it is the first.
func roundsIn(record challenge.Record, session *challenge.Session) (*series, []playedRound, error) {
	d, _ := challenge.As[*definition](anyMatch(record.Ticket))
	s, err := d.startSeries(record.Setup)
	if err != nil {
		return nil, nil, err
	}
	rounds, clocks := make([]playedRound, len(s.Rounds)), session.Clocks()
	for i, action := range session.Played() {
		if round := &rounds[len(s.earlier)]; s.playing() {
			if round.played = append(round.played, action); clocks != nil {
				round.clocks = append(round.clocks, clocks[i])
			}
		}
		if _, err := s.Apply(action); err != nil {
			return nil, nil, err
		}
	}
	for i, round := range s.Rounds {
		rounds[i].record = challenge.Record{Ticket: record.Ticket, Setup: round.setupIn(record.Setup), Opponent: record.Setup.CastName(round.Tier).String()}
	}
	for i, m := range s.begun() {
		outcome := m.Outcome()
		rounds[i].record.Result, rounds[i].record.Reason = cmp.Or(outcome.Result, record.Result), outcome.Reason
	}
	return s, rounds[:max(len(s.begun()), 1)], nil
}

func gamesOfSeries(record challenge.Record, session *challenge.Session) (games []exportedGame, err error) {
	s, rounds, err := roundsIn(record, session)
	for n, round := range rounds {
		first, own := len(games), exportMatch(round.record, round.played, round.clocks)
		s.seatIn(&own.Game, own.player.Other(), entrant(n))
		games = append(games, own)
		for _, other := range s.others {
			if other.round == n {
				games = append(games, exportedGame{Game: s.exportOther(other, own.Tag("Date"))})
			}
		}
		for i := first; i < len(games); i++ {
			games[i].SetTag("Event", cmp.Or(record.Opponent, string(record.Ticket.Tier)))
			games[i].SetTag("Round", strconv.Itoa(n+1))
		}
	}
	return games, err
}

func (s *series) exportOther(other otherGame, date string) pgn.Game {
	game := pgn.FromBoard(other.game)
	if other.over {
		game.Result = [...]pgn.Result{pgn.WinFor(board.Black), pgn.Draw, pgn.WinFor(board.White)}[other.score]
	}
	if date != "" {
		game.SetTag("Date", date)
	}
	for color, rival := range other.entrants {
		s.seatIn(&game, board.Color(color), rival)
	}
	return game
}

// seatIn names a rival in the tags of a game.
func (s *series) seatIn(game *pgn.Game, color board.Color, rival entrant) {
	round, tag := s.Rounds[rival], capitalized(color.String())
	if game.SetTag(tag, s.setup.CastName(round.Tier).String()); round.Rating != 0 {
		game.SetTag(tag+"Elo", strconv.Itoa(int(round.Rating)))
	}
}
