package games

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/uci"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// startEngine starts the program of --engine. It ends with the command.
func startEngine(cmd *cobra.Command, program string) (*uci.Client, error) {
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
	return client, nil
}
