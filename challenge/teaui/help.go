package teaui

import (
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// A helpEntry is the controls that share a label.
type helpEntry struct {
	controls []challenge.Control
	label    string
}

// help lists the keys in at most height lines. When room is short it drops the least important,
// but never the parent's.
func (s *screen) help(width, height int) []line {
	prompts := s.view.Controls
	if s.typed != "" {
		prompts = typingPrompts(s.translator)
	}
	var own, parents []line
	for _, entry := range helpEntries(prompts) {
		item := s.helpItem(s.keyNames(entry.controls), entry.label)
		if last := entry.controls[len(entry.controls)-1]; s.typed == "" && clickable(last) {
			item = item.clickable(challenge.Press(last))
		}
		own = append(own, item)
	}
	for _, binding := range s.keptKeys {
		if binding.Enabled() {
			parents = append(parents, s.helpItem(binding.Help().Key, binding.Help().Desc))
		}
	}
	for _, binding := range s.parentKeys {
		if keys := s.parentKeyName(binding.Help().Key); binding.Enabled() && keys != "" {
			parents = append(parents, s.helpItem(keys, binding.Help().Desc))
		}
	}
	for {
		lines := s.flow(slices.Concat(own, parents), "  ", width)
		if len(lines) <= height || len(own) == 0 {
			return lines
		}
		own = own[:len(own)-1]
	}
}

// parentKeyName returns what the player must press now for the parent to get that key, or "" if
// the model would take it.
func (s *screen) parentKeyName(name string) string {
	switch play := s.view.Play; {
	case play == nil, s.typed == quitKey && name == quitKey:
		return name
	case play.End != nil, s.typed != "", play.Dialog != nil:
		return ""
	case name == quitKey:
		return quitKey + quitKey
	}
	return name
}

func helpEntries(prompts []challenge.Prompt) []helpEntry {
	var entries []helpEntry
	for _, prompt := range prompts {
		if _, bound := bindings[prompt.Control]; !bound {
			continue
		}
		if last := len(entries) - 1; last >= 0 && entries[last].label == prompt.Label {
			entries[last].controls = append(entries[last].controls, prompt.Control)
			continue
		}
		entries = append(entries, helpEntry{[]challenge.Control{prompt.Control}, prompt.Label})
	}
	return entries
}

func (s *screen) helpItem(keys, label string) line {
	return line{{text: keys, style: bold}, {text: " " + label, style: s.theme.dim}}
}

func (s *screen) keyNames(controls []challenge.Control) string {
	var names string
	for i, control := range controls {
		if i > 0 && !isDirection(control) {
			names += "/"
		}
		if label, ok := keyLabels[control]; ok {
			names += label.In(s.translator)
		} else {
			names += bindings[control].Help().Key
		}
	}
	if !s.blocks {
		return spellArrows(names, s.translator)
	}
	return names
}

func isDirection(control challenge.Control) bool {
	return control == challenge.Up || control == challenge.Down || control == challenge.Left || control == challenge.Right
}

func clickable(control challenge.Control) bool {
	return !isDirection(control) && control != challenge.Typed
}
