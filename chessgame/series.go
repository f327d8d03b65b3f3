package chessgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// The actions between the rounds of a series.
const (
	nextRoundAction = "next-round"
	standingsAction = "standings"
)

// roundResigned tells the player's resignation of a round from the computer's.
const roundResigned challenge.Reason = challenge.ResignRound

// The counters of a series.
const (
	roundsWon   challenge.Counter = "rounds-won"
	roundsDrawn challenge.Counter = "rounds-drawn"
	roundsLost  challenge.Counter = "rounds-lost"
)

// A series is several matches under one ticket: a number of rounds, or a tournament.
type series struct {
	// The match on the board has every ability that the series does not change.
	*match
	setup challenge.Setup
	seriesData
	ahead   []*match // each round before its first move, shared by clones
	earlier []*match // the rounds before this one, shared too

	// A tournament also has the others' games of the rounds so far. atTable says that its standings
	// are on screen, and that the match has not begun or the tournament is over.
	others  []otherGame
	atTable bool
}

func (d *definition) startSeries(setup challenge.Setup) (*series, error) {
	data, err := readSeries(setup)
	if err != nil {
		return nil, err
	}
	s := &series{setup: setup, seriesData: data}
	for _, round := range data.Rounds {
		m, err := d.startMatch(round.setupIn(setup))
		if err == nil && m.over() {
			err = fmt.Errorf("%w: a round is over before it starts", challenge.ErrBadSetup)
		}
		if err != nil {
			return nil, err
		}
		s.ahead = append(s.ahead, m)
	}
	s.match, s.atTable = s.ahead[0].clone(), s.isTournament()
	return s, nil
}

func (s *series) isTournament() bool { return s.Needed == 0 && !s.BestOf }

func (s *series) needed() points { return pointsNeeded(s.Needed, len(s.Rounds)) }

func (s *series) Clone() challenge.Game {
	clone := *s
	clone.match, clone.earlier, clone.others = s.clone(), slices.Clip(s.earlier), slices.Clone(s.others)
	return &clone
}

func (s *series) Round() challenge.Round {
	if s.atTable {
		return challenge.Round{}
	}
	return challenge.Round{Opponent: s.Rounds[len(s.earlier)].Tier, Playing: !s.over(), Result: s.match.Outcome().Result}
}

func (s *series) playing() bool { return !s.atTable && !s.over() }

func (s *series) isLastRound() bool { return len(s.earlier)+1 == len(s.Rounds) }

// begun lists the player's matches up to the one on the board.
func (s *series) begun() []*match {
	if s.atTable && !s.over() {
		return s.earlier
	}
	return append(slices.Clip(s.earlier), s.match)
}

// awaited is the one action with which the player goes on between rounds, if it is for them to.
func (s *series) awaited() string {
	switch {
	case s.playing(), s.otherUnderWay() != nil, s.result() != challenge.Ongoing:
		return ""
	case s.isTournament() && !s.atTable:
		return standingsAction
	}
	return nextRoundAction
}

func (s *series) Actions() []challenge.Action {
	if s.playing() {
		return s.match.Actions()
	}
	if action := s.awaited(); action == nextRoundAction || action != "" && !s.isLastRound() { // the final standings come by themselves
		return []challenge.Action{{Text: action, Label: s.narrator.say(s.labelOf(action))}}
	}
	return nil
}

func (s *series) Interpret(typed string) (string, error) {
	switch action := s.awaited(); {
	case s.playing():
		return s.match.Interpret(typed)
	case action != "" && (strings.EqualFold(typed, action) || strings.EqualFold(typed, "next")):
		return action, nil
	}
	return "", errNoRound
}

var errNoRound = challenge.Message{ID: "series.no-round", Text: "Go on to the next round first."}.Err(challenge.ErrIllegalAction)

func (s *series) InterpretCells(from, to challenge.CellID) (string, error) {
	if !s.playing() {
		return "", errNoRound
	}
	return s.match.InterpretCells(from, to)
}

func (s *series) Hint(seed challenge.Seed) (challenge.Action, error) {
	if actions := s.Actions(); !s.playing() && len(actions) > 0 {
		return actions[0], nil
	}
	return s.match.Hint(seed)
}

func (s *series) IsAside(action string) bool {
	return s.match.IsAside(action) || strings.HasPrefix(action, othersAction) ||
		slices.Contains([]string{nextRoundAction, standingsAction, challenge.ResignRound, string(challenge.Timeout)}, action)
}

func (s *series) Apply(action string) ([]challenge.Event, error) {
	switch {
	case s.playing():
		return s.playInRound(action, s.match.Apply)
	case s.otherUnderWay() != nil:
		return nil, s.playElsewhere(action)
	case action != s.awaited() || action == "":
		return nil, errNoRound
	}
	if s.over() && !s.isLastRound() {
		next := s.ahead[len(s.earlier)+1].clone()
		next.narrator = s.narrator
		s.earlier, s.match = append(s.earlier, s.match), next
	}
	s.atTable = action == standingsAction
	return []challenge.Event{challenge.Event{Kind: challenge.NewBoard}.Saying(s.headline(), s.narrator.Translator)}, nil
}

func (s *series) Replay(action string) (stepDue bool, err error) {
	if s.playing() {
		_, err = s.playInRound(action, s.apply)
	} else {
		_, err = s.Apply(action)
	}
	if s.playing() {
		return !s.playersTurn(), err
	}
	_, stepDue = s.nextElsewhere(0)
	return stepDue, err
}

func (s *series) playInRound(action string, apply func(string) ([]challenge.Event, error)) (events []challenge.Event, err error) {
	if reason := challenge.Reason(action); reason == roundResigned || reason == challenge.Timeout {
		s.agreed = reason
	} else if events, err = apply(action); err != nil || !s.over() {
		return events, err
	}
	if s.isTournament() {
		s.others = append(s.others, s.othersOfRound(len(s.earlier))...)
	}
	if s.result() == challenge.Ongoing {
		ended := challenge.Event{Kind: challenge.RoundEnded, Result: s.match.Outcome().Result}
		events = append(events, ended.Saying(s.roundLine(), s.narrator.Translator))
	}
	return events, nil
}

func (s *series) Next(seed challenge.Seed) (challenge.Step, bool) {
	if s.playing() {
		return s.match.Next(seed)
	}
	return s.nextElsewhere(seed)
}

// points count in halves.
type points int

const onePoint points = 2

var pointsFor = map[challenge.Result]points{challenge.Win: onePoint, challenge.Draw: onePoint / 2}

func (p points) Message() challenge.Message {
	switch {
	case p == onePoint/2:
		return challenge.Plain("½")
	case p%onePoint != 0:
		return challenge.Plain(fmt.Sprintf("%d½", p/onePoint))
	}
	return challenge.Number(p / onePoint)
}

// score is the player's and the opponents' in the rounds that are over.
func (s *series) score() (own, theirs points) {
	for _, m := range s.begun() {
		if m.over() {
			won := pointsFor[m.Outcome().Result]
			own, theirs = own+won, theirs+onePoint-won
		}
	}
	return own, theirs
}

// result ends a number of rounds as soon as those left cannot change it. Where the higher score wins, a level one is a draw.
func (s *series) result() challenge.Result {
	if s.isTournament() {
		return s.resultOfTournament()
	}
	own, theirs := s.score()
	switch all := points(len(s.Rounds)) * onePoint; {
	case own >= s.needed():
		return challenge.Win
	case all-theirs >= s.needed():
		return challenge.Ongoing
	case !s.BestOf || theirs >= s.needed():
		return challenge.Loss
	case own+theirs < all:
		return challenge.Ongoing
	}
	return challenge.Draw
}

func (s *series) Outcome() challenge.Outcome {
	outcome := challenge.Outcome{Result: s.result(), Counters: map[challenge.Counter]int{}}
	counters := map[challenge.Result]challenge.Counter{challenge.Win: roundsWon, challenge.Draw: roundsDrawn, challenge.Loss: roundsLost}
	for i, m := range s.begun() {
		trial := challenge.Trial{Rating: s.Rounds[i].Rating, Result: m.Outcome().Result}
		if m.over() {
			outcome.Counters[counters[trial.Result]]++
		} else {
			trial.Result = challenge.Forfeit
		}
		if trial.Rating != 0 && !s.Rounds[i].Unrated && m.playerHasMoved() {
			outcome.Trials = append(outcome.Trials, trial)
		}
	}
	if outcome.Over() {
		outcome.Reason, outcome.Summary = "score", s.narrator.say(s.summary())
	}
	if outcome.Over() && s.isTournament() {
		outcome.Place = s.place()
	}
	return outcome
}

func (m *match) playerHasMoved() bool {
	return m.plies > 1 || m.plies == 1 && m.game.Start().Turn() == m.terms.player
}

// Review goes through the rounds one after another, and counts their steps on.
func (s *series) Review() func() (int, []challenge.Finding) {
	rounds := s.begun()
	var all []challenge.Finding
	done, steps, work := 0, 0, rounds[0].Review()
	return func() (int, []challenge.Finding) {
		percent, findings := work()
		if percent < 100 {
			return (100*done + percent) / len(rounds), nil
		}
		for _, finding := range findings[min(done, 1):] { // a later round's start is no step of its own
			finding.Step += steps
			all = append(all, finding)
		}
		if steps, done = steps+rounds[done].plies, done+1; done == len(rounds) {
			return 100, all
		}
		work = rounds[done].Review()
		return 100 * done / len(rounds), nil
	}
}
