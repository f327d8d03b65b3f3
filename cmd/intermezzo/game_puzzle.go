package main

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle"
)

var puzzleGame = game{id: puzzle.ID, flags: []*gameFlag{packFlag}, define: definePuzzles}

var packFlag = &gameFlag{
	name: "pack", usage: "practise on the puzzles in this `FILE`: a pack, EPD or the Lichess CSV",
	isFile: true, startsNew: true,
}

func definePuzzles(cmd *cobra.Command, choices gameChoices) (challenge.Definition, error) {
	name, chosen := choices[packFlag]
	if !chosen {
		return puzzle.New(), nil
	}
	sampler := puzzle.Sampler{BadRow: func(err *puzzle.RowError) { warn(cmd, name+": "+err.Error()) }}
	if !cmd.Flags().Changed("seed") {
		sampler.Seed = challenge.Seed(rand.Uint64())
	}
	pack, err := sampler.Sample(readPack(cmd, name))
	if err != nil {
		return nil, err
	}
	return puzzle.New(puzzle.WithSource(pack), puzzle.PracticeOnly()), nil
}
