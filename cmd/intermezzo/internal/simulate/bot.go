package simulate

import (
	"context"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle"
)

// chessBot plays chess, microchess and puzzles with the engine given for each board.
// It sees what a player sees, and so not a puzzle's answer.
func chessBot(engines map[board.Variant]engine.Engine) bot {
	return func(ctx context.Context, host *idle.Host, seed challenge.Seed) (string, error) {
		game, err := gameOnScreen(host)
		if err != nil {
			return "", err
		}
		move, err := engines[game.Start().Variant()].BestMove(ctx, engine.Request{Game: game, Seed: uint64(seed)})
		return move.String(), err
	}
}

func gameOnScreen(host *idle.Host) (*board.Game, error) {
	record, _ := host.Record()
	if !chessgame.IsMatch(record) {
		view, _ := host.View()
		position, err := board.ParseFEN(board.Chess, view.Play.Facts[chessgame.PositionFact])
		return board.NewGame(position), err
	}
	game, _, err := chessgame.PGN(record)
	if err != nil {
		return nil, err
	}
	return game.Board()
}
