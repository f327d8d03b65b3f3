package check

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
)

// maxRepairs bounds the time for a file that is wrong throughout.
const maxRepairs = 100

// readSettings returns the mistakes in a settings file, and the configuration as far as it could be made.
// Opening stops at the first mistake, so each one is taken out of a copy, which is then opened again.
func readSettings(text []byte) (config idle.Config, mistakes []finding) {
	mistakes = []finding{}
	config, err := open(text)
	if err == nil {
		return config, mistakes
	}
	var root node
	if jsonread.Into(text, &root) != nil {
		return idle.Config{}, []finding{{Message: err.Error()}}
	}
	for range maxRepairs {
		trail, key, cause := root.locate(strings.TrimPrefix(err.Error(), idle.ErrBadConfig.Error()+": "))
		known := slices.ContainsFunc(mistakes, func(earlier finding) bool { return earlier.Key == key })
		if !known && !root.followsFromRepair(trail, cause) {
			mistakes = append(mistakes, finding{Key: key, Message: cause})
		}
		if !repair(trail, key, known) {
			break
		}
		text, _ = json.Marshal(&root) // it was read from JSON
		if config, err = open(text); err == nil {
			break
		}
	}
	if err != nil {
		config = idle.Config{}
	}
	slices.SortStableFunc(mistakes, func(a, b finding) int { return slices.CompareFunc(indices(a.Key), indices(b.Key), compareNumerals) })
	return config, mistakes
}

func open(text []byte) (idle.Config, error) {
	config, err := builtin.Offer(builtin.Overrides{}).Read(text, idle.Config{})
	if err == nil {
		_, err = idle.New(config)
	}
	return config, err
}

// standIns replace the keys that a tier cannot do without, so that the rest of it can be judged.
var standIns = map[string]string{"label": `"?"`, "rating": "800", "goal": `{"kind": "survive", "moves": 1}`}

// repair takes the value at the end of a trail out of the file, with what depends on it, or else the entry that
// holds it if that was tried before. It reports whether anything has changed.
func repair(trail []*node, key string, triedBefore bool) bool {
	const depthOfTier = 4 // games, the game, tiers and the tier
	if len(trail) < depthOfTier || !strings.EqualFold(trail[depthOfTier-2].key, "tiers") {
		if len(trail) > 0 {
			trail[len(trail)-1].removed = true
		}
		return len(trail) > 0
	}
	tier := trail[depthOfTier-1]
	name := strings.ToLower(key[strings.LastIndexByte(key, '.')+1:])
	if len(trail) > depthOfTier {
		name = strings.ToLower(trail[depthOfTier].key)
	}
	switch {
	case standIns[name] != "" && !triedBefore:
		tier.set(name, standIns[name])
	case len(trail) == depthOfTier || name == "id":
		tier.removed = true
	case name == "level" || name == "seat":
		tier.remove("level", "seat")
		tier.set("rating", standIns["rating"])
	case len(trail) == depthOfTier+1 && (name == "rounds" || name == "tournament"):
		tier.remove("rounds", "tournament", "needed", "prizes")
		tier.set("rating", standIns["rating"])
	case name == "variant" || name == "position":
		tier.remove(name, "goal")
	default:
		trail[len(trail)-1].removed = true
	}
	return true
}

// followsFromRepair reports whether an error only misses what an earlier repair has taken out.
func (n *node) followsFromRepair(trail []*node, cause string) bool {
	if len(trail) > 0 && trail[len(trail)-1].isList && slices.ContainsFunc(trail[len(trail)-1].members, (*node).isRemoved) {
		return true
	}
	return n.mentionsRemoved(strings.ToLower(cause))
}

var index = regexp.MustCompile(`\[\d+\]`)

func indices(key string) []string { return index.FindAllString(key, -1) }

func compareNumerals(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
