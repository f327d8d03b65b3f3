package board

import "testing"

// BenchmarkTables measures what the package costs a program at start-up.
func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		buildAttackTables()
		buildKeys()
	}
}
