package main

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func FuzzReadLines(f *testing.F) {
	const limit, tooLong = 20, "\ntoo long"
	full := strings.Repeat("x", limit)
	for _, seed := range []string{
		"", "\n", "e4", "e4\r\n\r\ne5\n", "\ufeff" + full + "\r\n", full + "x\ne4", full + full + full, full + full + "\ne4\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		var want, got []string
		for line := range strings.Lines(input) {
			line = strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(line, "\ufeff"), "\n"), "\r")
			if len(line) > limit {
				line = tooLong
			}
			want = append(want, line)
		}
		for line := range readLines(t.Context(), strings.NewReader(input), limit) {
			if errors.Is(line.err, errLongLine) {
				line.text = tooLong
			}
			got = append(got, line.text)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestReadLinesDropsALineCutShortByAFailure(t *testing.T) {
	input := io.MultiReader(strings.NewReader("e4\ne7e8"), iotest.ErrReader(io.ErrClosedPipe))
	lines := readLines(t.Context(), input, 20)
	first, second := <-lines, <-lines
	if _, more := <-lines; first.text != "e4" || second.text != "" || !errors.Is(second.err, io.ErrClosedPipe) || more {
		t.Errorf("got %v, then %v, and more: %v", first, second, more)
	}
}
