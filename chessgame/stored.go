package chessgame

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// This file opens and verifies what the first two releases stored. Their versions hashed the very
// texts that are written here, which must therefore never change.

// earlyRules are those of the first two releases, whose setups name neither their rules nor their
// opponent. A draw could be agreed at once, a fallen flag was judged by material alone, and a
// person resigned for what it had lacked from the start.
const earlyRules rules = 0

// earlyOpponent returns a tier's opponent as an early version played it, and whether the version
// is one. If not, it is today's opponent. A host may have added to the version with Customize.
func (d *definition) earlyOpponent(tier seatedTier, version string) (opponent opponentData, isEarly bool) {
	today := tier.opponent
	today.Pace = max(today.Pace, 0)
	if !d.onUsualBoard() && tier.Level != (engine.Level{}) { // a rating was only a label there
		tier.opponent.Person, tier.opponent.Level = personData{}, levelData(tier.Level)
	}
	opponent = tier.opponent
	opponent.Pace = today.Pace
	switch {
	case !strings.Contains(version, d.baseVersion+"-"), tier.isStaged(), tier.isSeries():
		return today, false
	case strings.Contains(version, d.secondReleaseFingerprint(tier)):
		return opponent, true
	case d.isFirstRelease(tier.Tier, version):
		return opponentData{Level: levelData(inFirstRelease(tier.Level)), Pace: opponent.Pace}, true
	}
	return today, false
}

// earlyOpponentOf finds the opponent of an early setup, which only today's tier of that ID can tell.
func (d *definition) earlyOpponentOf(setup challenge.Setup, dealt dealtMatch) (opponent, error) {
	tier, err := d.tier(setup.Tier)
	if err != nil {
		return opponent{}, err
	}
	data, _ := d.earlyOpponent(tier, setup.Version)
	if data.isPerson() {
		data.Person.Rating = cmp.Or(dealt.rating, data.Person.Rating)
	}
	found, err := d.opponent(data, dealt.start, setup)
	if found.person != nil {
		found.person = found.person.InSecondRelease()
	}
	return found, err
}

func (d *definition) secondReleaseFingerprint(tier seatedTier) string {
	l := tier.Level
	values := fmt.Sprintf("%d %d %d %d %d %t", l.Depth, l.Nodes, l.Sloppiness, l.Carelessness, l.MaxLoss, l.Technique)
	if l.WaryMoves != 0 || l.Vigilant {
		values += fmt.Sprintf(" %d %t", l.WaryMoves, l.Vigilant)
	}
	if tier.EngineVersion != "" {
		values += " engine " + tier.EngineVersion
	}
	if person, err := tier.opponent.Person.player(d.model); err == nil {
		values += fmt.Sprintf(" person %s %t", person.InSecondRelease().Version(), tier.Adaptive)
	}
	return shortHash(fmt.Appendf(nil, "%08x %s %s", d.sharedFingerprint, tier.ID, values))
}

// isFirstRelease reports whether the first release, which hashed the whole list of tiers, had the tier
// in a version. The host may have added tiers since: after its own, or anywhere among the usual ones.
func (d *definition) isFirstRelease(tier Tier, version string) bool {
	if tier.Level == (engine.Level{}) && tier.Rating != 0 {
		return false // it had no such opponent
	}
	namesAStartOf := func(tiers []Tier, shortest int) bool {
		hash := crc32.NewIEEE()
		for i, t := range tiers {
			l := t.Level
			fmt.Fprintf(hash, "%s {%d %d %d %d %s %t {}}\n", t.ID, l.Depth, l.Nodes, l.Sloppiness, l.Carelessness, l.MaxLoss, l.Technique)
			if i+1 >= shortest && strings.Contains(version, fmt.Sprintf("%s-%08x", d.baseVersion, hash.Sum32())) {
				return true
			}
		}
		return false
	}
	same := func(t Tier) bool { return t.ID == tier.ID && inFirstRelease(t.Level) == inFirstRelease(tier.Level) }
	return namesAStartOf(d.Tiers, slices.IndexFunc(d.Tiers, same)+1) ||
		slices.ContainsFunc(d.unmodifiedTiers, same) && namesAStartOf(d.unmodifiedTiers, len(d.unmodifiedTiers))
}

// inFirstRelease returns a level without the settings that the first release lacked.
func inFirstRelease(level engine.Level) engine.Level {
	level.WaryMoves, level.Vigilant = 0, false
	return level
}
