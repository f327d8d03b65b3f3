package check

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A node is a JSON value from which members can be removed, while the others keep their paths in the file.
type node struct {
	key     string // in its object
	text    json.RawMessage
	members []*node
	// Whatever is neither of these has only its text.
	isList, isObject bool
	removed          bool
}

func (n *node) isRemoved() bool { return n.removed }

// UnmarshalJSON keeps the order of the keys, so that mistakes are found in it.
func (n *node) UnmarshalJSON(text []byte) error { return n.read(bytes.Clone(text), 0) }

func (n *node) read(text []byte, depth int) error {
	const deepest = 8 // more than settings have
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, _ := decoder.Token() // the text is JSON, though perhaps a number too large for a token
	if n.text = text; depth < deepest {
		n.isList, n.isObject = opening == json.Delim('['), opening == json.Delim('{')
	}
	for (n.isList || n.isObject) && decoder.More() {
		member := &node{}
		if n.isObject {
			key, _ := decoder.Token()
			member.key, _ = key.(string)
		}
		if err := decoder.Decode(&member.text); err != nil {
			return err
		}
		if err := member.read(member.text, depth+1); err != nil {
			return err
		}
		n.members = append(n.members, member)
	}
	return nil
}

// MarshalJSON leaves out what has been removed.
func (n *node) MarshalJSON() ([]byte, error) { return n.appendTo(nil), nil }

func (n *node) appendTo(text []byte) []byte {
	brackets := "[]"
	if n.isObject {
		brackets = "{}"
	} else if !n.isList {
		return append(text, n.text...)
	}
	text = append(text, brackets[0])
	for i, member := range slices.DeleteFunc(slices.Clone(n.members), (*node).isRemoved) {
		if i > 0 {
			text = append(text, ',')
		}
		if n.isObject {
			key, _ := json.Marshal(member.key)
			text = append(append(text, key...), ':')
		}
		text = member.appendTo(text)
	}
	return append(text, brackets[1])
}

// missingKey is the end of a path that leads to a key which the file lacks.
var missingKey = regexp.MustCompile(`^[\w.\[\]]*: `)

// locate follows the path with which an error begins. It returns the values along it, the path as it is in the
// file, and the rest of the error.
func (n *node) locate(message string) (trail []*node, key, cause string) {
	rest := "." + message
	for {
		next, length, step := n.step(rest)
		if next == nil {
			break
		}
		n, trail, key, rest = next, append(trail, next), key+step, rest[length:]
	}
	missing := missingKey.FindString(rest)
	if missing == "" {
		return trail, strings.TrimPrefix(key, "."), strings.TrimPrefix(rest, ".")
	}
	return trail, strings.TrimPrefix(key+strings.TrimSuffix(missing, ": "), "."), rest[len(missing):]
}

// step finds the member with which a path begins, how much of the path names it, and its name in the file.
func (n *node) step(path string) (found *node, length int, inFile string) {
	kept := 0
	for i, member := range n.members {
		if member.removed {
			continue
		}
		name, original := fmt.Sprintf(".%.40s", member.key), "."+member.key
		if n.isList {
			name, original = fmt.Sprintf("[%d]", kept), fmt.Sprintf("[%d]", i)
		}
		kept++
		// A key may hold dots, so the longest one counts.
		if len(name) > length && len(path) > len(name) && strings.EqualFold(path[:len(name)], name) && strings.IndexByte(".[:", path[len(name)]) >= 0 {
			found, length, inFile = member, len(name), original
		}
	}
	return found, length, inFile
}

func (n *node) remove(keys ...string) {
	for _, member := range n.members {
		member.removed = member.removed || slices.Contains(keys, strings.ToLower(member.key))
	}
}

func (n *node) set(key, value string) {
	n.remove(key)
	n.members = append(n.members, &node{key: key, text: json.RawMessage(value)})
}

// mentionsRemoved reports whether a text in lower case misses a game or a tier that has been removed.
func (n *node) mentionsRemoved(text string) bool {
	return slices.ContainsFunc(n.members, func(member *node) bool {
		if !member.removed || !n.isList {
			return member.mentionsRemoved(text)
		}
		var named struct{ ID string }
		if json.Unmarshal(member.text, &named.ID) != nil && json.Unmarshal(member.text, &named) != nil || named.ID == "" {
			return false
		}
		return regexp.MustCompile(`(no|unknown) tier "(.*/)?` + regexp.QuoteMeta(strings.ToLower(named.ID)) + `["/]`).MatchString(text)
	})
}
