package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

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

// secondReleaseSetup is the daily puzzle's as that release dealt it: it kept the 60 latest dates of the
// calendar, and counted any before those as played.
func (d daily) secondReleaseSetup(ticket challenge.Ticket) challenge.Setup {
	const kept = 60
	played := strings.Fields(string(ticket.Memory))
	at, found := slices.BinarySearch(played, string(ticket.Date))
	setup := challenge.Setup{Tier: ticket.Tier, Version: ticket.Version, NextMemory: ticket.Memory}
	if setup.Practice = d.PracticeOnly || found || at == 0 && len(played) >= kept; !setup.Practice {
		played = slices.Insert(played, at, string(ticket.Date))
		setup.NextMemory = challenge.Memory(strings.Join(played[max(len(played)-kept, 0):], " "))
	}
	return setup
}

// isSecondRelease reports whether a ticket's version is that of the second release's door, which took
// any legal line as a solution. A host may have added to the version with Customize.
func (d door) isSecondRelease(version string) bool {
	return strings.Contains(version, d.withPractice("2-"+d.source.Version())) && !strings.Contains(version, doorRules)
}
