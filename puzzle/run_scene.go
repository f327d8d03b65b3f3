package puzzle

import (
	"strconv"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// The facts of a run's scene, as decimal numbers, beside those of [chessgame.Scene].
const (
	SolvedFact    challenge.Fact = "solved"
	AttemptedFact challenge.Fact = "attempted"
	TargetFact    challenge.Fact = "target" // how many must be solved
	TotalFact     challenge.Fact = "total"  // how many the run has
)

// The panels of a run.
const (
	HintPanel     challenge.PanelID = "hint" // under the puzzle's title
	ProgressPanel challenge.PanelID = "progress"
	AnswerPanel   challenge.PanelID = "answer" // after a miss
)

var correctLabel = challenge.Message{ID: "puzzle.correct", Text: "Correct!"}

func (r *run) say(message challenge.Message) string { return message.In(r.narrator.Translator) }

func (r *run) Scene() challenge.Scene {
	scene := r.narrator.Scene(r.position, r.solver(), r.last)
	scene.Focus = map[board.Color]challenge.CellID{board.White: "e4", board.Black: "e5"}[r.solver()]
	scene.Facts[chessgame.VariantFact] = r.position.Variant().Base().String()
	scene.Heading, scene.Panels = r.say(r.heading()), r.panels()
	if r.HintOnRequest {
		scene.Standing = append(scene.Standing, r.clueButton())
	}
	if r.NextOnRequest && !r.Single {
		scene.Standing = append(scene.Standing, r.nextButton())
	}
	switch r.phase {
	case solving:
		scene.Status = r.say(r.goal())
	case defending:
		scene.Status = r.say(challenge.Message{ID: "puzzle.defending", Text: "Opponent responds..."})
	case solved:
		scene.Turn, scene.Mover, scene.Status, scene.Tone = "", "", r.say(correctLabel), challenge.Good
	default:
		scene.Turn, scene.Mover, scene.Status, scene.Tone = "", "", r.say(r.wrongLabel()), challenge.Bad
		if !r.keepsSecret() {
			scene.Explanation = r.say(r.miss.why(r.puzzle.Goal, r.narrator))
		}
		if line := r.miss.line; len(line) > 0 && r.position == r.miss.before && !r.keepsSecret() {
			scene.Grid.Mark(challenge.Suggested, challenge.CellID(line[0].From().String()), challenge.CellID(line[0].To().String()))
		}
	}
	for fact, value := range map[challenge.Fact]int{
		SolvedFact: r.solves(), AttemptedFact: len(r.verdicts), TotalFact: len(r.Puzzles), TargetFact: r.Target,
	} {
		scene.Facts[fact] = strconv.Itoa(value)
	}
	return scene
}

func (r *run) heading() challenge.Message {
	switch {
	case r.keepsSecret() && r.solves() > 0:
		return challenge.Message{ID: "puzzle.solved-at", Text: "Solved at attempt {number}"}.With("number", challenge.Number(len(r.verdicts)))
	case r.keepsSecret():
		return challenge.Message{ID: "puzzle.attempts", Text: "{count} attempt left", Plural: "{count} attempts left"}.WithCount(int64(r.attemptsLeft()))
	case r.Single:
		return challenge.Message{}
	}
	return challenge.Message{ID: "puzzle.heading", Text: "Puzzle {number}/{total} — Solved: {solved}"}.
		With("number", challenge.Number(r.index+1)).With("total", challenge.Number(len(r.Puzzles))).With("solved", challenge.Number(r.solves()))
}

// panels puts what a miss teaches first, since a small screen may show no more.
func (r *run) panels() (panels []challenge.Panel) {
	add := func(id challenge.PanelID, title challenge.Message, lines ...challenge.Message) {
		panel := challenge.Panel{ID: id, Title: challenge.Printable(r.say(title)), Lines: []string{}}
		for _, line := range lines {
			if text := r.say(line); text != "" {
				panel.Lines = append(panel.Lines, challenge.Printable(text))
			}
		}
		panels = append(panels, panel)
	}
	if r.miss != nil && !r.keepsSecret() {
		add(AnswerPanel, challenge.Message{ID: "puzzle.answer", Text: "Answer"}, r.miss.answer(r.narrator))
	}
	if r.hidesHint() {
		add(HintPanel, r.title())
	} else {
		add(HintPanel, r.title(), r.hintLine())
	}
	if total := challenge.Number(len(r.Puzzles)); !r.Single {
		add(ProgressPanel, challenge.Message{ID: "puzzle.progress", Text: "Progress"},
			challenge.Message{ID: "puzzle.target", Text: "Target: {target}/{total}"}.With("target", challenge.Number(r.Target)).With("total", total),
			challenge.Message{ID: "puzzle.solved", Text: "Solved: {solved}/{total}"}.With("solved", challenge.Number(r.solves())).With("total", total))
	}
	if r.miss == nil && r.missed != nil && len(r.missed.line) > 0 && !r.NextOnRequest { // it went by too fast to read
		add(AnswerPanel, challenge.Message{ID: "puzzle.previous-answer", Text: "Previous answer"}, r.missed.answer(r.narrator))
	}
	return panels
}

func (a *attempt) goal() challenge.Message {
	if a.puzzle.Goal == Mate {
		return challenge.Message{ID: "puzzle.mate-in", Text: "Mate in {count}", Plural: "Mate in {count}"}.WithCount(int64(a.movesLeft))
	}
	return challenge.Message{ID: "puzzle.best-move", Text: "Find the best move"}
}

func (r *run) wrongLabel() challenge.Message {
	if len(r.miss.line) > 0 && !r.keepsSecret() {
		return challenge.Message{ID: "puzzle.wrong-with-answer", Text: "Wrong move. It was {move}"}.
			With("move", challenge.Plain(r.narrator.Notation(r.miss.before.SAN(r.miss.line[0]))))
	}
	return challenge.Message{ID: "puzzle.wrong", Text: "Wrong move"}
}
