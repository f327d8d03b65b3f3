package games

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/puzzle"
)

// samplePack draws the puzzles of a run from the FILE of --pack.
func samplePack(cmd *cobra.Command, name string) (puzzle.Source, error) {
	sampler := puzzle.Sampler{BadRow: func(err *puzzle.RowError) { cli.Warn(cmd, name+": "+err.Error()) }}
	if !cmd.Flags().Changed("seed") {
		sampler.Seed = challenge.Seed(rand.Uint64())
	}
	return sampler.Sample(ReadPack(cmd, name))
}

// ReadPack streams a pack's FILE, or the embedded pack if the name is empty.
func ReadPack(cmd *cobra.Command, name string) iter.Seq2[puzzle.Puzzle, error] {
	if name == "" {
		return puzzle.Builtin().All()
	}
	return func(yield func(puzzle.Puzzle, error) bool) {
		err := cli.StreamFile(cmd, name, func(file io.Reader) error {
			for p, err := range puzzle.Read(file) {
				if errors.Is(err, puzzle.ErrNoPuzzles) {
					err = fmt.Errorf("%w, plain or as .zst; for PGN, see puzzle mine --pgn", err)
				}
				if err != nil {
					err = fmt.Errorf("%s: %w", name, err)
				}
				if !yield(p, err) {
					break
				}
			}
			return nil
		})
		if err != nil {
			yield(puzzle.Puzzle{}, err)
		}
	}
}
