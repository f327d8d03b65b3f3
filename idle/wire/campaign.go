package wire

import (
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
)

// lockRequest shuts a tier, or without one every tier of the game.
type lockRequest struct {
	header
	Game challenge.GameID `json:"game"`
	Tier challenge.TierID `json:"tier,omitempty"`
}

func (r *lockRequest) carryOut(s *Server, _ *Reply) error { return s.host.Lock(r.Game, r.Tier) }

// unlockRequest opens a tier whatever it requires, or without one every tier of the game.
type unlockRequest lockRequest

func (r *unlockRequest) carryOut(s *Server, _ *Reply) error { return s.host.Unlock(r.Game, r.Tier) }

// grantRequest adds hints and undos that leave the reward intact to the game on screen.
type grantRequest struct {
	header
	challenge.Help
}

func (r *grantRequest) carryOut(s *Server, _ *Reply) error { return s.host.Grant(r.Help) }

// offerRequest replaces the games on offer, without harm to one that is under way.
type offerRequest struct {
	header
	// Games are as in the settings.
	Games []json.RawMessage `json:"games"`
}

func (r *offerRequest) carryOut(s *Server, _ *Reply) error {
	if r.Games == nil {
		return fmt.Errorf(`%w: "offer" needs "games"`, challenge.ErrBadInput)
	}
	games, err := defineGames(r.Games, s.config.Games)
	if err == nil {
		err = s.host.SetGames(games...)
	}
	if err == nil {
		s.games = games
	}
	return err
}
