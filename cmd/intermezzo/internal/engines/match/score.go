package match

import "math"

// A Score is the first entrant's record.
type Score struct {
	Wins, Draws, Losses int
}

func (s *Score) add(game Game) {
	switch winner, decisive := game.Winner(); {
	case !decisive:
		s.Draws++
	case winner == game.First:
		s.Wins++
	default:
		s.Losses++
	}
}

// Games is the number played.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Share is the part of the points won, from 0 to 1.
func (s Score) Share() float64 { return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games()) }

// Elo is the difference in rating with its 95% interval. Any of them may be infinite.
func (s Score) Elo() (elo, low, high float64) {
	const z95 = 1.959964
	share, games := s.Share(), float64(s.Games())
	// One imagined win and loss keep a run of equal results from looking certain.
	spread := func(count int, points float64) float64 { return float64(count) * (points - share) * (points - share) }
	squares := spread(s.Wins+1, 1) + spread(s.Draws, 0.5) + spread(s.Losses+1, 0)
	margin := z95 * math.Sqrt(squares/(games+2)/games)
	return eloOf(share), eloOf(share - margin), eloOf(share + margin)
}

func eloOf(share float64) float64 {
	share = min(max(share, 0), 1)
	return 400 * math.Log10(share/(1-share))
}
