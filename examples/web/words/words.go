// Package words holds the page's own messages, and puts them into a language for its scripts.
package words

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Request asks for one of the page's messages.
type Request struct {
	ID        challenge.MessageID `json:"id"`
	Count     int64               `json:"count,omitempty"`
	Arguments map[string]string   `json:"arguments,omitempty"` // shown as they are
}

// In returns the message in the translator's language. An unknown ID is returned as it is, so that it shows.
func (r Request) In(translator challenge.Translator) string {
	for _, messages := range [][]challenge.Message{later, early} {
		if i := slices.IndexFunc(messages, func(m challenge.Message) bool { return m.ID == r.ID }); i >= 0 {
			message := messages[i].WithCount(r.Count)
			for name, value := range r.Arguments {
				message = message.With(name, challenge.Plain(value))
			}
			return message.In(translator)
		}
	}
	return string(r.ID)
}

// Early returns the few texts that the page must carry with it, to show while it loads or fails to.
func Early(translator challenge.Translator) map[challenge.MessageID]string {
	texts := map[challenge.MessageID]string{}
	for _, message := range early {
		texts[message.ID] = message.In(translator)
	}
	return texts
}
