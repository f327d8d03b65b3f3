package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

var tierNames = []string{
	string(challenge.Novice), string(challenge.Apprentice), string(challenge.Journeyman), string(challenge.Master),
}

func newPuzzleListCommand() *cobra.Command {
	var pack, tier string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List puzzles with their solutions",
		Long: `List the embedded puzzles, or those in a pack of ours, an EPD file or the Lichess
CSV (also as .zst). The output of --json is itself a pack.`,
		Example: `  intermezzo puzzle list --tier master
  intermezzo puzzle list --pack lichess_db_puzzle.csv.zst --tier novice --json > mates.jsonl`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef("list takes its file as --pack FILE")
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if pack == "" && cmd.Flags().Changed("pack") {
				return usagef("--pack is empty")
			}
			return listPuzzles(cmd, pack, challenge.TierID(tier), asJSON)
		},
	}
	cmd.Flags().StringVar(&pack, "pack", "", "list this `FILE` instead of the embedded pack")
	addChoiceFlag(cmd, &tier, "tier", "only this tier", tierNames)
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func listPuzzles(cmd *cobra.Command, pack string, tier challenge.TierID, asJSON bool) error {
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	badRows := 0
	for p, err := range readPack(cmd, pack) {
		if errors.Is(err, puzzle.ErrBadPuzzle) {
			warn(cmd, err.Error())
			badRows++
			continue
		}
		if err == nil && (tier == "" || p.Tier == tier) {
			err = writePuzzle(out, p, asJSON)
		}
		if err != nil {
			_ = out.Flush() // what was read before the failure still counts
			return err
		}
	}
	if err := out.Flush(); err != nil || badRows == 0 {
		return err
	}
	return fmt.Errorf("%s could not be read", counted(badRows, "row"))
}

// writePuzzle bypasses writeJSON, whose second pass over each row would slow a list of millions.
func writePuzzle(out io.Writer, p puzzle.Puzzle, asJSON bool) (err error) {
	var line []byte
	if asJSON {
		line, err = p.MarshalJSON()
	} else {
		line = puzzleText(p)
	}
	if err == nil {
		_, err = out.Write(append(line, '\n'))
	}
	return err
}

func puzzleText(p puzzle.Puzzle) []byte {
	var moves, themes []string
	position := p.Position
	for _, move := range p.Solution {
		moves = append(moves, position.SAN(move))
		position.PlayUnchecked(move, &position)
	}
	for _, theme := range p.Themes {
		themes = append(themes, string(theme))
	}
	line := fmt.Sprintf("%-10s  %-10s  %-9s  %s  %s  [%s]",
		p.ID, p.Tier, p.Goal, p.Position.FEN(), strings.Join(moves, " "), strings.Join(themes, " "))
	return []byte(challenge.Printable(line))
}
