package training

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/train"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

type report struct {
	Version string `json:"version"`
	Learnt  int    `json:"learnt"`
	Tested  int    `json:"tested"`
	LeftOut int    `json:"leftOut"`
	Bands   []band `json:"bands"`
}

// A band is the test's result for the players from Rating up to the next band.
type band struct {
	Rating      human.Rating `json:"rating"`
	Positions   int          `json:"positions"`
	FirstChoice float64      `json:"firstChoice"`
	MeanChance  float64      `json:"meanChance"`
}

func printReport(cmd *cobra.Command, model *human.Model, found collection, f flags) error {
	r, err := newReport(cmd, model, found)
	if err != nil {
		return err
	}
	if f.asJSON {
		return cli.WriteJSON(cmd.OutOrStdout(), r)
	}
	text := fmt.Sprintf("Wrote model %s to %s.\nGames: %d learnt from, %d tested on, %d left out.\n\n",
		r.Version, f.output, r.Learnt, r.Tested, r.LeftOut)
	if len(r.Bands) == 0 {
		return cli.PrintText(cmd, text+"There were too few games to test it.")
	}
	rows := [][]string{{"Rating", "Positions", "First choice", "Mean chance"}}
	for _, b := range r.Bands {
		rows = append(rows, []string{
			fmt.Sprintf("%d-%d", b.Rating, b.Rating+train.BandWidth-1), strconv.Itoa(b.Positions),
			fmt.Sprintf("%.1f%%", 100*b.FirstChoice), fmt.Sprintf("%.1f%%", 100*b.MeanChance),
		})
	}
	return cli.PrintText(cmd, text+cli.Table(rows))
}

func newReport(cmd *cobra.Command, model *human.Model, found collection) (report, error) {
	r := report{Version: model.Version(), LeftOut: found.leftOut, Bands: []band{}}
	bar := cli.NewProgress(cmd, int64(len(found.games)), "Testing")
	defer func() { _ = bar.Finish() }()
	agreements := train.Agreements{}
	for _, game := range found.games {
		switch _ = bar.Add(1); game.Part {
		case train.Training:
			r.Learnt++
		case train.Test:
			r.Tested++
			if err := agreements.Measure(model, game); err != nil {
				return r, err
			}
		case train.Tuning:
		}
	}
	for _, rating := range slices.Sorted(maps.Keys(agreements)) {
		a := agreements[rating]
		r.Bands = append(r.Bands, band{rating, a.Positions, float64(a.First) / float64(a.Positions), a.Chances / float64(a.Positions)})
	}
	return r, nil
}
