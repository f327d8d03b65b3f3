package chessgame

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// An entrant is a rival in a tournament, by the round in which the player meets them.
type entrant int

const thePlayer entrant = -1

// othersAction begins the steps in which two rivals play each other: "others e2e4 e7e5", or "others concede".
const othersAction = "others "

const (
	pliesInAStep = 2
	othersPace   = 20 * time.Millisecond
	// longestOtherGame is called a draw, which keeps the record within its limit.
	longestOtherGame = 400
	// lookAtLastBoard is the time that the player has for the last position, before the standings end the tournament.
	lookAtLastBoard = 1500 * time.Millisecond
)

// An otherGame is between two rivals. Its game is replaced and never changed, so that clones can share it.
type otherGame struct {
	round    int
	entrants [2]entrant // by colour
	game     *board.Game
	over     bool
	score    points // White's
}

// othersOfRound pairs the rivals whom the player does not meet, by the circle method. With an even number of
// rivals, the player would sit out one more round, whose games are played with the first.
func (s *series) othersOfRound(round int) (games []otherGame) {
	seats, circles := len(s.Rounds)|1, []int{round}
	if round == 0 && seats > len(s.Rounds) {
		circles = append(circles, seats-1)
	}
	for _, circle := range circles {
		for k := 1; k <= seats/2; k++ {
			a, b := (circle+k)%seats, (circle-k+seats)%seats
			white, black := min(a, b), max(a, b)
			if ((a+b)%2 == 0) == (s.ahead[0].terms.player == board.White) { // everyone's colours then come out even
				white, black = black, white
			}
			if max(white, black) < len(s.Rounds) {
				games = append(games, otherGame{round: round, entrants: [2]entrant{entrant(white), entrant(black)}, game: s.ahead[round].game})
			}
		}
	}
	return games
}

func (s *series) otherUnderWay() *otherGame {
	if i := slices.IndexFunc(s.others, func(other otherGame) bool { return !other.over }); i >= 0 {
		return &s.others[i]
	}
	return nil
}

func (s *series) nextElsewhere(seed challenge.Seed) (challenge.Step, bool) {
	other := s.otherUnderWay()
	if other == nil {
		last := challenge.Pause(lookAtLastBoard, standingsAction)
		last.Closing = true
		return last, s.isTournament() && s.isLastRound() && !s.atTable
	}
	before, players := other.game, [2]opponent{s.ahead[other.entrants[board.White]].opponent, s.ahead[other.entrants[board.Black]].opponent}
	return challenge.Step{Wait: othersPace, Think: func(ctx context.Context) (_ string, err error) {
		var moves []string
		for game := before.Clone(); len(moves) < pliesInAStep && !isFinished(game) && err == nil; {
			player := players[game.Position().Turn()]
			if player.person != nil && player.person.Resigns(game) {
				moves = append(moves, concedeAction)
				break
			}
			var move board.Move
			move, err = engine.Choose(ctx, player.engine, engine.Request{Game: game.Clone(), Seed: uint64(seed.Derive("move", len(moves)))})
			moves, err = append(moves, move.String()), cmp.Or(err, game.Play(move))
		}
		return othersAction + strings.Join(moves, " "), err
	}}, true
}

func isFinished(game *board.Game) bool {
	return game.Status() != board.Ongoing || len(game.Moves()) >= longestOtherGame
}

func (s *series) playElsewhere(action string) error {
	text, isOthers := strings.CutPrefix(action, othersAction)
	moves, other := strings.Fields(text), *s.otherUnderWay()
	if !isOthers || len(moves) == 0 {
		return errNoRound
	}
	other.game = other.game.Clone()
	for _, text := range moves {
		if other.over {
			return fmt.Errorf("%w: that game is over", challenge.ErrIllegalAction)
		}
		winner, decisive := other.game.Position().Turn().Other(), true
		if other.over = text == concedeAction; !other.over {
			move, err := other.game.Position().ParseUCI(text)
			if err != nil {
				return Refusal(err)
			}
			_ = other.game.Play(move) // it has just been read as legal
			other.over = isFinished(other.game)
			winner, decisive = other.game.Winner()
		}
		if other.score = onePoint / 2; decisive {
			other.score = [2]points{board.White: onePoint}[winner]
		}
	}
	*s.otherUnderWay() = other
	return nil
}

// A standing is a row of the table. Its tie-break is Sonneborn and Berger's, in quarters of a point.
type standing struct {
	entrant          entrant
	points, tieBreak points
	games, wins      int
}

// standings go by points, the tie-break and wins. Among equals the player comes first, and then the lower rating.
func (s *series) standings() []standing {
	type half struct {
		own, other entrant
		points     points
	}
	var halves []half
	add := func(first, second entrant, score points) {
		halves = append(halves, half{first, second, score}, half{second, first, onePoint - score})
	}
	for round, m := range s.begun() {
		if m.over() {
			add(thePlayer, entrant(round), pointsFor[m.Outcome().Result])
		}
	}
	for _, other := range s.others {
		if other.over {
			add(other.entrants[board.White], other.entrants[board.Black], other.score)
		}
	}
	rows := make([]standing, len(s.Rounds)+1)
	for i := range rows {
		rows[i].entrant = thePlayer + entrant(i)
	}
	for _, h := range halves {
		row := &rows[h.own-thePlayer]
		row.points, row.games, row.wins = row.points+h.points, row.games+1, row.wins+int(h.points/onePoint)
	}
	for _, h := range halves {
		rows[h.own-thePlayer].tieBreak += h.points * rows[h.other-thePlayer].points
	}
	rating := func(row standing) challenge.Rating {
		if row.entrant == thePlayer {
			return -1
		}
		return s.Rounds[row.entrant].Rating
	}
	slices.SortStableFunc(rows, func(a, b standing) int {
		return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(b.tieBreak, a.tieBreak), cmp.Compare(b.wins, a.wins), cmp.Compare(rating(a), rating(b)))
	})
	return rows
}

func (s *series) place() int {
	return 1 + slices.IndexFunc(s.standings(), func(row standing) bool { return row.entrant == thePlayer })
}

func (s *series) resultOfTournament() challenge.Result {
	switch {
	case !s.atTable || !s.over():
		return challenge.Ongoing
	case s.place() == 1:
		return challenge.Win
	}
	return challenge.Loss
}
