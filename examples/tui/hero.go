package main

import (
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

const (
	killXP        = 100
	prestigeLevel = 3
	fishingTurns  = 12
)

var monsters = []string{"cave rat", "bog imp", "grey wolf", "tomb beetle", "hill troll"}

// A hero is the RPG itself, which knows nothing of challenges but their rank and gold.
type hero struct {
	XP    int64 `json:"xp"`
	Kills int   `json:"kills"`
	Fish  int   `json:"fish"`
	Spent int64 `json:"spent"` // of the gold won in challenges

	wounds  int // of the monster
	fishing int // turns left
}

func (h *hero) level() int {
	level := 1
	for h.XP >= xpFor(level+1) {
		level++
	}
	return level
}

func xpFor(level int) int64 { return int64(level*(level-1)) * killXP }

func (h *hero) monster() (name string, health int) {
	kind := h.Kills % len(monsters)
	return monsters[kind], 12 + 4*kind + 3*h.level()
}

// turn fishes or strikes once, and returns a line for the log if anything came of it.
func (h *hero) turn(rank idle.Rank) string {
	if h.fishing > 0 {
		if h.fishing--; h.fishing > 0 {
			return ""
		}
		h.Fish++
		return "You land a silver carp."
	}
	name, health := h.monster()
	if h.wounds += 2 + h.level() + int(rank); h.wounds < health {
		return ""
	}
	h.wounds, h.Kills, h.XP = 0, h.Kills+1, h.XP+killXP
	return fmt.Sprintf("The %s falls. +%d XP", name, killXP)
}

func (h *hero) save(store idle.Store) error {
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return store.Save(data)
}

// loadHero sets damaged saves aside, and returns the name of the last one.
func loadHero(store *savefile.Store) (_ hero, damaged string, _ error) {
	for {
		var h hero
		data, err := store.Load()
		if err != nil || data == nil {
			return h, damaged, err
		}
		if json.Unmarshal(data, &h) == nil && h.Kills >= 0 && h.XP >= 0 && h.XP < 1<<48 {
			return h, damaged, nil
		}
		if damaged, err = store.SetAside(); err != nil {
			return hero{}, "", err
		}
	}
}
