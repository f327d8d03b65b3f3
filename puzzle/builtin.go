package puzzle

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"sync"

	"github.com/intermezzo/intermezzo/challenge"
)

var (
	//go:embed pack.jsonl
	builtinRows string
	// The first release's pack is dealt only to verify its records. It must never change.
	//go:embed pack_first_release.jsonl
	firstReleaseRows string
)

const firstReleasePackVersion = "a68cd5ee"

// Builtin returns the embedded pack, which is read at the first need of a puzzle.
func Builtin() *Pack { return builtin() }

var (
	builtin = sync.OnceValue(func() *Pack {
		return embeddedPack(builtinRows, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(builtinRows))))
	})
	firstReleasePack = sync.OnceValue(func() *Pack { return embeddedPack(firstReleaseRows, firstReleasePackVersion) })
)

func embeddedPack(rows, version string) *Pack {
	return &Pack{version: version, firstVersion: version, tiers: sync.OnceValue(func() map[challenge.TierID][]entry {
		tiers := map[challenge.TierID][]entry{}
		for row := range strings.Lines(rows) {
			tier := challenge.TierID(strings.Trim(rowField(row, "tier", ","), `"`))
			rating, _ := strconv.Atoi(rowField(row, "rating", ",}"))
			tiers[tier] = append(tiers[tier], entry{rating: challenge.Rating(rating), row: row})
		}
		return tiers
	})}
}

// rowField cuts a value out of a row that this package wrote, up to any of the characters in end.
func rowField(row, key, end string) string {
	// A search for the opening quote would stop at every other one.
	_, value, _ := strings.Cut(row, key+`":`)
	return value[:max(strings.IndexAny(value, end), 0)]
}
