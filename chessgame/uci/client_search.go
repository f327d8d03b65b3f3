package uci

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// search asks the program for its move and its best lines. If lines is zero, the option MultiPV
// keeps its value.
func (c *Client) search(ctx context.Context, game *board.Game, lines int) (board.Move, engine.Result, error) {
	var result engine.Result
	if game == nil || len(game.Position().LegalMoves()) == 0 {
		return board.NoMove, result, engine.ErrNoMove
	}
	position, move := game.Position(), board.NoMove
	err := c.request(ctx, c.config.MoveTime, func() error {
		err := c.setVariant(position.Variant())
		if _, offered := c.options["multipv"]; err == nil && (lines > 1 || lines == 1 && offered) {
			err = c.set(Setting{"MultiPV", strconv.Itoa(lines)})
		}
		if err == nil {
			err = c.process.send(positionCommand(game), c.config.goCommand())
		}
		if err != nil {
			return err
		}
		answer, err := c.process.await("bestmove", func(words []string) { readInfo(&result, position, words) })
		if err != nil {
			return err
		}
		if move, err = position.ParseUCI(append(answer, "")[0]); err != nil {
			return fmt.Errorf("its answer is refused: %w", err)
		}
		return nil
	})
	if err != nil {
		move = result.Best()
	}
	return move, result, err
}

func positionCommand(game *board.Game) string {
	command := "position fen " + game.Start().FEN()
	if moves := game.Moves(); len(moves) > 0 {
		command += " moves " + movesText(moves)
	}
	return command
}

func (c Config) goCommand() string {
	command := "go"
	if c.Depth > 0 {
		command += fmt.Sprintf(" depth %d", c.Depth)
	}
	if c.Nodes > 0 {
		command += fmt.Sprintf(" nodes %d", c.Nodes)
	}
	if c.MoveTime > 0 {
		command += fmt.Sprintf(" movetime %d", max(c.MoveTime.Milliseconds(), 1))
	}
	return command
}

// readInfo takes a line from an "info" that has an exact score and a legal move, and ignores the rest.
func readInfo(result *engine.Result, position board.Position, words []string) {
	words, _ = cutWords(words, "string")
	words, variation := cutWords(words, "pv")
	if len(words) == 0 || words[0] != "info" || slices.Contains(words, "lowerbound") || slices.Contains(words, "upperbound") {
		return
	}
	var line engine.Line
	if moves, ok := numberAfter(words, "mate"); ok {
		line.Score = engine.Mate(int(min(max(moves, -engine.MaxDepth), engine.MaxDepth)))
	} else if centipawns, ok := numberAfter(words, "cp"); ok {
		line.Score = engine.Score(min(max(centipawns, -int64(engine.MaxEvaluation)), int64(engine.MaxEvaluation)))
	} else {
		return
	}
	for _, text := range variation {
		move, err := position.ParseUCI(text)
		if err != nil {
			break
		}
		line.Moves = append(line.Moves, move)
		position.PlayUnchecked(move, &position)
	}

	rank, _ := numberAfter(words, "multipv")
	if rank = max(rank, 1); len(line.Moves) == 0 || rank > min(int64(len(result.Lines))+1, board.MaxMoves) {
		return
	}
	if rank > int64(len(result.Lines)) {
		result.Lines = append(result.Lines, line)
	}
	result.Lines[rank-1] = line
	depth, _ := numberAfter(words, "depth")
	nodes, _ := numberAfter(words, "nodes")
	result.Depth, result.Nodes = int(depth), uint64(max(nodes, 0))
}

func numberAfter(words []string, keyword string) (int64, bool) {
	_, after := cutWords(words, keyword)
	if len(after) == 0 {
		return 0, false
	}
	n, err := strconv.ParseInt(after[0], 10, 64)
	return n, err == nil
}
