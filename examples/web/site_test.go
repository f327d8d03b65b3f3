//go:build slow

package main

import (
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
