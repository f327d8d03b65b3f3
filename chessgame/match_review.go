package chessgame

import (
	"context"
	"math"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/review"
)

// reviewNodes is a tenth of what a review by itself takes, so that each move fits into a few frames.
const reviewNodes = review.DefaultNodes / 10

func (m *match) Review() func() (int, []challenge.Finding) {
	// A match always has a game, and its context never ends, so nothing here can fail.
	analysis, _ := review.Begin(m.game, review.Options{Nodes: reviewNodes, HashMB: 2, Evaluator: m.definition.evaluatorFor(m.game.Start())})
	done, total := 0, m.plies+1
	return func() (int, []challenge.Finding) {
		_ = analysis.Step(context.Background())
		if done++; !analysis.Done() {
			return 100 * done / total, nil
		}
		return 100, m.findings(analysis.Report())
	}
}

func (m *match) findings(report review.Report) []challenge.Finding {
	whose := m.terms.player
	if m.terms.betweenPeople() {
		whose = board.White
	}
	chance := func(e review.Evaluation) int { return int(math.Round(float64(e.Chance(whose)))) }
	findings := []challenge.Finding{{Chance: chance(report.Start)}}
	for i, ply := range report.Plies {
		finding := challenge.Finding{Step: i + 1, Chance: chance(ply.After)}
		if ply.Verdict != review.Sound {
			finding.Fault, finding.Side = challenge.Fault(ply.Verdict.String()), side(ply.Position.Turn())
			finding.Better = Narrator{}.action(ply.Position, ply.Better[0])
			finding.Sentence = faultSentence(ply, ply.Better[0])
		}
		findings = append(findings, finding)
	}
	return findings
}

func faultSentence(ply review.Ply, better board.Move) challenge.Message {
	// For example: "Nf6?? Blunder. Loses a knight. Nd7 was better."
	return challenge.Message{ID: "review.sentence", Text: "{move}{glyph} {judgement}. {better} was better."}.
		With("move", sanMessage(ply.Position.SAN(ply.Move))).With("glyph", challenge.Plain(ply.Verdict.Glyph())).
		With("judgement", ply.Judgement()).With("better", sanMessage(ply.Position.SAN(better)))
}
