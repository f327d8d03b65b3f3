package locale

import (
	"cmp"
	"strings"
)

// FromEnvironment returns the tag of the language that LC_ALL, LC_MESSAGES or LANG asks for, such as
// "de-AT" for "de_AT.UTF-8". It is empty if none is set. Pass it [os.Getenv].
func FromEnvironment(getenv func(name string) string) string {
	name := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	return strings.ReplaceAll(name, "_", "-")
}
