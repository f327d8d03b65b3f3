//go:build slow

package main

import (
	"path"
	"sync"
	"testing"

	"github.com/intermezzo/intermezzo/challenge/webui"
)

var gatherOnce = sync.OnceValues(func() (webui.Parts, error) { return gatherParts() })

func builtParts(t *testing.T) webui.Parts {
	t.Helper()
	parts, err := gatherOnce()
	must(t, err)
	return parts
}

func builtSite(t *testing.T) site {
	t.Helper()
	files, err := siteOf(builtParts(t))
	must(t, err)
	return files
}

func TestTheDownloadIsSmall(t *testing.T) {
	const limit = 2_000_000
	// A visit fetches one catalogue at most.
	total, catalog := 0, 0
	for name, data := range builtSite(t) {
		if size := len(compress(data)); path.Ext(name) == ".po" {
			catalog = max(catalog, size)
		} else {
			total += size
		}
	}
	t.Logf("the site is %d bytes gzipped in English, and the largest catalogue adds %d", total, catalog)
	if total+catalog > limit {
		t.Errorf("that is over the limit of %d", limit)
	}
}
