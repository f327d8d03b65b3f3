// Package chessgame is a game of chess against the computer, as a minigame.
//
// List [New] among a host's games. A [Modifier] changes its opponents or adds clocks, draw offers
// and two players. [Variant] describes the same match from other positions, and a [Narrator]
// shows a chess position in a minigame of your own.
package chessgame

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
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

// Tiers returns the four usual opponents, which play like people of their ratings. Each also has a
// Level of about that strength. It plays by that if you change the Level, or set the Seat to [LevelSeat].
func Tiers() []Tier {
	tier := func(id challenge.TierID, label string, rating challenge.Rating, ranks int64, level engine.Level) Tier {
		return Tier{Seat: usualSeat, Level: level, Tier: challenge.Tier{
			ID: id, Label: label, Detail: fmt.Sprintf("~%d", rating), Rating: rating,
			Win: challenge.Reward{challenge.Prestige: ranks}, Draw: challenge.Reward{challenge.XP: 5000},
		}}
	}
	return []Tier{
		tier(challenge.Novice, "Novice", 800, 1, engine.Novice()),
		tier(challenge.Apprentice, "Apprentice", 1100, 2, engine.Apprentice()),
		tier(challenge.Journeyman, "Journeyman", 1350, 3, engine.Journeyman()),
		tier(challenge.Master, "Master", 1550, 5, engine.Master()),
	}
}

// AdaptiveTier returns an opponent who is always about as strong as the player. Append it to the
// usual ones. It pays in XP, since whole ranks are too coarse to follow a rating; see [challenge.Tier.For].
func AdaptiveTier() Tier {
	return Tier{Tier: challenge.Tier{
		ID: challenge.Adaptive, Label: "Adaptive", Adaptive: true, Rating: 1200, Lowest: challenge.Rating(human.MinRating),
		Win: challenge.Reward{challenge.XP: 20_000}, Draw: challenge.Reward{challenge.XP: 5000},
	}}
}

var story = challenge.Story{
	Opponent:    "traveller",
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

// deliberate takes 1.5 to 6 s. An opponent that plays like a person goes by how hard the position is.
// Any other takes 1.5 to 4 s, up to 1.5 s more where there is much to choose from, and 0.3 to 0.5 s
// more after a capture or a check.
func deliberate(random *rand.Rand, turn Turn) time.Duration {
	between := func(least, most int64) time.Duration {
		return time.Duration(least+random.Int64N(most-least+1)) * time.Millisecond
	}
	if effort := int64(turn.Effort); effort > 0 {
		return between(1500+20*effort, 1800+42*effort)
	}
	wait := between(1500, 4000) + min(time.Duration(turn.Choices/5)*100*time.Millisecond, 1500*time.Millisecond)
	if turn.Threatened {
		wait += between(300, 500)
	}
	return wait
}
