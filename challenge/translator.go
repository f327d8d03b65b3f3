package challenge

import "maps"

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

// Reword returns a translator with other patterns for some messages. It leaves the rest to
// base, which is nil for English.
func Reword(base Translator, patterns map[MessageID]string) Translator {
	return &reworded{base, maps.Clone(patterns)}
}

type reworded struct {
	base     Translator
	patterns map[MessageID]string
}

func (r *reworded) Translate(m Message) (string, bool) {
	if pattern, ok := r.patterns[m.ID]; ok || r.base == nil {
		return pattern, ok
	}
	return r.base.Translate(m)
}

// A Translatable is a [Game] or a [Menu] that can speak the host's language. One that is not
// shows its strings as they are.
type Translatable interface {
	// SetTranslator is called before the first text is asked for, and whenever the language changes.
	// It must change texts alone, never an action's Text or a fact.
	SetTranslator(Translator)
}
