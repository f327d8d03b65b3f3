package chessgame

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// A match's version is the variant's own, a dash, and one fingerprint for each tier, joined by
// dots. A record depends on the fingerprint of its own tier alone, so it outlives any change to
// the other tiers.

// rules number the ways in which a match has been played. A setup names its own.
type rules int

const currentRules rules = 3

// tierFingerprint hashes all that decides a tier's setups and moves.
func (d *definition) tierFingerprint(tier seatedTier) string {
	values, _ := json.Marshal(tier.opponent) // it is plain data
	if person, err := tier.opponent.Person.player(d.model); err == nil {
		values = append(values, person.Version()...)
	}
	if tier.isStaged() || tier.sideFixed || tier.Clock != "" || tier.Coach {
		values = fmt.Appendf(values, " %q %q %q %v %q %t", tier.Variant, tier.Position, tier.Side, tier.Goal, tier.Clock, tier.Coach)
	}
	if d.coaching == CoachPaid {
		values = append(values, " coach"...)
	}
	if tier.Adaptive {
		values = fmt.Appendf(values, " adaptive %d", tier.Rating)
	}
	return shortHash(fmt.Appendf(values, " %d %s %08x %s", currentRules, d.baseVersion, d.sharedFingerprint, tier.ID))
}

func shortHash(text []byte) string { return fmt.Sprintf("%06x", crc32.ChecksumIEEE(text)>>8) }

// rulesFor returns the rules that a version has for a tier, and whether the tier can still be played as
// it was then. If not, they are today's. A host may have added to the version with Customize.
func (d *definition) rulesFor(tier seatedTier, version string) (found rules, hasVersion bool) {
	if version == d.Variant.Info.Version {
		return currentRules, true
	}
	if strings.Contains(version, tier.fingerprint) {
		return currentRules, strings.Contains(version, d.baseVersion+"-")
	}
	if _, isEarly := d.earlyOpponent(tier, version); isEarly {
		return earlyRules, true
	}
	return currentRules, false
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
