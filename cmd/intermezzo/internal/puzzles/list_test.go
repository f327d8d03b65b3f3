package puzzles

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

const lichessRow = "Ab3dE,r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1500,80,95,2000,fork short\n"

func TestCompressedPacks(t *testing.T) {
	encoder, err := zstd.NewWriter(nil)
	if err != nil {
		t.Fatal(err)
	}
	frame := encoder.EncodeAll([]byte(strings.Repeat(lichessRow, 3)), nil)
	for name, tc := range map[string]struct {
		file  []byte
		rows  int
		cause string
	}{
		"one frame":             {frame, 3, ""},
		"after a skipped frame": {slices.Concat([]byte("\x50\x2a\x4d\x18\x01\x00\x00\x00x"), frame, frame), 6, ""},
		"cut short":             {slices.Concat(frame, frame[:20]), 3, "cut short"},
	} {
		var out strings.Builder
		cmd := &cobra.Command{}
		cmd.SetIn(bytes.NewReader(tc.file))
		cmd.SetOut(&out)
		err := listPuzzles(cmd, listing{pack: cli.StandardStream, asJSON: true})
		if strings.Count(out.String(), "\n") != tc.rows || (err != nil) != (tc.cause != "") || err != nil && !strings.Contains(err.Error(), tc.cause) {
			t.Errorf("%s: got %v after\n%s", name, err, &out)
		}
	}
}

func BenchmarkListLichess(b *testing.B) {
	data, err := os.ReadFile(filepath.Join("..", "..", "..", "..", "..", "shared", "data", "lichess.csv"))
	if err != nil {
		b.Skip("the outside data file lichess.csv is absent")
	}
	file := string(data)
	rows := strings.Count(file, "\n") - 1
	for b.Loop() {
		cmd := &cobra.Command{}
		cmd.SetIn(strings.NewReader(file))
		cmd.SetOut(io.Discard)
		if err := listPuzzles(cmd, listing{pack: cli.StandardStream, asJSON: true}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(rows*b.N)/b.Elapsed().Seconds(), "rows/s")
}
