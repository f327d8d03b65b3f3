package check

import (
	"slices"
	"testing"
)

func TestEveryMistakeIsNamedOnce(t *testing.T) {
	chess := func(tiers string) string { return `{"games": [{"id": "chess", "tiers": [` + tiers + `]}]}` }
	for text, want := range map[string][]string{
		`{}`:                            nil,
		`{"games": [`:                   {""},
		`[]`:                            {""},
		`{"games": ["go", "shogi"]}`:    {"games[0]", "games[1]"},
		`{"a.b": 1, "arcade": 1e999}`:   {"a.b", "arcade"},
		"\ufeff" + `{"x": 1, "y": 2.0}`: {"x", "y"},
		chess(`{"id": "a", "rating": 1, "win": 5, "side": "red"}`): {
			"games[0].tiers[0].win", "games[0].tiers[0].rating", "games[0].tiers[0].side", "games[0].tiers[0].label",
		},
		// The later tiers keep their places, and may wait for one that is spoilt.
		chess(`7, {"id": "novice"}, {"id": "novice"}, {"id": "master", "clock": "x", "requires": ["nobody"]}`): {
			"games[0].tiers[0]", "games[0].tiers[2].id", "games[0].tiers[3].clock", "games[0].tiers[3].requires",
		},
		`{"games": [{"id": "puzzle", "tiers": [{"id": "expert"}, {"id": "master", "requires": ["expert"]}]}]}`: {"games[0].tiers[0].id"},
		chess(`{"id": "a", "label": "A", "rounds": 3, "needed": 2}`):                                           {"games[0].tiers[0].rounds"},
		// A board without kings is sound, though its goal is not.
		chess(`{"id": "novice", "position": "3/ppp/3/PPP/3 w", "goal": {"kind": "promot"}}`): {"games[0].tiers[0].goal"},
		chess(`{"id": "novice", "position": "3/3 w", "goal": {"squares": ["z9"]}}`):          {"games[0].tiers[0].goal", "games[0].tiers[0].position"},
	} {
		_, mistakes := readSettings([]byte(text))
		var got []string
		for _, mistake := range mistakes {
			got = append(got, mistake.Key)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", text, mistakes, want)
		}
	}
}
