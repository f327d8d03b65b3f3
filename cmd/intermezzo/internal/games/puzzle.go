package games

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/puzzle"
)

var puzzleGame = Game{ID: puzzle.ID, Flags: []*Flag{PackFlag}, Define: definePuzzles}

// PackFlag is --pack, which replaces the embedded puzzles.
var PackFlag = &Flag{
	Name: "pack", Usage: "practise on the puzzles in this `FILE`: a pack, EPD or the Lichess CSV",
	IsFile: true, StartsNew: true,
}

func definePuzzles(cmd *cobra.Command, choices Choices) (challenge.Definition, error) {
	name, chosen := choices[PackFlag]
	if !chosen {
		return puzzle.New(), nil
	}
	sampler := puzzle.Sampler{BadRow: func(err *puzzle.RowError) { cli.Warn(cmd, name+": "+err.Error()) }}
	if !cmd.Flags().Changed("seed") {
		sampler.Seed = challenge.Seed(rand.Uint64())
	}
	pack, err := sampler.Sample(ReadPack(cmd, name))
	if err != nil {
		return nil, err
	}
	return puzzle.New(puzzle.WithSource(pack), puzzle.PracticeOnly()), nil
}
