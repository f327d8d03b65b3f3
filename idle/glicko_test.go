package idle

import (
	"math"
	"testing"
)

// Glickman rounds as he goes, so his last digits differ from the exact 1464.05 and 0.059996 by one.
func TestGlickmansExample(t *testing.T) {
	rating, deviation, volatility := glicko(1500, 200, 0.06, []bout{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}})
	for _, value := range []struct{ got, want, lastDigit float64 }{{rating, 1464.06, 0.01}, {deviation, 151.52, 0.01}, {volatility, 0.05999, 0.00001}} {
		if math.Abs(value.got-value.want) > value.lastDigit {
			t.Errorf("got %v, want %v", value.got, value.want)
		}
	}
}
