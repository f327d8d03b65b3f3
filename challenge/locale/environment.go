package locale

import (
	"cmp"
	"slices"
	"strings"
)

// Preferred returns the tags of the languages that the environment asks for, the best first, such as "de-AT" for
// "de_AT.UTF-8". There is at least one, which is empty if nothing is set. Pass it [os.Getenv].
//
// As in gettext, the locale is the first of LC_ALL, LC_MESSAGES and LANG that is set. The list in LANGUAGE, such as
// "uk:ru", takes its place, unless there is no locale or it is "C".
func Preferred(getenv func(name string) string) []string {
	locale := tagOf(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")))
	tags := strings.FieldsFunc(getenv("LANGUAGE"), func(r rune) bool { return r == ':' })
	if len(tags) == 0 || slices.Contains([]string{"", "C", "POSIX"}, locale) {
		return []string{locale}
	}
	for i, name := range tags {
		tags[i] = tagOf(name)
	}
	return tags
}

// FromEnvironment returns the first tag of [Preferred].
func FromEnvironment(getenv func(name string) string) string { return Preferred(getenv)[0] }

func tagOf(locale string) string {
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end]
	}
	return strings.ReplaceAll(locale, "_", "-")
}
