package files

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

// A reviewLine is the output of review --json.
type reviewLine struct {
	gameLine
	ECO         string           `json:"eco,omitempty"`
	Opening     string           `json:"opening,omitempty"`
	Evaluations []evaluationJSON `json:"evaluations"`
	Mistakes    []mistakeJSON    `json:"mistakes"`
}

// An evaluationJSON is from White's side, and has either Pawns or Mate.
type evaluationJSON struct {
	Pawns  *float64      `json:"pawns,omitempty"`
	Mate   *int          `json:"mate,omitempty"`
	Chance review.Chance `json:"chance"`
}

type mistakeJSON struct {
	Ply     int           `json:"ply"`
	Color   string        `json:"color"`
	Move    string        `json:"move"`
	Verdict string        `json:"verdict"`
	Loss    review.Chance `json:"loss"`
	Cause   review.Cause  `json:"cause"`
	Reason  string        `json:"reason"`
	Better  []string      `json:"better"`
	Sequel  []string      `json:"sequel"`
}

func newReviewLine(number int, r ReviewedGame, translator challenge.Translator) reviewLine {
	line := reviewLine{
		gameLine: newGameLine(number, r.Game), ECO: r.opening.Code, Opening: r.opening.Name,
		Evaluations: []evaluationJSON{newEvaluationJSON(r.report.Start)}, Mistakes: []mistakeJSON{},
	}
	for i, ply := range r.report.Plies {
		line.Evaluations = append(line.Evaluations, newEvaluationJSON(ply.After))
		if ply.Verdict != review.Sound {
			line.Mistakes = append(line.Mistakes, mistakeJSON{
				i + 1, ply.Position.Turn().String(), ply.Move.String(), ply.Verdict.String(), ply.Loss(),
				ply.Cause, ply.Explanation.In(translator), uciMoves(ply.Better), uciMoves(ply.Sequel),
			})
		}
	}
	return line
}

func newEvaluationJSON(e review.Evaluation) evaluationJSON {
	winner, moves, mates := e.Mate()
	if !mates {
		return evaluationJSON{Pawns: new(e.Pawns()), Chance: e.Chance(board.White)}
	}
	if winner == board.Black {
		moves = -moves
	}
	return evaluationJSON{Mate: &moves, Chance: e.Chance(board.White)}
}
