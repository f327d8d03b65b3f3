package main

import (
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
	"github.com/intermezzo/intermezzo/puzzle/coins"
	"github.com/intermezzo/intermezzo/puzzle/lessons"
	"github.com/intermezzo/intermezzo/puzzle/solitaire"
)

// config is the part of the protocol's "open" request that the page uses.
type config struct {
	Games   []entry      `json:"games"`
	Ratings bool         `json:"ratings"`
	Welcome idle.Welcome `json:"welcome"`
}

// An entry has the keys of either kind of game.
type entry struct {
	builtin.MatchEntry
	WaitAfterMiss bool `json:"waitAfterMiss,omitempty"`
}

func pageConfig() config {
	var usual []chessgame.Tier
	for _, id := range []challenge.TierID{challenge.Novice, challenge.Apprentice, challenge.Journeyman, challenge.Master, challenge.Adaptive} {
		usual = append(usual, chessgame.Tier{Tier: challenge.Tier{ID: id}})
	}
	opponents := append(slices.Clone(usual),
		character("ferryman", 900, 1, human.Style{Attack: 90}),
		character("archivist", 1400, 3, human.Style{Attack: -70, Trades: 70, Opening: "1. d4 d5 2. Nf3 Nf6 3. e3 e6"}))
	game := func(id challenge.GameID, settings chessgame.Settings) entry {
		return entry{builtin.MatchEntry{Customization: wire.Customization{ID: id}, Settings: settings}, id == puzzle.ID}
	}
	welcome := idle.Welcome{
		Newcomer: idle.Entrance{Game: lessons.ID},
		Beginner: idle.Entrance{Game: chessgame.ID, Tier: challenge.Adaptive, Options: challenge.Options{chessgame.CoachOption: "on"}},
		Player:   idle.Entrance{Game: chessgame.ID, Tier: challenge.Adaptive},
	}
	small := game(microchess.ID, chessgame.Settings{Tiers: usual, Clocks: []string{"1+1", "3+2"}, TwoPlayers: true, DrawOffers: true, Coach: chessgame.CoachPaid})
	small.DefaultTier = challenge.Adaptive // for someone fresh from the lessons, even the Novice is too strong
	return config{Ratings: true, Welcome: welcome, Games: []entry{
		small,
		game(chessgame.ID, chessgame.Settings{Tiers: opponents, Clocks: []string{"3+2", "5+0", "10+5"}, TwoPlayers: true, DrawOffers: true, Coach: chessgame.CoachPaid}),
		game(puzzle.ID, chessgame.Settings{Tiers: usual}), // only keys that every game has
		game(puzzle.DailyID, chessgame.Settings{}),
		game(coins.ID, chessgame.Settings{}),
		game(solitaire.ID, chessgame.Settings{}),
		game(lessons.ID, chessgame.Settings{}),
	}}
}

// castWords have the IDs under which a host looks up a tier's texts, so they are translated like any other.
var castWords = []challenge.Message{
	{ID: "tier.ferryman", Text: "The Ferryman"},
	{ID: "chess.tier.ferryman.detail", Text: "~900, goes for the king"},
	{ID: "chess.tier.ferryman.greeting.1", Text: "Hold on. I row fast."},
	{ID: "chess.tier.ferryman.capture.1", Text: "That pays your fare."},
	{ID: "chess.tier.ferryman.own-blunder.1", Text: "We have sprung a leak."},
	{ID: "chess.tier.ferryman.win.1", Text: "All ashore!"},
	{ID: "chess.tier.ferryman.loss.1", Text: "Sunk, fair and square."},

	{ID: "tier.archivist", Text: "The Archivist"},
	{ID: "chess.tier.archivist.detail", Text: "~1400, trades and waits"},
	{ID: "chess.tier.archivist.greeting.1", Text: "Quietly, please."},
	{ID: "chess.tier.archivist.capture.1", Text: "Filed away."},
	{ID: "chess.tier.archivist.player-blunder.1", Text: "I shall make a note of that."},
	{ID: "chess.tier.archivist.win.1", Text: "Just as the books say."},
	{ID: "chess.tier.archivist.loss.1", Text: "That one goes on the top shelf."},
}

// character makes a chess opponent who has the texts that castWords holds for that ID.
func character(id challenge.TierID, rating challenge.Rating, ranks int64, style human.Style) chessgame.Tier {
	made := challenge.Tier{
		ID: id, Rating: rating, Lines: map[challenge.Occasion][]string{},
		Win: challenge.Reward{challenge.Prestige: ranks}, Draw: challenge.Reward{challenge.XP: 5000},
	}
	for _, word := range castWords {
		_, place, found := strings.Cut(string(word.ID), "tier."+string(id))
		switch {
		case !found:
		case place == "":
			made.Label = word.Text
		case place == ".detail":
			made.Detail = word.Text
		default:
			occasion := challenge.Occasion(strings.Split(place, ".")[1])
			made.Lines[occasion] = append(made.Lines[occasion], word.Text)
		}
	}
	return chessgame.Tier{Tier: made, Style: style}
}
