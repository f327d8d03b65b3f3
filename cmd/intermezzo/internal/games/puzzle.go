package games

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/puzzle"
)

var puzzleGame = Game{ID: puzzle.ID, Flags: []*Flag{PackFlag}, Define: definePuzzles}

var dailyPuzzleGame = Game{
	ID: puzzle.DailyID, Flags: []*Flag{DailyFlag},
	Define: func(*cobra.Command, Choices) (challenge.Definition, error) { return puzzle.Daily(onRequest()...), nil },
}

// onRequest is for the full screen. Line mode takes these options off its tickets again.
func onRequest() []puzzle.Modifier {
	return []puzzle.Modifier{puzzle.WithWaitAfterMiss(), puzzle.WithHintsOnRequest()}
}

// DailyFlag is --daily, which turns "play puzzle" into the puzzle of a day.
var DailyFlag = &Flag{Name: "daily", Usage: "play the puzzle of the day, or of this `DATE`, such as 2026-12-31", Bare: "today"}

// PackFlag is --pack, which replaces the embedded puzzles.
var PackFlag = &Flag{
	Name: "pack", Usage: "practise on the puzzles in this `FILE`: a pack, EPD or the Lichess CSV",
	IsFile: true, StartsNew: true,
}

func definePuzzles(cmd *cobra.Command, choices Choices) (challenge.Definition, error) {
	modifiers := append(onRequest(), puzzle.WithAdaptiveTier())
	name, chosen := choices[PackFlag]
	if !chosen {
		return puzzle.New(modifiers...), nil
	}
	sampler := puzzle.Sampler{BadRow: func(err *puzzle.RowError) { cli.Warn(cmd, name+": "+err.Error()) }}
	if !cmd.Flags().Changed("seed") {
		sampler.Seed = challenge.Seed(rand.Uint64())
	}
	pack, err := sampler.Sample(ReadPack(cmd, name))
	if err != nil {
		return nil, err
	}
	return puzzle.New(append(modifiers, puzzle.WithSource(pack), puzzle.PracticeOnly())...), nil
}
