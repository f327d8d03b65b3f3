package motif_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// lichessHalves returns the odd rows, on which the detector is developed, and the even ones.
func lichessHalves(t testing.TB) (halves [2][]puzzle.Puzzle) {
	t.Helper()
	file, err := os.Open("../../../../shared/data/lichess.csv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("../shared/data/lichess.csv is absent")
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	row := 0
	for p, err := range puzzle.Read(file) {
		if err != nil {
			t.Fatal(err)
		}
		halves[row%2] = append(halves[row%2], p)
		row++
	}
	return halves
}

func TestAgreementWithLichess(t *testing.T) {
	halves := lichessHalves(t)
	for i, name := range []string{"development", "held-out"} {
		t.Run(name, func(t *testing.T) {
			detected, labelled, both := map[motif.Theme]float64{}, map[motif.Theme]float64{}, map[motif.Theme]float64{}
			for _, p := range halves[i] {
				for _, theme := range p.Themes {
					labelled[motif.Theme(theme)]++
				}
				for _, theme := range motif.Detect(p.Position, p.Solution) {
					if detected[theme]++; slices.Contains(p.Themes, puzzle.Theme(theme)) {
						both[theme]++
					}
				}
			}
			for _, theme := range []motif.Theme{motif.Fork, motif.Pin, motif.Skewer, motif.Sacrifice, motif.DiscoveredAttack, motif.BackRankMate} {
				precision, recall := both[theme]/detected[theme], both[theme]/labelled[theme]
				t.Logf("%-16s labelled %4.0f  detected %4.0f  precision %5.1f%%  recall %5.1f%%",
					theme, labelled[theme], detected[theme], 100*precision, 100*recall)
				if both[theme] == 0 || precision < 0.9 || recall < 0.6 {
					t.Errorf("%s: want a precision of 90%% and a recall of 60%%", theme)
				}
			}
		})
	}
}

func BenchmarkDetect(b *testing.B) {
	rows := lichessHalves(b)[0]
	for i := 0; b.Loop(); i++ {
		p := &rows[i%len(rows)]
		motif.Detect(p.Position, p.Solution)
	}
}
