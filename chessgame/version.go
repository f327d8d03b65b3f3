package chessgame

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A match's version is the variant's own, a dash, and one fingerprint for each tier, joined by
// dots. A record depends on the fingerprint of its own tier alone, so it outlives any change to
// the other tiers.

// versions knows which tickets a definition can play.
type versions struct {
	base         string   // the variant's own version
	fingerprints []string // of each tier
	// firstRelease holds, for each tier, the names that the first release could have given it.
	firstRelease [][]string
}

// newVersions takes the variant as it is played, and the tiers that it had before any modifier.
func newVersions(d *definition, usual []Tier) versions {
	v := &d.Variant
	found := versions{base: v.Info.Version, firstRelease: make([][]string, len(v.Tiers))}
	shared := v.fingerprint()
	for i, tier := range v.Tiers {
		sum := crc32.ChecksumIEEE(fmt.Appendf(nil, "%08x %s %s", shared, tier.ID, d.playingValues(tier)))
		found.fingerprints = append(found.fingerprints, fmt.Sprintf("%06x", sum>>8))

		if tier.Level == (engine.Level{}) && tier.Rating != 0 {
			continue // the first release had no such opponent
		}
		// The host may have added tiers since: after its own, or anywhere among the usual ones.
		for count := i + 1; count <= len(v.Tiers); count++ {
			found.firstRelease[i] = append(found.firstRelease[i], firstReleaseVersion(found.base, v.Tiers[:count]))
		}
		if slices.ContainsFunc(usual, func(t Tier) bool {
			return t.ID == tier.ID && t.inFirstRelease().Level == tier.inFirstRelease().Level
		}) {
			found.firstRelease[i] = append(found.firstRelease[i], firstReleaseVersion(found.base, usual))
		}
	}
	return found
}

func (v versions) current() string { return v.base + "-" + strings.Join(v.fingerprints, ".") }

// has reports whether the nth tier can be played as it was in a version.
func (v versions) has(version string, n int) bool {
	fingerprints, sameBase := strings.CutPrefix(version, v.base+"-")
	return sameBase && slices.Contains(strings.Split(fingerprints, "."), v.fingerprints[n]) || v.isFirstRelease(version, n)
}

// isFirstRelease allows for what a host may have added to the version with Customize.
func (v versions) isFirstRelease(version string, n int) bool {
	return slices.ContainsFunc(v.firstRelease[n], func(name string) bool { return strings.Contains(version, name) })
}

// playingValues lists all of a tier that decides its moves. Released versions depend on this text,
// so a new value is added only where it is set.
func (d *definition) playingValues(t Tier) string {
	l := t.Level
	values := fmt.Sprintf("%d %d %d %d %d %t", l.Depth, l.Nodes, l.Sloppiness, l.Carelessness, l.MaxLoss, l.Technique)
	if l.WaryMoves != 0 || l.Vigilant {
		values += fmt.Sprintf(" %d %t", l.WaryMoves, l.Vigilant)
	}
	if t.Engine != nil && t.EngineVersion != "" {
		values += " engine " + t.EngineVersion
	}
	if d.playsLikeAPerson(t) {
		if person, err := d.person(t); err == nil { // otherwise no game can be dealt
			values += fmt.Sprintf(" person %s %t", person.Version(), t.Adaptive)
		}
	}
	return values
}

// inFirstRelease returns the tier without the settings that the first release lacked.
func (t Tier) inFirstRelease() Tier {
	t.Level.WaryMoves, t.Level.Vigilant = 0, false
	t.Rating, t.Engine = 0, nil
	return t
}

// fingerprint hashes what all tiers share: the usual start, the choice of colour, and the
// evaluator, which is known by its opinion of a fixed series of positions.
func (v *Variant) fingerprint() uint32 {
	if len(v.Starts) == 0 || v.Starts[0].Position == (board.Position{}) {
		return 0
	}
	start, evaluator := v.Starts[0].Position, v.Evaluator
	if evaluator == nil {
		evaluator = engine.DefaultEvaluator(start.Variant())
	}
	hash := crc32.NewIEEE()
	fmt.Fprintf(hash, "%s %t", start.FEN(), v.Alternate)
	const samples, stride = 160, 7919
	position := start
	for n := range samples {
		moves := position.LegalMoves()
		if len(moves) == 0 {
			position = start
			continue
		}
		fmt.Fprintf(hash, " %d", evaluator.Evaluate(&position))
		position.PlayUnchecked(moves[n*stride%len(moves)], &position)
	}
	return hash.Sum32()
}

// firstReleaseVersion is the name that the first release gave to a list of tiers. It hashed this
// very text, which must therefore never change.
func firstReleaseVersion(base string, tiers []Tier) string {
	hash := crc32.NewIEEE()
	for _, tier := range tiers {
		l := tier.Level
		fmt.Fprintf(hash, "%s {%d %d %d %d %s %t {}}\n", tier.ID, l.Depth, l.Nodes, l.Sloppiness, l.Carelessness, l.MaxLoss, l.Technique)
	}
	return fmt.Sprintf("%s-%08x", base, hash.Sum32())
}
