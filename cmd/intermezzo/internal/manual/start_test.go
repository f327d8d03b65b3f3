package manual_test

import (
	"maps"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

var (
	seedSetting = regexp.MustCompile(`(?i)\bseed[:=] *"?(\d+)`)
	answers     = regexp.MustCompile("(?m)^The answers are `(\\w+)`, `(\\w+)` and `(\\w+)`")
)

// A change to the pack or to the dealing would leave a newcomer with three wrong moves.
// The scripts under .ci follow each page in full, through .ci/follow.
func TestTheWaysInGiveAnswersThatWin(t *testing.T) {
	ways := pages(t)
	maps.DeleteFunc(ways, func(_, text string) bool {
		return !strings.HasPrefix(text, "# Start: ") || strings.Contains(text, "(engines.md") // those play the tavern from an archive
	})
	if len(ways) != 4 {
		t.Errorf("found %d ways in, want 4", len(ways))
	}
	for name, text := range ways {
		setting, moves := seedSetting.FindStringSubmatch(text), answers.FindStringSubmatch(text)
		if setting == nil || moves == nil {
			t.Fatalf("%s lacks its seed or its answers", name)
		}
		seed, err := strconv.ParseUint(setting[1], 10, 64)
		must(t, err)
		host, err := idle.New(idle.Config{Games: []challenge.Definition{puzzle.New()}, Seed: challenge.Seed(seed)})
		must(t, err)
		must(t, host.Summon(puzzle.ID))
		for _, control := range []challenge.Control{challenge.ToggleMenu, challenge.Confirm, challenge.Confirm} {
			must(t, host.Try(challenge.Press(control)))
		}
		for _, move := range moves[1:] {
			if err := host.Try(challenge.Type(move)); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			host.Advance(time.Minute)
		}
		if host.Rank() != 1 {
			t.Errorf("%s: %v earned no reward", name, moves[1:])
		}
	}
}
