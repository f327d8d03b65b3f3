package puzzle

import (
	"fmt"
	"strconv"
	"strings"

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

const correctLabel = "Correct!"

func (r *run) Scene() challenge.Scene {
	scene := chessgame.Scene(r.position, r.solver(), r.last)
	scene.Focus = map[board.Color]challenge.CellID{board.White: "e4", board.Black: "e5"}[r.solver()]
	scene.Heading = fmt.Sprintf("Puzzle %d/%d — Solved: %d", r.index+1, len(r.Puzzles), r.solves)

	switch r.phase {
	case solving:
		scene.Status = r.goal()
	case defending:
		scene.Status = "Opponent responds..."
	case solved:
		scene.Turn, scene.Status, scene.Tone = "", correctLabel, challenge.Good
	case failed:
		scene.Turn, scene.Status, scene.Tone = "", r.wrongLabel(), challenge.Bad
		if answer, ok := r.answer(); ok {
			scene.Grid.Mark(challenge.Suggested, challenge.CellID(answer.From().String()), challenge.CellID(answer.To().String()))
		}
	}

	progress := []string{fmt.Sprintf("Target: %d/%d", r.Target, len(r.Puzzles)), fmt.Sprintf("Solved: %d/%d", r.solves, r.Target)}
	scene.Panels = []challenge.Panel{
		{Title: challenge.Printable(r.puzzle.Title), Lines: []string{"Hint: " + challenge.Printable(r.puzzle.Hint)}},
		{Title: "Progress", Lines: progress},
	}
	if r.phase == failed {
		scene.Panels = append(scene.Panels, challenge.Panel{Title: "Answer", Lines: []string{r.lineText()}})
	} else if r.lastAnswer != "" { // a second is short to read it in
		scene.Panels = append(scene.Panels, challenge.Panel{Title: "Previous answer", Lines: []string{r.lastAnswer}})
	}
	for fact, value := range map[challenge.Fact]int{
		SolvedFact: r.solves, AttemptedFact: r.attempts, TotalFact: len(r.Puzzles), TargetFact: r.Target,
	} {
		scene.Facts[fact] = strconv.Itoa(value)
	}
	return scene
}

// lineText is what is left of the line, in SAN.
func (a *attempt) lineText() string {
	var moves []string
	position := a.position
	for _, move := range a.line {
		moves = append(moves, position.SAN(move))
		position.PlayUnchecked(move, &position)
	}
	return strings.Join(moves, " ")
}

func (a *attempt) goal() string {
	if a.puzzle.Goal == Mate {
		return fmt.Sprintf("Mate in %d", a.movesLeft)
	}
	return "Find the best move"
}

func (a *attempt) sideToMove() string { return chessgame.Scene(a.position, a.solver(), a.last).Turn }

func (a *attempt) wrongLabel() string {
	if answer, ok := a.answer(); ok {
		return "Wrong move. It was " + a.position.SAN(answer)
	}
	return "Wrong move"
}
