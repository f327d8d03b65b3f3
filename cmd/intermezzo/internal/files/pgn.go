// Package files holds the commands that read or write finished games: pgn, export, review and verify.
package files

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// PGNCommand is "intermezzo pgn".
func PGNCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "pgn FILE",
		Short: "Read and check the games of a PGN file",
		Long: `List the games of a PGN file (also as .zst), playing every move of each main line.
A game that cannot be read is reported with its number, line and cause. The rest
are still read, and the exit code is then 1.`,
		Example: `  intermezzo pgn games.pgn
  intermezzo pgn --json games.pgn.zst | jq -r .fen`,
		Args: cli.OneArgument("a FILE, or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error { return listGames(cmd, args[0], asJSON) },
	}
	cli.AddJSONFlag(cmd, &asJSON)
	return cmd
}

func listGames(cmd *cobra.Command, name string, asJSON bool) error {
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	err := cli.StreamFile(cmd, name, func(file io.Reader) error {
		return cli.EachGame(cmd, name, flushingReader{file, out}, func(number int, game pgn.Game) error {
			if asJSON {
				return cli.WriteJSON(out, newGameLine(number, game))
			}
			_, err := fmt.Fprintf(out, "%4d  %-7s  %9s  %s\n", number, game.Result, cli.Plural(fullMoves(game), "move"), gameTitle(game))
			return err
		})
	})
	return cmp.Or(out.Flush(), err)
}

// A flushingReader shows the results so far before it waits for more input.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushingReader) Read(p []byte) (int, error) {
	_ = f.out.Flush() // a failure stays, and the next write returns it
	return f.in.Read(p)
}

// fullMoves counts as players do: a move of each side is one.
func fullMoves(game pgn.Game) int {
	if len(game.Moves) > 0 && game.Start.Turn() == board.Black {
		return len(game.Moves)/2 + 1
	}
	return (len(game.Moves) + 1) / 2
}

// gameTitle names the players and the event, in text that is safe for the terminal.
func gameTitle(game pgn.Game) string {
	title := cmp.Or(game.Tag("White"), "?") + " - " + cmp.Or(game.Tag("Black"), "?")
	if event := game.Tag("Event"); event != "" && event != "?" {
		title += ", " + event
	}
	return challenge.Printable(title)
}

// A gameLine is the output of pgn --json.
type gameLine struct {
	Game    int               `json:"game"`
	Tags    map[string]string `json:"tags"`
	Variant string            `json:"variant"`
	Start   string            `json:"start"`
	Moves   []string          `json:"moves"`
	FEN     string            `json:"fen"`
	Result  pgn.Result        `json:"result"`
}

func newGameLine(number int, game pgn.Game) gameLine {
	tags := make(map[string]string, len(game.Tags))
	for _, tag := range game.Tags {
		if _, repeated := tags[tag.Name]; !repeated {
			tags[tag.Name] = tag.Value
		}
	}
	end := game.Start
	for _, move := range game.Moves {
		end.PlayUnchecked(move, &end)
	}
	return gameLine{number, tags, end.Variant().String(), game.Start.FEN(), uciMoves(game.Moves), end.FEN(), game.Result}
}

func uciMoves(moves []board.Move) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.String()
	}
	return texts
}
