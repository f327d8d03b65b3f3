package idle

import "math"

// A bout is one result against a rated opponent: 1 for a win, 0.5 for a draw, 0 for a loss.
type bout struct{ rating, deviation, score float64 }

// glickoScale is the rating points in one unit of Glicko-2.
const glickoScale = 173.7178

// glicko is one rating period of Glicko-2. The names are those of Glickman's "Example of the
// Glicko-2 system".
func glicko(rating, deviation, volatility float64, bouts []bout) (newRating, newDeviation, newVolatility float64) {
	const centre, scale = 1500, glickoScale
	mu, phi := (rating-centre)/scale, deviation/scale
	var information, surprise float64
	for _, b := range bouts {
		g := 1 / math.Sqrt(1+3*square(b.deviation/scale/math.Pi))
		// A certain result would carry no information, and divide by zero below.
		expected := min(max(1/(1+math.Exp(-g*(mu-(b.rating-centre)/scale))), 1e-6), 1-1e-6)
		information += square(g) * expected * (1 - expected)
		surprise += g * (b.score - expected)
	}
	v := 1 / information
	sigma := nextVolatility(volatility, phi, v, v*surprise)
	phi = 1 / math.Sqrt(1/(square(phi)+square(sigma))+1/v)
	return centre + scale*(mu+square(phi)*surprise), scale * phi, sigma
}

// nextVolatility finds the root of Glickman's f by the Illinois method.
func nextVolatility(sigma, phi, v, delta float64) float64 {
	const tau, tolerance, mostSteps = 0.5, 1e-6, 100
	start, excess := math.Log(square(sigma)), square(delta)-square(phi)-v
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*square(square(phi)+v+e)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	}
	for step := 0; excess <= 0 && f(b) < 0 && step < mostSteps; step++ {
		b -= tau
	}
	fa, fb := f(a), f(b)
	for step := 0; math.Abs(b-a) > tolerance && step < mostSteps; step++ {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
