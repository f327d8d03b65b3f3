package puzzle

import (
	"cmp"
	"strings"

	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// rules number the ways in which a run has been played. A version is this number and then the pack's.
type rules int

const (
	// firstRules showed a missed puzzle's answer without playing it, and wrote English titles and
	// hints into the setup. Their setups do not name them.
	firstRules   rules = 0
	currentRules rules = 2
)

func (d *definition) version() string { return d.withPractice("2-" + d.source.Version()) }

func (d *definition) withPractice(version string) string {
	if d.practice {
		return version + "-practice"
	}
	return version
}

// firstRelease returns the source as the first release dealt from it, and its version then, if that
// is the version that the ticket names. A host may have added to it with Customize.
func (d *definition) firstRelease(ticketVersion string) (source Source, version string, ok bool) {
	source, version = d.source, d.source.Version()
	if pack, isPack := source.(*Pack); isPack {
		if pack == Builtin() {
			pack = firstReleasePack()
		}
		source, version = pack, pack.firstVersion
	}
	return source, version, strings.Contains(ticketVersion, d.withPractice("1-"+version))
}

func (p Puzzle) inFirstRelease() Puzzle {
	p.Asks, p.Rating = 0, 0
	return p
}

// dealtInFirstRelease is the puzzle as that release's setups hold it.
func (p Puzzle) dealtInFirstRelease() Puzzle {
	title, hint := motif.Describe(p.Position, p.Solution)
	p.Title, p.Hint = cmp.Or(p.Title, title.String()), cmp.Or(p.Hint, hint.String())
	return p.inFirstRelease()
}
