// Package microchess is chess on four files and five ranks against the computer, as a minigame.
//
// List [New] among a host's games. It is package chessgame's match with its own setups,
// evaluation, tiers and pace, and takes that package's modifiers.
package microchess

import (
	"math/rand/v2"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// ID names the game.
const ID challenge.GameID = "microchess"

// The values of [chessgame.SetupOption].
const (
	// Glimne is Dan Glimne's setup, which is level.
	Glimne = "glimne"
	// Mirrored has like pieces facing each other. White wins a rook at once, so it is practice.
	Mirrored = "mirrored"
)

// New returns the microchess challenge. The player's colour alternates from game to game.
func New(modifiers ...chessgame.Modifier) challenge.Definition {
	mirrored, _ := board.ParseFEN(board.Microchess, "rnbk/1p2/4/1P2/RNBK w - - 0 1") // the tests play it
	return chessgame.Variant{
		Info: challenge.Info{
			ID: ID, Version: "1", Name: "Microchess", Title: "Microchess", Icon: "♜", Accent: challenge.Warm, Weight: 10,
			DefaultTier: challenge.Master,
			Options: []challenge.Option{{ID: chessgame.SetupOption, Label: "Setup", Values: []challenge.OptionValue{
				{Value: Glimne, Label: "Glimne"}, {Value: Mirrored, Label: "Mirrored (practice)"},
			}}},
			Story: story,
		},
		Starts:    []chessgame.Start{{Name: Glimne, Position: board.Microchess.Start()}, {Name: Mirrored, Position: mirrored}},
		Tiers:     Tiers(),
		Alternate: true,
		Evaluator: Evaluator(),
		Hint:      engine.Level{Depth: 2},
		Pace:      brisk,
	}.Define(modifiers...)
}

// nearlyEqual is the margin within which the Master varies its play.
const nearlyEqual engine.Score = 50

// waryMoves is how long every tier looks out for short mates, so that no short line wins often.
const waryMoves = 6

// Tiers returns the four usual opponents. Their levels play, and each has the rating that it is a match for on this board.
func Tiers() []chessgame.Tier {
	tier := func(id challenge.TierID, label, detail string, rating challenge.Rating, ranks int64, level engine.Level) chessgame.Tier {
		level.WaryMoves = waryMoves
		return chessgame.Tier{Level: level, Tier: challenge.Tier{
			ID: id, Label: label, Detail: detail, Rating: rating,
			Win: challenge.Reward{challenge.Prestige: ranks}, Draw: challenge.Reward{challenge.XP: 1000},
		}}
	}
	return []chessgame.Tier{
		tier(challenge.Novice, "Novice", "Often leaves a piece hanging", 1250, 1, engine.Level{Depth: 1, Sloppiness: 600, Carelessness: 15}),
		tier(challenge.Apprentice, "Apprentice", "Sees a simple threat", 1700, 1, engine.Level{Depth: 2, Sloppiness: 400}),
		tier(challenge.Journeyman, "Journeyman", "Sets small traps", 1900, 2, engine.Level{Depth: 3, Sloppiness: 200, Technique: true, Vigilant: true}),
		tier(challenge.Master, "Master", "Rarely slips", 2100, 3, engine.Level{Depth: 4, Sloppiness: 150, MaxLoss: nearlyEqual, Technique: true, Vigilant: true}),
	}
}

var story = challenge.Story{
	Opponent:    "tinker",
	Discovery:   "A tinker unfolds a chessboard no bigger than your hand.",
	Description: "A tinker has a board of twenty squares and five pieces a side. There is nowhere on it to hide.",
	Win: challenge.Ending{
		Title: "VICTORY!", Text: "The tinker laughs and snaps the board shut.",
		Log: "Checkmate on twenty squares! The tinker pays up.",
	},
	Loss: challenge.Ending{
		Title: "DEFEAT", Text: "The tinker pockets the pieces.",
		Log: "The tinker winks and rattles off down the road.",
	},
	Draw: challenge.Ending{
		Title: "DRAW", Text: "The tinker calls it a fair trade.",
		Log: "Neither king falls. The tinker shows you a trick or two.",
	},
	Forfeit: challenge.Ending{
		Title: "RESIGNED", Text: "The tinker takes the game.",
		Log: "You lay down your king, and the tinker folds the board.",
	},
}

// brisk takes 0.5 to 1.5 s.
func brisk(random *rand.Rand, _ chessgame.Turn) time.Duration {
	return time.Duration(500+random.Int64N(1001)) * time.Millisecond
}
