package puzzle

import "strings"

// isSecondRelease reports whether a ticket's version is that of the second release's door, which took
// any legal line as a solution. A host may have added to the version with Customize.
func (d door) isSecondRelease(version string) bool {
	return strings.Contains(version, d.withPractice("2-"+d.source.Version())) && !strings.Contains(version, doorRules)
}
