package puzzle

import (
	"testing"
	"time"
)

// BenchmarkSlowestVerdict tries every first move of every embedded puzzle, and times the one that
// takes longest to judge and, if it is right, to defend against.
func BenchmarkSlowestVerdict(b *testing.B) {
	var slowest func()
	var longest time.Duration
	for p, err := range Builtin().All() {
		if err != nil {
			b.Fatal(err)
		}
		for _, move := range p.Position.LegalMoves() {
			judge := func() {
				a := newAttempt(p)
				if a.try(move); a.phase == defending && p.Goal == Mate {
					a.bestDefence()
				}
			}
			// The least of several times leaves out what else the machine was doing.
			took := time.Hour
			for try := 0; try < 5 && took > longest; try++ {
				start := time.Now()
				judge()
				took = min(took, time.Since(start))
			}
			if took > longest {
				slowest, longest = judge, took
			}
		}
	}
	for b.Loop() {
		slowest()
	}
}
