package check

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

// luckyShare is the share of wins from which random moves make a tier a lottery.
const luckyShare = 0.3

// warnings says what is wrong with a tier that has been played. One cause is enough.
func (t tierReport) warnings() []finding {
	const fewMoves = 2
	var games, won, longest int
	for _, player := range t.Players {
		games, won, longest = games+player.Games, won+player.Won, max(longest, player.longest)
	}
	warn := func(kind concern, format string, args ...any) []finding {
		return []finding{{Key: t.Key, Kind: kind, Message: fmt.Sprintf("%q ", t.Tier) + fmt.Sprintf(format, args...)}}
	}
	switch random, beginner := t.Players[randomPlayer], t.Players[firstTimer]; {
	case !t.isOpposed:
		return nil
	case t.isMatch && won == games:
		return warn(alreadyDecided, "is already decided: all %d games were won, whatever the moves", games)
	case t.isMatch && beginner.Won == beginner.Games && beginner.longest <= fewMoves:
		return warn(alreadyDecided, "is already decided: a first-timer wins every game by the second move")
	case t.isMatch && won == 0 && longest <= fewMoves:
		return warn(alreadyDecided, "is already decided: all %d games ended without a win by the player's second move", games)
	case won == 0:
		return warn(nobodyWins, "is won by nobody: not even 2000 won, in %d games in all", games)
	case random.WinRate >= luckyShare:
		return warn(randomWins, "is won by random moves, in %d of %d games", random.Won, random.Games)
	}
	return nil
}

// oddities finds the keys that are allowed, but hardly do what was meant. It passes over whatever is a mistake.
func oddities(text []byte, games []challenge.Definition) []finding {
	var file struct {
		Games []json.RawMessage
		Words map[challenge.MessageID]string
	}
	_ = jsonread.Into(text, &file)
	found := []finding{}
	for g, entry := range file.Games {
		var game struct{ Tiers []json.RawMessage }
		_ = jsonread.Into(entry, &game)
		for i, entry := range game.Tiers[:min(len(game.Tiers), challenge.MaxTiers)] {
			var tier chessgame.Tier
			_ = jsonread.Into(entry, &tier)
			found = append(found, odditiesOfTier(fmt.Sprintf("games[%d].tiers[%d]", g, i), tier)...)
		}
	}
	known := messagesOf(games)
	for _, id := range slices.Sorted(maps.Keys(file.Words)) {
		if !known[id] && games != nil {
			found = append(found, finding{"words." + string(id), unknownWords, "no message has this ID, so the text is never shown"})
		}
	}
	return found
}

func odditiesOfTier(key string, tier chessgame.Tier) (found []finding) {
	for _, currency := range slices.Sorted(maps.Keys(tier.Loss)) {
		if amount := tier.Loss[currency]; amount > 0 {
			message := fmt.Sprintf("losing or resigning pays %d; for a stake, write -%[1]d", amount)
			found = append(found, finding{key + ".loss." + string(currency), lossPays, message})
		}
	}
	switch hasLevel := tier.Level != (engine.Level{}); {
	case tier.Seat == chessgame.PersonSeat && hasLevel:
		found = append(found, finding{key + ".level", noEffect, `it has no effect, since the "seat" is a person's`})
	case tier.Style != (human.Style{}) && (hasLevel || tier.Seat == chessgame.LevelSeat):
		found = append(found, finding{key + ".style", noEffect, `it has no effect, since only a person has a style, and a "level" plays here`})
	}
	return found
}

// messageIDs is a translator that notes what it is asked for.
type messageIDs map[challenge.MessageID]bool

func (ids messageIDs) Translate(message challenge.Message) (string, bool) {
	ids[message.ID] = true
	return "", false
}

var catalogueEntry = regexp.MustCompile(`(?m)^msgctxt "(.*)"`)

// messagesOf lists the library's messages, which each of our catalogues has, and those of the games' own texts.
func messagesOf(games []challenge.Definition) messageIDs {
	ids := messageIDs{}
	for _, entry := range catalogueEntry.FindAllSubmatch(languages.All()[0].PO(), -1) {
		ids[challenge.MessageID(entry[1])] = true
	}
	for _, def := range games {
		def.Info().In(ids)
	}
	return ids
}
