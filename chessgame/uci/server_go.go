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

// An order is a "go" command.
type order struct {
	limits   engine.Limits
	mateIn   int
	soft     time.Duration // no iteration begins after this
	hard     time.Duration // the search stops here; zero without a time limit
	infinite bool
	ponder   bool
}

// parseGo passes over what it cannot read, since a GUI waits for an answer either way.
func (c *conversation) parseGo(args []string) order {
	var o order
	numbers := map[string]int64{}
	position := c.game.Position()
	for i, word := range args {
		switch word {
		case "infinite":
			o.infinite = true
		case "ponder":
			o.ponder = true
		case "searchmoves":
			o.limits.Moves = legalAmong(position, args[i+1:])
		case "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime":
			value := ""
			if i+1 < len(args) {
				value = args[i+1]
			}
			n, err := strconv.ParseInt(value, 10, 64)
			if err != nil {
				c.out.complain(fmt.Errorf("%s needs a number, not %.40q", word, value))
			}
			numbers[word] = min(max(n, 1), math.MaxInt64/int64(8*time.Millisecond))
		}
	}
	o.limits.Depth = int(min(numbers["depth"], engine.MaxDepth))
	o.limits.Nodes = uint64(numbers["nodes"])
	o.limits.MultiPV = c.settings.multiPV
	if o.mateIn = int(min(numbers["mate"], engine.MaxDepth)); o.mateIn > 0 {
		const prunedAway = 8 // plies that reductions may hide a mate for
		o.limits.Depth = cmp.Or(o.limits.Depth, 2*o.mateIn+prunedAway)
	}

	millis := func(word string) time.Duration { return time.Duration(numbers[word]) * time.Millisecond }
	side := position.Turn().String()[:1]
	if left := millis(side + "time"); left > 0 {
		o.soft, o.hard = budget(left, millis(side+"inc"), numbers["movestogo"])
	}
	if fixed := millis("movetime"); fixed > 0 {
		o.hard = min(fixed, cmp.Or(o.hard, fixed))
		o.soft = o.hard
	}
	return o
}

// budget shares out the clock, and always leaves some for the GUI's own delay.
func budget(left, increment time.Duration, movesToGo int64) (soft, hard time.Duration) {
	const usualMovesToGo, lag = 30, 30 * time.Millisecond
	share := left/time.Duration(min(cmp.Or(movesToGo, usualMovesToGo), usualMovesToGo)) + increment*3/4
	hard = max(min(3*share, (left-lag)*3/4), time.Microsecond)
	return min(share*2/3, hard), hard
}

// endless reports whether only the GUI can end the search.
func (o order) endless() bool {
	return o.infinite || o.ponder || o.hard == 0 && o.limits.Depth == 0 && o.limits.Nodes == 0
}

func legalAmong(position board.Position, words []string) []board.Move {
	var moves []board.Move
	for _, word := range words {
		if move, err := position.ParseUCI(word); err == nil {
			moves = append(moves, move)
		}
	}
	return moves
}
