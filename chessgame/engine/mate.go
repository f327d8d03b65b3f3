package engine

// Mate is the score of a forced mate in so many moves, as [Score.MateIn] counts them.
func Mate(moves int) Score {
	if moves = min(max(moves, -MaxDepth), MaxDepth); moves > 0 {
		return -matedAt(2*moves - 1)
	}
	return matedAt(-2 * moves)
}
