package main

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/match"
)

var engineFlag = &gameFlag{
	name: "engine", usage: "practise against this UCI `PROGRAM`, with settings as in match", isFile: true,
}

// chosenOpponent starts the engine that was chosen, if any. It ends with the command.
func chosenOpponent(cmd *cobra.Command, choices gameChoices) ([]chessgame.Modifier, error) {
	program, chosen := choices[engineFlag]
	if !chosen {
		return nil, nil
	}
	config, err := match.ParseProgram(program)
	if err != nil {
		return nil, usagef("--engine: %w", err)
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	client, err := uci.Start(ctx, config)
	if err != nil {
		return nil, err
	}
	cobra.OnFinalize(client.Close)
	return []chessgame.Modifier{chessgame.WithEngine(client)}, nil
}
