// Package position holds the commands that look at one position: position and perft.
package position

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/interop"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// Command is "intermezzo position".
func Command() *cobra.Command {
	var (
		start  cli.BoardFlags
		style  teaui.Options
		asJSON bool
		svg    string
	)
	cmd := &cobra.Command{
		Use:   "position [MOVE...]",
		Short: "Show the position after some moves",
		Long: `Show the board, FEN, status and legal moves after the moves given. Write them
as you would anywhere: Nf3, nf3, g1f3, O-O, e8=Q. Move numbers are skipped.`,
		Example: `  intermezzo position e4 e5 Nf3
  intermezzo position --json '1. f3 e5 2. g4 Qh4#'
  intermezzo position --variant microchess
  intermezzo position --svg italian.svg e4 e5 Nf3 Nc6 Bc4
  intermezzo position --fen '6k1/5ppp/8/8/8/8/8/R5K1 w - -' Ra8
  intermezzo position --fen '2k2/pp1pp/2*2/5/RNK1R w' --goal 'white reach a5 e5 in 12'`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			position, err := start.Position(cmd)
			if err != nil {
				return err
			}
			played := board.NewGame(position)
			if err := playMoves(played, args); err != nil {
				return err
			}
			if cmd.Flags().Changed("svg") {
				if asJSON && svg == cli.StandardStream {
					return cli.Usagef("--json and --svg - cannot share standard output")
				}
				if err := writeDiagram(cmd, svg, played); err != nil || svg == cli.StandardStream {
					return err
				}
			}
			if asJSON {
				return cli.WriteJSON(cmd.OutOrStdout(), newPositionLine(played))
			}
			return cli.PrintText(cmd, positionText(played, style))
		},
	}
	start.AddTo(cmd)
	cmd.Flags().StringVar(&svg, "svg", "", "also draw the chess board to `FILE`; with -, print only that")
	cli.AddASCIIFlag(cmd, &style.ASCII)
	cli.AddJSONFlag(cmd, &asJSON)
	return cmd
}

// notAMove matches a move number before a move, and a word that only remarks on the move before.
var notAMove = regexp.MustCompile(`^\d+\.+|^e\.p\.$`)

// playMoves reads an argument as one move if it can, and else as several.
func playMoves(played *board.Game, args []string) error {
	for _, arg := range args {
		if len(arg) > challenge.MaxTypedBytes {
			return fmt.Errorf("%w: an argument is longer than %d bytes", challenge.ErrBadInput, challenge.MaxTypedBytes)
		}
		words := strings.Fields(arg)
		if _, err := played.Position().ParseMove(arg); err == nil || len(words) == 0 {
			words = []string{arg}
		}
		for _, word := range words {
			text := notAMove.ReplaceAllString(word, "")
			if text == "" && word != "" {
				continue
			}
			position := played.Position()
			move, err := position.ParseMove(text)
			if err == nil {
				err = played.Play(move)
			}
			if err != nil {
				return fmt.Errorf("move %d for %s: %w", position.MoveNumber(), position.Turn(), err)
			}
		}
	}
	return nil
}

// A positionLine is the output of position --json.
type positionLine struct {
	FEN    string   `json:"fen"`
	Status string   `json:"status"`
	Turn   string   `json:"turn"`
	Check  bool     `json:"check"`
	Legal  []string `json:"legal"`
}

func newPositionLine(played *board.Game) positionLine {
	position := played.Position()
	return positionLine{
		FEN: position.FEN(), Status: played.Status().String(), Turn: position.Turn().String(),
		Check: position.InCheck(), Legal: legalMoves(position, board.Move.String),
	}
}

func legalMoves(position board.Position, name func(board.Move) string) []string {
	names := []string{}
	for _, move := range position.LegalMoves() {
		names = append(names, name(move))
	}
	slices.Sort(names)
	return names
}

func lastMove(played *board.Game) board.Move {
	if moves := played.Moves(); len(moves) > 0 {
		return moves[len(moves)-1]
	}
	return board.NoMove
}

// writeDiagram leaves the file alone unless there is a picture for it.
func writeDiagram(cmd *cobra.Command, name string, played *board.Game) error {
	var picture bytes.Buffer
	err := interop.WriteSVG(&picture, played.Position(), interop.SVGOptions{LastMove: lastMove(played)})
	if err == nil {
		err = cli.CheckOutput(cmd, name)
	}
	if err == nil {
		err = cli.WriteOutput(cmd, name, func(w io.Writer) error {
			_, err := picture.WriteTo(w)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("--svg: %w", err)
	}
	return nil
}

func positionText(played *board.Game, style teaui.Options) string {
	position := played.Position()
	grid := chessgame.Scene(position, board.White, lastMove(played)).Grid
	diagram := teaui.Text(challenge.View{Play: &challenge.PlayView{Scene: challenge.Scene{Grid: grid}}}, style)
	legal := "none"
	if moves := legalMoves(position, position.SAN); len(moves) > 0 {
		legal = strings.ReplaceAll(ansi.Wordwrap(strings.Join(moves, " "), 70, ""), "\n", "\n        ")
	}
	return fmt.Sprintf("%s\nFEN:    %s\n%sStatus: %s\nLegal:  %s", diagram, position.FEN(), goalLine(position), statusText(played), legal)
}

// goalLine is empty for a game without a goal.
func goalLine(position board.Position) string {
	goal := position.Variant().Goal()
	if left, limited := position.MovesLeft(); limited {
		return fmt.Sprintf("Goal:   %s, with %s left\n", goal, cli.Plural(left, "move"))
	}
	if goal != (board.Goal{}) {
		return fmt.Sprintf("Goal:   %s\n", goal)
	}
	return ""
}

func statusText(played *board.Game) string {
	position := played.Position()
	winner, won := played.Winner()
	switch status := played.Status(); {
	case won:
		return fmt.Sprintf("%s, %s wins", status, winner)
	case status != board.Ongoing:
		return fmt.Sprintf("%s, a draw", status)
	case position.InCheck():
		return fmt.Sprintf("%s, %s to move and in check", status, position.Turn())
	default:
		return fmt.Sprintf("%s, %s to move", status, position.Turn())
	}
}
