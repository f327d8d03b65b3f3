// The race detector's allocator pads small objects, so its sizes are not those of a real program.

//go:build !race

package idle_test

import "testing"

func TestAHostAtPly80HoldsAtMost7KB(t *testing.T) {
	hosts, bytesEach := crowd(t, 200)
	if record, _ := hosts[0].Record(); len(record.Actions) != longGame || bytesEach > 7_000 {
		t.Errorf("%.0f bytes each at ply %d", bytesEach, len(record.Actions))
	}
}
