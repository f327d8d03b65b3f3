package textfile_test

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

const limit = 8

// read returns each line, and each error as its text in angle brackets.
func read(r io.Reader) (lines []string) {
	for line, err := range textfile.Lines(r, limit) {
		if err != nil {
			line += "<" + err.Error() + ">"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestLines(t *testing.T) {
	const long = "<the line is too long: the limit is 8 bytes>"
	for file, want := range map[string][]string{
		"":                                     nil,
		"\ufeff":                               nil,
		"\xff\xfe":                             nil,
		"a":                                    {"a"},
		"\n":                                   {""},
		"a\nb\r\nc\rd":                         {"a", "b", "c", "d"},
		"a\r\n\r\n\n\r\rb\n":                   {"a", "", "", "", "", "b"},
		"\ufeffRéti\n\ufeff12345678\n":         {"Réti", "12345678"},
		"R\xe9ti\x80\nRéti€":                   {"Réti€", "Réti€"},
		"\ufeffR\xe9ti":                        {"Réti"},
		"\xff\xfe\xe9\x00\r\x00\n\x00\x0a\x26": {"é", "\u260a"},
		"\xfe\xff\xd8\x3d\xde\x00\x00\n\x00b":  {"😀", "b"},
		"123456789\r\na\n123456789":            {long, "a", long},
		"a\n\ufeff123456789\n":                 {"a", long},
		strings.Repeat("x", 100_000) + "\rnext\r": {long, "next"},
	} {
		for how, r := range map[string]io.Reader{
			"at once":      strings.NewReader(file),
			"byte by byte": iotest.OneByteReader(strings.NewReader(file)),
			"with EOF":     iotest.DataErrReader(strings.NewReader(file)),
		} {
			if got := read(r); !slices.Equal(got, want) {
				t.Errorf("%.40q %s: got %q, want %q", file, how, got, want)
			}
		}
	}
}

// A keyboard gives what has been typed, and fails the test where a real one would block.
type keyboard struct {
	t     *testing.T
	typed strings.Reader
}

func (k *keyboard) Read(p []byte) (int, error) {
	if k.typed.Len() == 0 {
		k.t.Fatal("it waits for more than the line")
	}
	return k.typed.Read(p)
}

func TestALineComesAsSoonAsItEnds(t *testing.T) {
	for _, conversation := range [][][2]string{
		{{"\n", ""}, {"a\n", "a"}},
		{{"a\n", "a"}, {"\n", ""}},
		{{"\r", ""}, {"\na\r", "a"}, {"b\r\n", "b"}, {"\n", ""}},
		{{"\xff\n", "ÿ"}, {"\xe9\n", "é"}},
		{{"\ufeff\n", ""}, {"e4\n", "e4"}},
		{{"\xff\xfe\n\x00", ""}, {"a\x00\r\x00", "a"}},
	} {
		in := &keyboard{t: t}
		lines := textfile.Lines(in, limit)
		for _, turn := range conversation {
			in.typed.Reset(turn[0])
			got := "no line"
			for line := range lines {
				got = line
				break
			}
			if got != turn[1] {
				t.Errorf("after %q got %q, want %q", turn[0], got, turn[1])
			}
		}
	}
}

func TestAFailureComesLastAndHidesTheLineItCut(t *testing.T) {
	for file, want := range map[string][]string{"": {"<broken>"}, "a": {"<broken>"}, "e4\ne": {"e4", "<broken>"}} {
		if got := read(io.MultiReader(strings.NewReader(file), iotest.ErrReader(errors.New("broken")))); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestALongLineIsNotHeld(t *testing.T) {
	file := strings.NewReader(strings.Repeat("x", 16<<20))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	lines := read(file)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; len(lines) != 1 || used > 1<<20 {
		t.Errorf("%q took %d bytes", lines, used)
	}
}
