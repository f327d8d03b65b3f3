package games

import (
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// Name is what a note calls a game. In English that is its ID, which the player also types.
func Name(cmd *cobra.Command, id challenge.GameID) challenge.Message {
	if info, ok := translatedInfo(cmd, id); ok {
		return challenge.Plain(info.Name)
	}
	return challenge.Plain(string(id))
}

// TierName is [Name] for the tier of a ticket.
func TierName(cmd *cobra.Command, ticket challenge.Ticket) challenge.Message {
	info, _ := translatedInfo(cmd, ticket.Game)
	if tier, err := info.Tier(ticket.Tier); err == nil {
		return challenge.Plain(tier.Label)
	}
	return challenge.Plain(string(ticket.Tier))
}

// translatedInfo reports false in English, and for a game that another program put into the profile.
func translatedInfo(cmd *cobra.Command, id challenge.GameID) (challenge.Info, bool) {
	if cli.Language(cmd) == nil {
		return challenge.Info{}, false
	}
	def, err := Find(cmd, string(id), nil)
	if err != nil {
		return challenge.Info{}, false
	}
	return def.Info().In(cli.Language(cmd)), true
}
