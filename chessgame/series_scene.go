package chessgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// standingsPanel is the table of a tournament.
const standingsPanel challenge.PanelID = "standings"

func (s *series) Scene() challenge.Scene {
	say := s.narrator.say
	if s.atTable {
		return challenge.Scene{Status: say(s.headline()), Panels: []challenge.Panel{s.standingsPanel()}}
	}
	scene := s.match.Scene()
	scene.Goal = strings.TrimSuffix(say(s.scoreLine())+" · "+scene.Goal, " · ")
	if scene.Moves = s.movesOnSheet(); s.over() {
		outcome := s.match.Outcome()
		scene.Status, scene.Standing = say(s.roundLine()), nil
		scene.Tone = map[challenge.Result]challenge.Tone{challenge.Win: challenge.Good, challenge.Loss: challenge.Bad}[outcome.Result]
		if scene.Explanation = outcome.Summary; s.otherUnderWay() != nil {
			scene.Explanation += " " + say(challenge.Message{ID: "tournament.others", Text: "The others are still playing."})
		}
	}
	return scene
}

// movesOnSheet are those of the round on the board, and at the end those of all rounds. Their steps count from the first.
func (s *series) movesOnSheet() (moves []challenge.PlayedMove) {
	steps, decided := 0, s.result() != challenge.Ongoing
	for _, m := range s.begun() {
		if m == s.match || decided {
			shown := *m
			shown.narrator = s.narrator
			for _, move := range shown.Scene().Moves {
				move.Step += steps
				moves = append(moves, move)
			}
		}
		steps += m.plies
	}
	return moves
}

func (s *series) headline() challenge.Message {
	switch {
	case s.atTable && s.over():
		return challenge.Message{ID: "tournament.final", Text: "Final standings"}
	case s.atTable:
		return challenge.Message{ID: "tournament.next", Text: "{round}: you play {name}"}.
			With("round", s.roundName()).With("name", s.setup.CastName(s.Rounds[len(s.earlier)].Tier))
	}
	return s.roundName()
}

func (s *series) roundName() challenge.Message {
	return challenge.Message{ID: "series.round", Text: "Round {round}/{rounds}"}.
		With("round", challenge.Number(len(s.earlier)+1)).With("rounds", challenge.Number(len(s.Rounds)))
}

func (s *series) scoreLine() challenge.Message {
	own, theirs := s.score()
	line := challenge.Message{ID: "series.score", Text: "{round} · {own} : {theirs} · you need {needed}"}
	if s.isTournament() {
		line = challenge.Message{ID: "tournament.score", Text: "{round} · points: {own}"}
	}
	return line.With("round", s.roundName()).With("own", own.Message()).With("theirs", theirs.Message()).With("needed", s.needed().Message())
}

func (s *series) roundLine() challenge.Message {
	switch s.match.Outcome().Result {
	case challenge.Win:
		return challenge.Message{ID: "series.round-won", Text: "Round won!"}
	case challenge.Loss:
		return challenge.Message{ID: "series.round-lost", Text: "Round lost"}
	}
	return challenge.Message{ID: "series.round-drawn", Text: "Round drawn"}
}

func (s *series) labelOf(action string) challenge.Message {
	switch {
	case action == standingsAction:
		return standingsTitle
	case s.atTable:
		return challenge.Message{ID: "tournament.play", Text: "Play"}
	}
	return challenge.Message{ID: "series.next", Text: "Next round"}
}

func (s *series) summary() challenge.Message {
	own, theirs := s.score()
	return challenge.Message{ID: "series.summary", Text: "Final score: {own} : {theirs}"}.With("own", own.Message()).With("theirs", theirs.Message())
}

var standingsTitle = challenge.Message{ID: "tournament.standings", Text: "Standings"}

func (s *series) standingsPanel() challenge.Panel {
	panel := challenge.Panel{ID: standingsPanel, Title: s.narrator.say(standingsTitle)}
	rows := s.standings()
	for i, row := range rows {
		name := challenge.Message{ID: "seat.you", Text: "You"}
		if row.entrant != thePlayer {
			round := s.Rounds[row.entrant]
			if name = s.setup.CastName(round.Tier); round.Rating != 0 {
				name = challenge.Message{ID: "tournament.rated", Text: "{name} ({rating})"}.With("name", name).With("rating", challenge.Number(round.Rating))
			}
		}
		line := challenge.Message{ID: "tournament.plain-row", Text: "{place}. {name}: {points}/{games}"}
		if slices.ContainsFunc(rows, func(other standing) bool { return other.points == row.points && other.tieBreak != row.tieBreak }) {
			line = challenge.Message{ID: "tournament.row", Text: "{place}. {name}: {points}/{games} · tie-break {tiebreak}"}
		}
		panel.Lines = append(panel.Lines, s.narrator.say(line.With("place", challenge.Number(i+1)).With("name", name).
			With("points", row.points.Message()).With("games", challenge.Number(row.games)).
			With("tiebreak", challenge.Plain(fmt.Sprint(float64(row.tieBreak)/float64(onePoint*onePoint))))))
	}
	return panel
}

// HowToPlay puts the rule of the series before that of its game.
func (s *series) HowToPlay() []challenge.Message {
	rules := []challenge.Message{seriesTask(s.needed(), len(s.Rounds))}
	if s.isTournament() {
		rules = []challenge.Message{
			{ID: "tournament.rule", Text: "All play each other once. A win is a point, and a draw half a point."},
			{ID: "tournament.tie-break", Text: "The tie-break adds up the points of those you beat, and half of those you drew with."},
			{ID: "tournament.pause", Text: "You can leave between rounds, and come back any day."},
		}
	}
	return append(rules, s.match.HowToPlay()...)
}

func seriesTask(needed points, rounds int) challenge.Message {
	return challenge.Message{ID: "series.task", Text: "Win {needed} of {count} game. A draw is half a win.", Plural: "Win {needed} of {count} games. A draw is half a win."}.
		With("needed", needed.Message()).WithCount(int64(rounds))
}
