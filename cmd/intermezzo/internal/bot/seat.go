package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

// patience is how many actions a player makes in a game that has no rule to end it, before giving up.
const patience = 500

const resign = "resign"

// A Seat is a player in one session, which may hold several boards.
type Seat struct {
	player Player
	host   *idle.Host
	def    challenge.Definition
	random *rand.Rand
	board  followedBoard
	// plan holds the actions that the player has worked out, and spent counts all that no opponent has answered.
	plan     []string
	spent    int
	imagined int // actions tried in the player's head
	// Moves counts the actions on a board.
	Moves int
}

// Sit seats the player at the game on the host's screen, which def defines. The same seed gives the same play.
func (p Player) Sit(host *idle.Host, def challenge.Definition, seed challenge.Seed) *Seat {
	return &Seat{player: p, host: host, def: def, random: seed.Rand()}
}

// Choose returns the player's next action, on a turn of theirs. It presses a button only if there is no
// move to make, as between two rounds.
func (s *Seat) Choose(ctx context.Context) (string, error) {
	actions := s.host.Actions()
	moves := movesAmong(actions)
	view, _ := s.host.View()
	switch _, opposed := view.Play.Facts[chessgame.VariantFact]; {
	case opposed && len(moves) > 0:
		s.Moves++
		return s.chessMove(ctx, view.Play.Facts, moves)
	case s.spent >= patience || len(actions) == 0:
		return resign, nil
	case len(moves) == 0:
		s.spent++
		return actions[0].Text, nil
	}
	s.Moves++
	s.spent++
	return s.soloMove(ctx, moves), ctx.Err()
}

// Play makes the action, whatever a coach says of it.
func (s *Seat) Play(action string) error {
	if err := s.host.Try(challenge.Type(action)); err != nil {
		return err
	}
	if view, shown := s.host.View(); shown && view.Play != nil && view.Play.Question != nil {
		return s.host.Try(challenge.Type(action)) // it asks only once
	}
	return nil
}

// Work measures the time that the player has taken, in moves of chess. Unlike a clock, it is the same on every machine.
func (s *Seat) Work() int {
	const imaginedInAMove = 150
	return s.Moves + s.imagined/imaginedInAMove
}

// movesAmong leaves out the buttons.
func movesAmong(actions []challenge.Action) []challenge.Action {
	return slices.DeleteFunc(slices.Clone(actions), func(action challenge.Action) bool { return action.From == "" && action.To == "" })
}

func (s *Seat) anyOf(actions []challenge.Action) string {
	return actions[s.random.IntN(len(actions))].Text
}
