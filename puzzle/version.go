package puzzle

// rules number the ways in which a run has been played. A version is this number and then the pack's.
type rules int

const (
	// firstRules showed a missed puzzle's answer without playing it, and wrote English titles and
	// hints into the setup. Their setups do not name them.
	firstRules   rules = 0
	currentRules rules = 2
)

func (d *definition) version() string { return d.withPractice("2-" + d.source.Version()) }

func (d *definition) withPractice(version string) string {
	if d.PracticeOnly {
		return version + "-practice"
	}
	return version
}
