package position

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// maxPerftDepth is far beyond any count that ends, and keeps the recursion within its stack.
const maxPerftDepth = 64

// PerftCommand is "intermezzo perft".
func PerftCommand() *cobra.Command {
	var start cli.BoardFlags
	cmd := &cobra.Command{
		Use:   "perft DEPTH",
		Short: "Count the move sequences of a given length",
		Long:  "Count the legal move sequences of DEPTH plies, the usual check of a move generator.",
		Example: `  intermezzo perft 5
  intermezzo perft --variant microchess 8
  intermezzo perft --fen '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -' 6`,
		Args:              cli.OneArgument("a depth"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return cli.Usagef("the depth %.40q is not a whole number from 0 to %d", args[0], maxPerftDepth)
			}
			position, err := start.Position(cmd)
			if err != nil {
				return err
			}
			return cli.PrintText(cmd, strconv.FormatUint(position.Perft(depth), 10))
		},
	}
	start.AddTo(cmd)
	return cmd
}
