// Package chessgame is a game of chess against the computer, as a minigame.
//
// List [New] among a host's games. [WithTiers] and [WithEngine] change the opponent.
// [Variant] describes the same match on other terms, and [Scene], [Actions] and [MoveEvent]
// show a chess position in a minigame of your own.
package chessgame

import (
	"math/rand/v2"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// ID names the game.
const ID challenge.GameID = "chess"

// New returns the chess challenge.
func New(modifiers ...Modifier) challenge.Definition {
	return Variant{
		Info: challenge.Info{
			ID: ID, Version: "1", Name: "Chess", Title: "Chess Challenge", Icon: "♟", Accent: challenge.Cool, Weight: 10,
			Options: []challenge.Option{{ID: ColorOption, Label: "Play as", Values: []challenge.OptionValue{
				{Value: "white", Label: "White"}, {Value: "black", Label: "Black"}, {Value: randomColor, Label: "Random"},
			}}},
			Story: story,
		},
		Starts: []Start{{Name: "standard", Position: board.Chess.Start()}},
		Tiers:  Tiers(),
		Hint:   engine.Level{Depth: 4},
		Pace:   deliberate,
	}.Define(modifiers...)
}

// Tiers returns the four usual opponents. The details are ratings on an engine's scale.
func Tiers() []Tier {
	tier := func(id challenge.TierID, label, rating string, ranks int64, level engine.Level) Tier {
		return Tier{Level: level, Tier: challenge.Tier{
			ID: id, Label: label, Detail: rating,
			Win: challenge.Reward{challenge.Prestige: ranks}, Draw: challenge.Reward{challenge.XP: 5000},
		}}
	}
	return []Tier{
		tier(challenge.Novice, "Novice", "~800", 1, engine.Novice()),
		tier(challenge.Apprentice, "Apprentice", "~1100", 2, engine.Apprentice()),
		tier(challenge.Journeyman, "Journeyman", "~1350", 3, engine.Journeyman()),
		tier(challenge.Master, "Master", "~1550", 5, engine.Master()),
	}
}

var story = challenge.Story{
	Discovery:   "A hooded traveller sets up a chessboard by the road and waits.",
	Description: "A hooded traveller has laid out the pieces on a flat stone, and nods at the empty seat.",
	Win: challenge.Ending{
		Title: "VICTORY!", Text: "The traveller tips over the king.",
		Log: "Checkmate! The traveller bows and leaves you the board.",
	},
	Loss: challenge.Ending{
		Title: "DEFEAT", Text: "The traveller packs the pieces away.",
		Log: "The traveller thanks you for the game and walks on.",
	},
	Draw: challenge.Ending{
		Title: "DRAW", Text: "The traveller offers a hand.",
		Log: "Honours even. The traveller shares a lesson before leaving.",
	},
	Forfeit: challenge.Ending{Log: "You rise from the game. When you look back, the stone is bare."},
}

// deliberate takes 1.5 to 4 s, up to 1.5 s more where there is much to choose from,
// and 0.3 to 0.5 s more after a capture or a check.
func deliberate(random *rand.Rand, turn Turn) time.Duration {
	between := func(least, most int64) time.Duration {
		return time.Duration(least+random.Int64N(most-least+1)) * time.Millisecond
	}
	wait := between(1500, 4000) + min(time.Duration(turn.Choices/5)*100*time.Millisecond, 1500*time.Millisecond)
	if turn.Threatened {
		wait += between(300, 500)
	}
	return wait
}
