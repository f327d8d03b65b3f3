package schema

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// Settings returns the schema of a settings file, by which an editor completes and explains its keys.
func Settings(root string) (*jsonschema.Schema, error) {
	g, err := newGenerator(root)
	if err != nil {
		return nil, err
	}
	file := g.object("Settings", reflect.TypeFor[wire.Settings](), inRequest)
	file.Schema, file.Title, file.Defs = dialect, "Intermezzo's settings", g.defs
	for _, game := range builtin.Offer(builtin.Overrides{}).Games {
		byID := g.defs["GameEntry"].AnyOf[0]
		byID.Examples = append(byID.Examples, string(game.ID))
	}
	g.defs["Opponent"].Properties["seat"].Examples = anys([]chessgame.Seat{chessgame.PersonSeat, chessgame.LevelSeat})
	return file, nil
}

// designersWords describe the keys whose Go comments are missing, or speak of Go.
var designersWords = map[string]string{
	"challenge.Tier.ID":           "The tier's name in saves and on the command line, in lower case.",
	"challenge.Tier.Label":        "The name that the player reads. A new tier needs one.",
	"challenge.Tier.Detail":       `A few words beside the label, such as "~1100" or "Mate in one".`,
	"challenge.Tier.Win":          `What a win pays, as an amount of each currency: {"gold": 50}.`,
	"challenge.Tier.Draw":         "What a draw pays. {} is nothing.",
	"challenge.Tier.Loss":         "What a loss or a forfeit brings. A negative amount is a stake.",
	"challenge.Tier.Adaptive":     "Makes the tier's rating, and what it pays, follow the player's rating.",
	"challenge.Tier.Lines":        "What the character may say, for any of greeting, capture, captured, check, own-blunder, player-blunder, win, loss and draw.",
	"challenge.Help.Hints":        "How many hints leave the reward intact.",
	"challenge.Help.Undos":        "How many undos leave the reward intact.",
	"challenge.Story.Discovery":   "The line for the log when the challenge is found.",
	"challenge.Story.Description": "What the menu says about the challenge.",
	"challenge.Story.Win":         "The story of a win.",
	"challenge.Story.Loss":        "The story of a loss.",
	"challenge.Story.Draw":        "The story of a draw.",
	"challenge.Story.Forfeit":     "The story of a forfeit. Without a title, it shows nothing over the board.",
	"challenge.Ending.Title":      "The heading over the finished game.",
	"challenge.Ending.Text":       "The sentence under that heading.",
	"challenge.Ending.Log":        "The line for the log.",
	"challenge.Option.Label":      "What the menu calls the option.",
	"challenge.Option.Values":     "The choices. The first is the default.",
	"challenge.OptionValue.Value": `The choice as the game knows it, such as "black".`,
	"challenge.OptionValue.Label": "What the menu calls the choice.",
	"challenge.Option.ID":         `The option as the game knows it, such as "color".`,
	"idle.Config.NoDiscovery":     "Time brings no challenge, and the menu opens only when asked. Your program starts or summons the games.",
	"idle.Config.KeepResult":      "A finished game stays on screen until your program starts, resumes or shows another, or suspends it.",
	"idle.Config.Ratings":         "Gives the player a rating in each game that has rated opponents. A game with an adaptive tier has one in any case.",
	"idle.Config.ReportEveryGame": `Every finished game brings a payout, even an empty one. It needs "economy": "host".`,
	"chessgame.Tier.Seat":         `Who plays: a "person" of the rating, or our engine at the "level". Unless set, it is the level if there is one.`,
}
