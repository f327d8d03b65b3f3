package games

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// EngineFlag is --engine, which replaces the opponent of either match.
var EngineFlag = &Flag{
	Name: "engine", Usage: "practise against this UCI `PROGRAM`, with settings as in match", IsFile: true,
}

// chosenOpponent starts the engine that was chosen, if any. It ends with the command.
func chosenOpponent(cmd *cobra.Command, choices Choices) ([]chessgame.Modifier, error) {
	program, chosen := choices[EngineFlag]
	if !chosen {
		return nil, nil
	}
	config, err := uci.ParseConfig(program)
	if err != nil {
		return nil, cli.Usagef("--engine: %w", err)
	}
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	client, err := uci.Start(ctx, config)
	if err != nil {
		return nil, err
	}
	cobra.OnFinalize(client.Close)
	return []chessgame.Modifier{chessgame.WithEngine(client)}, nil
}
