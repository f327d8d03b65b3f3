package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const (
	gap       = `[\s\x{a0}]+`
	nextField = gap + `[^\s\x{a0};,]+`
	// epdLine tells EPD from a table whose first column is a FEN: operations follow its four fields.
	// Its groups are those fields, a FEN's two counters, and the operations.
	epdLine pattern = `^(\w+/\S+?` + nextField + nextField + nextField + `)(?:` + gap + `(\d+))?(?:` + gap + `(\d+))?` +
		`[\s\x{a0};]+((?:.*[\s\x{a0};"])?(?i:bm|dm|am|id)[\s\x{a0}#:"].*)$`
	// mateCount is how suites of mates write "dm 2" as a best move: "bm #2".
	mateCount pattern = `^[#M] *([-+]?\d+)$`
)

// readEPD takes "dm" (mate in so many) or "bm" (best moves), with "pv", "id" and the move
// counters if they are there.
func readEPD(line string) (p Puzzle, err error) {
	parts := epdLine.compiled().FindStringSubmatch(strings.TrimSpace(line))
	if parts == nil {
		return p, bad("EPD needs a position and then bm or dm")
	}
	row := readOperations(parts[4])
	clock, moveNumber := cmp.Or(parts[2], row.get("hmvc"), "0"), cmp.Or(parts[3], row.get("fmvn"), "1")
	if p.Position, err = parseFEN(parts[1] + " " + clock + " " + moveNumber); err != nil {
		return p, err
	}
	p.ID = row.get("id")
	bm, dm, pv := row.get("bm"), row.get("dm"), row["pv"]
	if count := mateCount.compiled().FindStringSubmatch(bm); count != nil {
		bm, dm, pv = "", count[1], row.get("pv") // such suites write PV
	}
	best, err := parseChoices(p.Position, movesIn(bm))
	if err != nil {
		return p, err
	}
	if p.Solution, _, err = parseLine(p.Position, movesIn(pv)); err != nil {
		return p, err
	}
	p.chooseLine(best)
	if dm != "" {
		err = p.findMate(dm, best)
	} else if len(best) == 0 {
		err = bad("EPD needs bm or dm")
	}
	if err != nil {
		return p, err
	}
	if !p.alternativesMateToo() {
		p.Goal = BestMove
	}
	err = p.classify(unrated)
	return p, err
}

// chooseLine keeps the solution if it goes on from any of the best moves, and else takes the first.
func (p *Puzzle) chooseLine(best []board.Move) {
	if len(best) == 0 {
		return
	}
	if len(p.Solution) < 2 || !slices.Contains(best, p.Solution[0]) {
		p.Solution = best[:1]
	}
	p.setAlternatives(best)
}

func (p *Puzzle) setAlternatives(best []board.Move) {
	p.Alternatives = nil
	if i := slices.Index(best, p.Solution[0]); i >= 0 && len(best) > 1 {
		p.Alternatives = slices.Delete(slices.Clone(best), i, i+1)
	}
}

// alternativesMateToo reports whether the puzzle can ask for mate and still take every best move.
func (p *Puzzle) alternativesMateToo() bool {
	return !slices.ContainsFunc(p.Alternatives, func(move board.Move) bool {
		return p.mateAfter(move, min(p.mateMoves(), engine.MaxProofMoves)) == nil
	})
}

// mateAfter returns the line by which a first move forces mate in so many moves, or nil.
func (p *Puzzle) mateAfter(first board.Move, moves int) []board.Move {
	var next board.Position
	p.Position.PlayUnchecked(first, &next)
	if rest, forced := engine.ProveMate(next, p.Position.Turn(), moves-1); forced {
		return append([]board.Move{first}, rest...)
	}
	return nil
}

// findMate works out the line that "dm" leaves unsaid. A mate too long to prove keeps its pv,
// or else is a best-move puzzle.
func (p *Puzzle) findMate(text string, best []board.Move) error {
	moves, err := strconv.Atoi(text)
	switch {
	case err != nil:
		return bad("dm is %.40q, not a number of moves", text)
	case moves < 1:
		return bad("a mate in %d is not one that the side to move gives", moves)
	case moves > engine.MaxProofMoves && len(p.Solution) == 0:
		return bad("a mate in %d needs pv or bm with a move: only mates in up to %d are worked out", moves, engine.MaxProofMoves)
	case moves > engine.MaxProofMoves:
		return nil
	case len(p.Solution) == 0:
		var forced bool
		if p.Solution, forced = engine.ProveMate(p.Position, p.Position.Turn(), moves); !forced {
			return bad("there is no mate in %d", moves)
		}
		return nil
	case len(best) == 0:
		best = p.Solution[:1]
	}
	for _, first := range best {
		if line := p.mateAfter(first, moves); line != nil {
			p.Solution = line
			if p.setAlternatives(best); p.alternativesMateToo() {
				p.Alternatives = nil // a mate takes them without being told
			}
			return nil
		}
	}
	return bad("%s does not force mate in %d", p.Position.SAN(best[0]), moves)
}
