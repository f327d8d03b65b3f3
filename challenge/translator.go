package challenge

import (
	"maps"
	"slices"
)

// A Translator puts messages into one language. Package locale makes one from a PO file.
// Wherever one is asked for, nil means English. Hosts may share one, so it must be safe for
// concurrent use.
type Translator interface {
	// Translate returns the pattern for a message, in the plural form for its Count, or false to
	// leave it in English. The arguments are filled in afterwards; see [Message].
	Translate(Message) (pattern string, ok bool)
}

// TranslatorFunc is a function as a [Translator].
type TranslatorFunc func(Message) (pattern string, ok bool)

// Translate calls f.
func (f TranslatorFunc) Translate(m Message) (string, bool) { return f(m) }

// Chain returns a translator that asks each of these in turn: your own catalogue, say, and then one of
// ours. It skips any that is nil.
func Chain(translators ...Translator) Translator {
	translators = slices.DeleteFunc(slices.Clone(translators), func(t Translator) bool { return t == nil })
	return TranslatorFunc(func(m Message) (string, bool) {
		for _, translator := range translators {
			if pattern, ok := translator.Translate(m); ok {
				return pattern, true
			}
		}
		return "", false
	})
}

// Reword returns a translator with other patterns for some messages. It leaves the rest to
// base, which is nil for English. A pattern may leave arguments out, and one that the message
// lacks is shown in its braces.
func Reword(base Translator, patterns map[MessageID]string) Translator {
	patterns = maps.Clone(patterns)
	return Chain(TranslatorFunc(func(m Message) (string, bool) {
		pattern, ok := patterns[m.ID]
		return pattern, ok
	}), base)
}

// A Translatable is a [Game] that can speak the host's language. One that is not
// shows its strings as they are.
type Translatable interface {
	// SetTranslator is called before the first text is asked for, and whenever the language changes.
	// It must change texts alone, never an action's Text or a fact.
	SetTranslator(Translator)
}
