package teaui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
)

func bind(name string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(name, ""))
}

// bindings maps controls to keys. No key here could begin a typed move, except the one for
// Decline, which is never offered during a game. Resign has no key, because it asks for no
// confirmation. A key without a name here has one in keyLabels.
var bindings = map[challenge.Control]key.Binding{
	challenge.Up:         bind("↑", "up"),
	challenge.Down:       bind("↓", "down"),
	challenge.Left:       bind("←", "left"),
	challenge.Right:      bind("→", "right"),
	challenge.Confirm:    bind("", "enter", "space"),
	challenge.Cancel:     bind("", "esc"),
	challenge.ToggleMenu: bind("", "tab"),
	challenge.NextOption: bind(""), // see press
	challenge.Decline:    bind("D", "d", "D"),
	challenge.Hint:       bind("!", "!"),
	challenge.Undo:       bind("<", "<"),
	challenge.Flip:       bind("/", "/"),
	challenge.HowToPlay:  bind("?", "?"),
	challenge.First:      bind("", "home"),
	challenge.Last:       bind("", "end"),
	challenge.Review:     bind(reviewKey), // see afterGame
	challenge.Typed:      bind(""),
	challenge.Other:      bind(""),
}

// quitKey is left to the parent. It also begins a queen's move, so during a game it must be
// pressed twice.
const quitKey = "q"

// reviewKey is a letter, so it has this meaning only once the game is over.
const reviewKey = "r"

// buttonKeys is how many of a view's buttons have a function key.
const buttonKeys = 9

// keylessButtons are those that the help line does not stand for. Esc gives up, and again confirms that.
func keylessButtons(view challenge.View) []challenge.Button {
	return slices.DeleteFunc(slices.Clone(view.Buttons), func(button challenge.Button) bool {
		_, bound := bindings[button.Input.Control]
		behindEsc := button.Input == challenge.Press(challenge.GiveUp) && !slices.ContainsFunc(view.Buttons, isLater) || button.Input == challenge.Press(challenge.Resign)
		return button.Input.Control == challenge.Next || isLater(button) || bound && button.Input.Control != challenge.Typed || behindEsc
	})
}

func isLater(button challenge.Button) bool { return button.Input.Control == challenge.Later }

func (m *Model) pressButton(n int) bool {
	buttons := keylessButtons(m.view)
	return n >= 0 && n < len(buttons) && (!buttons[n].Enabled || m.send(buttons[n].Input))
}

func controlFor(msg tea.KeyPressMsg) challenge.Control {
	for control, binding := range bindings {
		if key.Matches(msg, binding) {
			return control
		}
	}
	return challenge.Other
}

func (m *Model) press(msg tea.KeyPressMsg) bool {
	switch {
	case msg.String() == "alt+esc": // how two quick presses of Esc arrive
		esc := tea.KeyPressMsg{Code: tea.KeyEscape}
		first := m.press(esc)
		return m.press(esc) || first
	case msg.Mod&^tea.ModShift == tea.ModAlt && unicode.IsLetter(msg.Code) && underWay(m.view): // how Esc and a quick letter arrive
		m.press(tea.KeyPressMsg{Code: tea.KeyEscape})
		if msg.Mod.Contains(tea.ModShift) {
			msg.Code = unicode.ToUpper(msg.Code)
		}
		return m.press(tea.KeyPressMsg{Code: msg.Code, Text: string(msg.Code)})
	case (msg.Code == 'c' || msg.String() == "ctrl+c") && msg.Mod.Contains(tea.ModCtrl), key.Matches(msg, m.kept...):
		return false
	case msg.Code < tea.KeyF1+buttonKeys && m.pressButton(int(msg.Code-tea.KeyF1)):
		return true
	case m.local.typed == quitKey && msg.Text == quitKey:
		m.local.typed = ""
		return false
	case m.local.typed != "" && m.edit(msg):
		return true
	case m.view.Play != nil && m.view.Play.End != nil:
		return m.send(m.afterGame(msg))
	case msg.Code == tea.KeyTab && m.offers(challenge.NextOption):
		return m.send(challenge.Press(challenge.NextOption))
	case m.choiceFor(msg.Text) >= 0:
		return m.send(challenge.Pick(m.choiceFor(msg.Text)))
	case msg.Text == quitKey && underWay(m.view):
		return m.paste(msg.Text)
	case msg.Text == quitKey || msg.Text == "" && msg.Mod.Contains(tea.ModCtrl):
		if m.view.Play != nil && m.view.Play.ForfeitPending {
			m.send(challenge.Press(challenge.Other))
		}
		return false
	case m.view.Play != nil:
		if m.view.Play.ForfeitPending && controlFor(msg) != challenge.Cancel { // even a key that would be refused keeps playing
			m.send(challenge.Press(challenge.Other))
		}
		return m.play(msg)
	}
	return m.send(challenge.Press(controlFor(msg)))
}

// afterGame returns what a key means on a finished game, where most of them dismiss it.
func (m *Model) afterGame(msg tea.KeyPressMsg) challenge.Input {
	if strings.EqualFold(msg.Text, reviewKey) && (m.offers(challenge.Review) || m.view.Play.End.Review != nil) {
		return challenge.Press(challenge.Review)
	}
	return challenge.Press(controlFor(msg))
}

func (m *Model) offers(control challenge.Control) bool {
	return slices.ContainsFunc(m.view.Controls, func(prompt challenge.Prompt) bool { return prompt.Control == control })
}

// choiceFor finds the dialog's choice whose piece a letter stands for, or returns -1. The language's
// notation comes first and then the label, each only if it singles one out, and last the piece's
// own letter.
func (m *Model) choiceFor(letter string) int {
	if letter == "" || m.view.Play == nil || m.view.Play.Dialog == nil {
		return -1
	}
	choices := m.view.Play.Dialog.Choices
	notation := func(choice challenge.Action) string {
		id := challenge.MessageID("letter." + choice.Piece.Name)
		return challenge.Message{ID: id, Text: strings.ToUpper(choice.Piece.Letter)}.In(m.translator())
	}
	label := func(choice challenge.Action) string { return choice.Label }
	for _, name := range []func(challenge.Action) string{notation, label} {
		begins := func(choice challenge.Action) bool {
			return choice.Piece.Letter != "" && strings.HasPrefix(strings.ToLower(name(choice)), strings.ToLower(letter))
		}
		if i := slices.IndexFunc(choices, begins); i >= 0 && !slices.ContainsFunc(choices[i+1:], begins) {
			return i
		}
	}
	return slices.IndexFunc(choices, func(choice challenge.Action) bool { return strings.EqualFold(choice.Piece.Letter, letter) })
}

func (m *Model) play(msg tea.KeyPressMsg) bool {
	play, control := m.view.Play, controlFor(msg)
	if msg.Text != "" && (control == challenge.Other || control == challenge.Decline) {
		return m.paste(msg.Text)
	}
	if buttons := len(keylessButtons(m.view)); !hasGrid(play) && buttons > 0 && play.Dialog == nil {
		switch control {
		case challenge.Up, challenge.Left:
			m.local.button = max(m.local.button-1, 0)
		case challenge.Down, challenge.Right:
			m.local.button = min(m.local.button+1, buttons-1)
		case challenge.Confirm:
			return m.pressButton(m.local.button)
		}
	}
	return m.send(challenge.Press(control))
}

// edit applies a key to the move being typed, and reports whether it used the key.
func (m *Model) edit(msg tea.KeyPressMsg) bool {
	typed := m.local.typed
	switch msg.String() {
	case "enter":
		m.local.typed = ""
		m.send(challenge.Type(typed))
	case "esc", "ctrl+u", "ctrl+w":
		m.local.typed = ""
	case "backspace", "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(typed)
		m.local.typed = typed[:len(typed)-size]
	case "up", "down", "left", "right": // back to the cursor, so that Enter means the square again
		m.local.typed = ""
		return false
	default:
		return msg.Text != "" && m.paste(msg.Text)
	}
	return true
}

// paste adds text to the move being typed, as far as the limit allows.
func (m *Model) paste(text string) bool {
	if !underWay(m.view) {
		return false
	}
	if m.view.Play.Question != nil || m.view.Notice != "" {
		m.send(challenge.Press(challenge.Other))
	}
	typed := strings.TrimLeft(m.local.typed+challenge.Printable(text), " ")
	m.local.typed = strings.ToValidUTF8(typed[:min(len(typed), challenge.MaxTypedBytes)], "")
	return true
}
