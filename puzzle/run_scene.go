package puzzle

import (
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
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
	scene.Heading = r.say(challenge.Message{ID: "puzzle.heading", Text: "Puzzle {number}/{total} — Solved: {solved}"}.
		With("number", challenge.Number(r.index+1)).With("total", challenge.Number(len(r.Puzzles))).With("solved", challenge.Number(r.solves)))

	switch r.phase {
	case solving:
		scene.Status = r.say(r.goal())
	case defending:
		scene.Status = r.say(challenge.Message{ID: "puzzle.defending", Text: "Opponent responds..."})
	case solved:
		scene.Turn, scene.Mover, scene.Status, scene.Tone = "", "", r.say(correctLabel), challenge.Good
	case failed:
		scene.Turn, scene.Mover, scene.Status, scene.Tone = "", "", r.say(r.wrongLabel()), challenge.Bad
		if answer, ok := r.answer(); ok {
			scene.Grid.Mark(challenge.Suggested, challenge.CellID(answer.From().String()), challenge.CellID(answer.To().String()))
		}
	}
	scene.Panels = r.panels()
	for fact, value := range map[challenge.Fact]int{
		SolvedFact: r.solves, AttemptedFact: r.attempts, TotalFact: len(r.Puzzles), TargetFact: r.Target,
	} {
		scene.Facts[fact] = strconv.Itoa(value)
	}
	return scene
}

func (r *run) panels() []challenge.Panel {
	panel := func(id challenge.PanelID, title challenge.Message, lines ...challenge.Message) challenge.Panel {
		made := challenge.Panel{ID: id, Title: challenge.Printable(r.say(title))}
		for _, line := range lines {
			made.Lines = append(made.Lines, challenge.Printable(r.say(line)))
		}
		return made
	}
	title, hint := r.puzzle.words()
	solves, target, total := challenge.Number(r.solves), challenge.Number(r.Target), challenge.Number(len(r.Puzzles))
	panels := []challenge.Panel{
		panel(HintPanel, title, challenge.Message{ID: "puzzle.hint", Text: "Hint: {hint}"}.With("hint", hint)),
		panel(ProgressPanel, challenge.Message{ID: "puzzle.progress", Text: "Progress"},
			challenge.Message{ID: "puzzle.target", Text: "Target: {target}/{total}"}.With("target", target).With("total", total),
			challenge.Message{ID: "puzzle.solved", Text: "Solved: {solved}/{total}"}.With("solved", solves).With("total", target)),
	}
	switch {
	case r.phase == failed:
		return append(panels, panel(AnswerPanel, challenge.Message{ID: "puzzle.answer", Text: "Answer"}, r.lineOf(&r.attempt)))
	case r.missed != nil: // a second is short to read it in
		return append(panels, panel(AnswerPanel, challenge.Message{ID: "puzzle.previous-answer", Text: "Previous answer"}, r.lineOf(r.missed)))
	}
	return panels
}

// words are the puzzle's title and hint. Those that its pack brings are messages too, so that a
// host can translate them.
func (p Puzzle) words() (title, hint challenge.Message) {
	title, hint = motif.Describe(p.Position, p.Solution)
	if p.Title != "" && p.Title != title.String() {
		title = challenge.Message{ID: challenge.MessageID("pack." + p.ID + ".title"), Text: p.Title}
	}
	if p.Hint != "" && p.Hint != hint.String() {
		hint = challenge.Message{ID: challenge.MessageID("pack." + p.ID + ".hint"), Text: p.Hint}
	}
	return title, hint
}

// lineOf writes what is left of an attempt's line.
func (r *run) lineOf(a *attempt) challenge.Message {
	var moves []string
	position := a.position
	for _, move := range a.line {
		moves = append(moves, r.narrator.Notation(position.SAN(move)))
		position.PlayUnchecked(move, &position)
	}
	return challenge.Plain(strings.Join(moves, " "))
}

func (a *attempt) goal() challenge.Message {
	if a.puzzle.Goal == Mate {
		return challenge.Message{ID: "puzzle.mate-in", Text: "Mate in {count}", Plural: "Mate in {count}"}.WithCount(int64(a.movesLeft))
	}
	return challenge.Message{ID: "puzzle.best-move", Text: "Find the best move"}
}

func (r *run) wrongLabel() challenge.Message {
	if answer, ok := r.answer(); ok {
		return challenge.Message{ID: "puzzle.wrong-with-answer", Text: "Wrong move. It was {move}"}.
			With("move", challenge.Plain(r.narrator.Notation(r.position.SAN(answer))))
	}
	return challenge.Message{ID: "puzzle.wrong", Text: "Wrong move"}
}
