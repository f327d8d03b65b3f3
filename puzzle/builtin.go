package puzzle

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"sync"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/shipped"
)

var (
	//go:embed pack.jsonl
	builtinRows shipped.File
	// The first release's pack is dealt only to verify its records. It must never change.
	//go:embed pack_first_release.jsonl
	firstReleaseRows shipped.File
)

const firstReleasePackVersion = "a68cd5ee"

// Builtin returns the embedded pack, which is read at the first need of a puzzle.
func Builtin() *Pack { return builtin() }

var (
	builtin = sync.OnceValue(func() *Pack {
		version, isStub := builtinRows.Version()
		if !isStub {
			version = fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(builtinRows)))
		}
		return embeddedPack(builtinRows, version)
	})
	firstReleasePack = sync.OnceValue(func() *Pack { return embeddedPack(firstReleaseRows, firstReleasePackVersion) })
)

func embeddedPack(file shipped.File, version string) *Pack {
	read := sync.OnceValue(func() map[challenge.TierID][]entry {
		tiers := map[challenge.TierID][]entry{}
		for row := range strings.Lines(file.Contents()) {
			tier := challenge.TierID(strings.Trim(rowField(row, "tier", ","), `"`))
			rating, _ := strconv.Atoi(rowField(row, "rating", ",}"))
			tiers[tier] = append(tiers[tier], entry{rating: challenge.Rating(rating), row: row})
		}
		return tiers
	})
	return &Pack{version: version, firstVersion: version, tiers: func() map[challenge.TierID][]entry {
		file.Contents() // any wait must come before the lock
		return read()
	}}
}

// sampleRow stands for the embedded pack in a trial, so that a page can open its games without that.
const sampleRow = `{"id":"s2g5-18w","tier":"novice","fen":"r3r1k1/ppp2ppp/2n4B/3q4/8/P1Q4P/1P3Pb1/R4RK1 w - - 0 18","goal":"mate","solution":["c3g7"],"themes":["mateIn1","mate"],"lastMove":"f3g2","rating":762}`

// dealing returns the definition that deals a ticket.
func (d *definition) dealing(ticket challenge.Ticket) *definition {
	if !ticket.Trial || d.custom {
		return d
	}
	sample, rows := *d, map[challenge.TierID][]entry{}
	for _, tier := range tiers {
		rows[tier.id] = []entry{{rating: 1000, row: sampleRow}}
	}
	sample.source = &Pack{version: d.source.Version(), firstVersion: firstReleasePackVersion, tiers: func() map[challenge.TierID][]entry { return rows }}
	return &sample
}

// rowField cuts a value out of a row that this package wrote, up to any of the characters in end.
func rowField(row, key, end string) string {
	// A search for the opening quote would stop at every other one.
	_, value, _ := strings.Cut(row, key+`":`)
	return value[:max(strings.IndexAny(value, end), 0)]
}
