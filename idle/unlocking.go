package idle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// A tierKey names a tier among all of a host's, as "game/tier" in lower case.
type tierKey string

func keyOf(game challenge.GameID, tier challenge.TierID) tierKey {
	return tierKey(strings.ToLower(string(game) + "/" + string(tier)))
}

// checkRequirements refuses a tier that could never open. Its errors begin with the key in a settings file.
func checkRequirements(games []*listing) error {
	type node struct {
		path     string
		requires []tierKey
	}
	var order []tierKey
	nodes := map[tierKey]node{}
	for g, game := range games {
		for t, tier := range game.def.Info().Tiers {
			n := node{path: fmt.Sprintf("games[%d].tiers[%d].requires", g, t)}
			for _, path := range tier.Requires {
				n.requires = append(n.requires, keyOf(path.In(game.id)))
			}
			nodes[keyOf(game.id, tier.ID)], order = n, append(order, keyOf(game.id, tier.ID))
		}
	}
	sound := map[tierKey]bool{} // false while its requirements are being followed
	var follow func(trail []tierKey) error
	follow = func(trail []tierKey) error {
		key := trail[len(trail)-1]
		sound[key] = false
		for _, required := range nodes[key].requires {
			_, known := nodes[required]
			switch done, seen := sound[required]; {
			case !known:
				return fmt.Errorf("%s: there is no tier %.40q", nodes[key].path, required)
			case seen && !done:
				return fmt.Errorf("%s: these wait for each other, so none could open: %.200s", nodes[key].path, fmt.Sprint(trail[slices.Index(trail, required):]))
			case !seen:
				if err := follow(append(trail, required)); err != nil {
					return err
				}
			}
		}
		sound[key] = true
		return nil
	}
	for _, key := range order {
		if !sound[key] {
			if err := follow([]tierKey{key}); err != nil {
				return err
			}
		}
	}
	return nil
}

// Beaten reports whether the player has won against a tier, outside practice.
func (p Profile) Beaten(game challenge.GameID, tier challenge.TierID) bool {
	return slices.Contains(p.Games[game].Beaten, tier) || p.Achieved(game, tier) // earlier saves have only the latter
}

// beaten is [Profile.Beaten] for every tier at once.
func (h *Host) beaten() map[tierKey]bool {
	beaten := map[tierKey]bool{}
	for game, stats := range h.state.Profile.Games {
		for _, tier := range stats.Beaten {
			beaten[keyOf(game, tier)] = true
		}
	}
	for _, achievement := range h.state.Profile.Achievements {
		beaten[keyOf(achievement.Game, achievement.Tier)] = true
	}
	return beaten
}

// Lock shuts a tier until [Host.Unlock], or every tier of the game for the empty ID. A game under way goes on.
func (h *Host) Lock(game challenge.GameID, tier challenge.TierID) error {
	return h.setLock(game, tier, true)
}

// Unlock opens a tier whatever it requires, or every tier of the game for the empty ID.
func (h *Host) Unlock(game challenge.GameID, tier challenge.TierID) error {
	return h.setLock(game, tier, false)
}

func (h *Host) setLock(id challenge.GameID, only challenge.TierID, locked bool) error {
	game, err := h.find(id)
	if err != nil {
		return err
	}
	info := game.def.Info()
	if only != "" {
		tier, err := info.Tier(only)
		if err != nil {
			return err
		}
		info.Tiers = []challenge.Tier{tier}
	}
	for _, tier := range info.Tiers {
		put(&h.state.Locks, keyOf(game.id, tier.ID), locked)
	}
	h.updateOpenGames()
	h.changed()
	return nil
}

// lockOn reports whether a tier is shut, and which of its requirements are unmet if that is why.
func (h *Host) lockOn(game challenge.GameID, tier challenge.Tier, beaten map[tierKey]bool) (unmet []challenge.TierPath, locked bool) {
	if locked, told := h.state.Locks[keyOf(game, tier.ID)]; told || tier.Locked {
		return nil, locked || !told
	}
	unmet = slices.DeleteFunc(slices.Clone(tier.Requires), func(path challenge.TierPath) bool { return beaten[keyOf(path.In(game))] })
	return unmet, len(unmet) > 0
}

// labels finds the tiers' names in the host's language, and describes each game only once.
type labels struct {
	host  *Host
	known map[tierKey]string
}

func (l *labels) of(id challenge.GameID, tier challenge.TierID) challenge.Message {
	if _, ok := l.known[keyOf(id, tier)]; !ok {
		game, _ := l.host.find(id) // requirements were checked with the games
		for _, each := range game.def.Info().In(l.host.config.Translator).Tiers {
			put(&l.known, keyOf(id, each.ID), each.Label)
		}
	}
	return challenge.Plain(l.known[keyOf(id, tier)])
}

// whatOpens is the sentence for a locked tier.
func (l *labels) whatOpens(game challenge.GameID, unmet []challenge.TierPath) challenge.Message {
	if len(unmet) == 0 {
		return challenge.Message{ID: "menu.locked", Text: "Locked"}
	}
	var names []challenge.Message
	for _, path := range unmet {
		names = append(names, l.of(path.In(game)))
	}
	// What opens a locked opponent. The names cannot be inflected.
	return challenge.Message{ID: "menu.requires", Text: "First beat: {tiers}"}.With("tiers", challenge.List(names...))
}

func (h *Host) refuseIfLocked(game *listing, id challenge.TierID) error {
	tier, err := game.def.Info().Tier(id)
	if err != nil {
		return nil //nolint:nilerr // Dealing names that mistake.
	}
	if unmet, locked := h.lockOn(game.id, tier, h.beaten()); locked {
		return (&labels{host: h}).whatOpens(game.id, unmet).Err(challenge.ErrLocked)
	}
	return nil
}

// openTiers lists those that can be played now.
func (h *Host) openTiers(info challenge.Info, beaten map[tierKey]bool) []challenge.Tier {
	return slices.DeleteFunc(slices.Clone(info.Tiers), func(tier challenge.Tier) bool {
		_, locked := h.lockOn(info.ID, tier, beaten)
		return locked
	})
}

// firstUnbeaten is where a course goes on.
func (h *Host) firstUnbeaten(info challenge.Info) (challenge.Tier, bool) {
	beaten := h.beaten()
	for _, tier := range h.openTiers(info, beaten) {
		if !beaten[keyOf(info.ID, tier.ID)] {
			return tier, true
		}
	}
	return challenge.Tier{}, false
}

// startingTier is the one that is played unless another is chosen. It is open if any is.
func (h *Host) startingTier(info challenge.Info) challenge.TierID {
	if info.Course {
		if tier, found := h.firstUnbeaten(info); found {
			return tier.ID
		}
	}
	usual, _ := info.Tier("") // checked with the games
	if _, locked := h.lockOn(info.ID, usual, h.beaten()); locked {
		if open := h.openTiers(info, h.beaten()); len(open) > 0 {
			return open[0].ID
		}
	}
	return usual.ID
}

// updateOpenGames finds the games that are not worth discovering: all their tiers are locked, or paid only
// the first win, which has been had. It must follow any change to what is beaten or locked.
func (h *Host) updateOpenGames() {
	beaten := h.beaten()
	for i, game := range h.games {
		h.games[i].closed = !slices.ContainsFunc(h.openTiers(game.def.Info(), beaten), func(tier challenge.Tier) bool {
			return len(tier.Win)+len(tier.Prizes) > 0 || len(tier.FirstWin) == 0 || !beaten[keyOf(game.id, tier.ID)]
		})
	}
	h.updateCanDiscover()
}
