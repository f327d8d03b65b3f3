package human

// secondReleaseRules resigned for a deficit even if the game had started with it, and knew no tables of endings.
const secondReleaseRules rules = 1

// InSecondRelease returns the player as that release had it, so that its records still verify.
func (pl *Player) InSecondRelease() *Player {
	earlier := *pl
	earlier.rules = secondReleaseRules
	return &earlier
}
