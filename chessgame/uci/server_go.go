package uci

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A goCommand holds the arguments of "go".
type goCommand struct {
	limits    engine.Limits
	mateIn    int
	softLimit time.Duration // no iteration begins after this
	hardLimit time.Duration // the search stops here; zero without a time limit
	infinite  bool
	ponder    bool
}

// parseGo passes over what it cannot read, since a GUI waits for an answer either way.
// A limit of zero counts as absent, but a clock at zero has run out.
func (c *conversation) parseGo(args []string) goCommand {
	var g goCommand
	numbers := map[string]int64{}
	position := c.game.Position()
	for i, word := range args {
		switch word {
		case "infinite":
			g.infinite = true
		case "ponder":
			g.ponder = true
		case "searchmoves":
			g.limits.Moves = legalMovesIn(position, args[i+1:])
		case "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime":
			value := ""
			if i+1 < len(args) {
				value = args[i+1]
			}
			n, err := strconv.ParseInt(value, 10, 64)
			if err != nil {
				c.out.printError(fmt.Errorf("%s needs a number, not %.40q", word, value))
			}
			numbers[word] = min(max(n, 0), math.MaxInt64/int64(8*time.Millisecond))
		}
	}
	g.limits.Depth = int(min(numbers["depth"], engine.MaxDepth))
	g.limits.Nodes = uint64(numbers["nodes"])
	g.limits.MultiPV = c.settings.multiPV
	if g.mateIn = int(min(numbers["mate"], engine.MaxDepth)); g.mateIn > 0 {
		const extraPlies = 8 // pruning can hide a mate for this many plies beyond its length
		g.limits.Depth = cmp.Or(g.limits.Depth, 2*g.mateIn+extraPlies)
	}

	millis := func(word string) time.Duration { return time.Duration(numbers[word]) * time.Millisecond }
	side := position.Turn().String()[:1]
	if _, timed := numbers[side+"time"]; timed {
		g.softLimit, g.hardLimit = timeForMove(millis(side+"time"), millis(side+"inc"), numbers["movestogo"])
	}
	if fixed := millis("movetime"); fixed > 0 {
		g.hardLimit = min(fixed, cmp.Or(g.hardLimit, fixed))
		g.softLimit = g.hardLimit
	}
	// A GUI that names limits will send no "stop", even if none of them binds the side to move.
	if len(numbers) > 0 && !g.infinite && g.unlimited() {
		g.limits.Depth = 1
	}
	return g
}

// timeForMove decides how much of the clock to spend, and always leaves some for the GUI's own delay.
func timeForMove(left, increment time.Duration, movesToGo int64) (softLimit, hardLimit time.Duration) {
	const usualMovesToGo, lag = 30, 30 * time.Millisecond
	share := left/time.Duration(min(cmp.Or(movesToGo, usualMovesToGo), usualMovesToGo)) + increment*3/4
	hardLimit = max(min(3*share, (left-lag)*3/4), time.Microsecond)
	return min(share*2/3, hardLimit), hardLimit
}

// endless reports whether only the GUI can end the search.
func (g goCommand) endless() bool {
	return g.infinite || g.ponder || g.unlimited()
}

func (g goCommand) unlimited() bool {
	return g.hardLimit == 0 && g.limits.Depth == 0 && g.limits.Nodes == 0
}

func legalMovesIn(position board.Position, words []string) []board.Move {
	var moves []board.Move
	for _, word := range words {
		if move, err := position.ParseUCI(word); err == nil {
			moves = append(moves, move)
		}
	}
	return moves
}
