package games

import (
	"github.com/intermezzo/intermezzo/chessgame"
)

// matchTerms are what the command turns on for both boards.
func matchTerms() []chessgame.Modifier {
	return []chessgame.Modifier{
		chessgame.WithClocks("1+0", "3+2", "5+0", "10+0", "15+10"), chessgame.WithTwoPlayers(), chessgame.WithDrawOffers(),
	}
}

// The flags for the terms of a match, which play checks against each other.
var (
	ClockFlag = &Flag{
		Name: "clock", Usage: "play on a clock of `MINUTES+SECONDS` a move, such as 3+2", Option: chessgame.ClockOption,
	}
	RatingFlag     = &Flag{Name: "rating", Usage: "play the adaptive tier at this `RATING`, from 600 to 2200"}
	TwoPlayersFlag = &Flag{Name: "two-players", Usage: "two people play each other", IsSwitch: true}
	TurnBoardFlag  = &Flag{Name: "turn-board", Usage: "two players, with the side to move at the bottom", IsSwitch: true}
	WhiteFlag      = &Flag{Name: "white", Usage: "two players, with this `NAME` for White", Option: chessgame.WhiteOption}
	BlackFlag      = &Flag{Name: "black", Usage: "two players, with this `NAME` for Black", Option: chessgame.BlackOption}
)

// TwoPlayerFlags each ask for a game between two people.
var TwoPlayerFlags = []*Flag{TwoPlayersFlag, TurnBoardFlag, WhiteFlag, BlackFlag}
