package puzzle

import (
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const (
	// epdLine tells EPD from a table whose first column is a FEN: operations follow its four fields.
	epdLine      pattern = `^(\w+/\S+\s+\S+\s+\S+\s+[^\s;,]+(?: +\d+ +\d+)?)[\s;]+((?:.*[\s;])?(?:bm|dm|am|id)\s.*)$`
	epdOperation pattern = `(\w+)((?:"[^"]*"|[^;"])*)`
)

// readEPD takes "dm" (mate in so many) or "bm" (best moves), with "pv" and "id" if they are there.
func readEPD(line string) (p Puzzle, err error) {
	parts := epdLine.compiled().FindStringSubmatch(line)
	if parts == nil {
		return p, bad("EPD needs a position and then bm or dm")
	}
	if p.Position, err = parseFEN(parts[1]); err != nil {
		return p, err
	}
	operations := map[string]string{}
	for _, operation := range epdOperation.compiled().FindAllStringSubmatch(parts[2], -1) {
		operations[operation[1]] = strings.Trim(operation[2], " \t\"")
	}
	p.ID = operations["id"]
	best, err := parseChoices(p.Position, strings.Fields(strings.ReplaceAll(operations["bm"], ",", " ")))
	if err != nil {
		return p, err
	}
	if p.Solution, _, err = parseLine(p.Position, strings.Fields(operations["pv"])); err != nil {
		return p, err
	}
	if len(best) > 0 && (len(p.Solution) == 0 || p.Solution[0] != best[0]) {
		p.Solution = best[:1]
	}
	if len(best) > 1 {
		p.Alternatives = best[1:]
	}
	if moves, isMate := operations["dm"]; isMate {
		err = p.findMate(moves)
	} else if len(best) == 0 {
		err = bad("EPD needs bm or dm")
	}
	if err != nil {
		return p, err
	}
	err = p.classify(unrated)
	return p, err
}

// findMate works out the line that "dm" leaves unsaid. A mate too long to prove keeps its pv,
// or else is a best-move puzzle.
func (p *Puzzle) findMate(text string) error {
	moves, err := strconv.Atoi(text)
	switch {
	case err != nil || moves < 1:
		return bad("dm is %.40q, not a number of moves", text)
	case moves > engine.MaxProofMoves && len(p.Solution) == 0:
		return bad("a mate in %d needs pv or bm: only mates in up to %d are worked out", moves, engine.MaxProofMoves)
	case moves > engine.MaxProofMoves:
		return nil
	}
	position, solver, left := p.Position, p.Position.Turn(), moves
	var first []board.Move
	if len(p.Solution) > 0 {
		first, left = p.Solution[:1:1], moves-1
		position.PlayUnchecked(first[0], &position)
	}
	rest, forced := engine.ProveMate(position, solver, left)
	switch {
	case forced:
		first = append(first, rest...)
		p.Solution, p.Alternatives = first, nil
		return nil
	case first != nil:
		return bad("%s does not force mate in %d", p.Position.SAN(first[0]), moves)
	}
	return bad("there is no mate in %d", moves)
}
