package challenge

import (
	"slices"
	"strconv"
	"strings"
)

// A MessageID names a message for programs and translators, such as "control.flip".
type MessageID string

// A Message is something to tell the player, before it is put into a language.
//
// Its text is a pattern, in which {name} stands for the argument of that name. A translator who
// must inflect writes {piece, select, rook {die} other {der}}, as in ICU's message format. That
// chooses by the last part of the argument's ID, here "piece.rook", or by its text if it has no ID.
// Anything else in braces is left as it is.
//
// Write ID, Text and Plural as constants in the literal, so that the template can be made from the source.
type Message struct {
	// ID is empty for text that is shown as it is; see [Plain].
	ID MessageID
	// Text is the English pattern.
	Text string
	// Plural, if set, takes the place of Text unless Count is 1.
	Plural string
	// Count chooses the plural form, and is the argument {count}.
	Count     int64
	Arguments []Argument
}

// An Argument fills a place in a message's pattern. It is translated too.
type Argument struct {
	Name  string
	Value Message
}

// Plain is text that needs no translation, such as a square or a name. Braces in it mean nothing.
func Plain(text string) Message { return Message{Text: text} }

// Number is a number that no word depends on. For one that needs a plural, see [Message.WithCount].
func Number[N ~int | ~int64](n N) Message { return Plain(strconv.FormatInt(int64(n), 10)) }

// With returns the message with one more argument.
func (m Message) With(name string, value Message) Message {
	m.Arguments = append(slices.Clip(m.Arguments), Argument{Name: name, Value: value})
	return m
}

// WithCount returns the message with its Count set.
func (m Message) WithCount(count int64) Message {
	m.Count = count
	return m
}

// In returns the message in the translator's language, or in English if that is nil or lacks it.
func (m Message) In(translator Translator) string {
	if m.ID == "" {
		return m.Text
	}
	pattern := m.pattern(translator)
	if !strings.Contains(pattern, "{") {
		return pattern
	}
	var text strings.Builder
	m.fill(&text, pattern, translator)
	return text.String()
}

// String returns the message in English.
func (m Message) String() string { return m.In(nil) }

func (m Message) pattern(translator Translator) string {
	if translator != nil {
		if pattern, ok := translator.Translate(m); ok {
			return pattern
		}
	}
	if m.Plural != "" && m.Count != 1 {
		return m.Plural
	}
	return m.Text
}

const countArgument = "count"

func (m Message) argument(name string) (Message, bool) {
	for _, argument := range m.Arguments {
		if argument.Name == name {
			return argument.Value, true
		}
	}
	return Number(m.Count), name == countArgument && m.Plural != ""
}

// selector is what a select in a pattern chooses by.
func (m Message) selector() string {
	if m.ID == "" {
		return m.Text
	}
	return string(m.ID[strings.LastIndexByte(string(m.ID), '.')+1:])
}

// List joins messages with the language's comma.
func List(items ...Message) Message {
	switch len(items) {
	case 0:
		return Message{}
	case 1:
		return items[0]
	}
	half := (len(items) + 1) / 2 // so that a long list is not copied once for each item
	return Message{ID: "list.comma", Text: "{first}, {next}"}.With("first", List(items[:half]...)).With("next", List(items[half:]...))
}
