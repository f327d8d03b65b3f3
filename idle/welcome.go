package idle

import (
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
)

// A Welcome asks a new player whether they know chess, and says where each answer leads.
type Welcome struct {
	// Newcomer has never played, Beginner knows the moves, and Player has played for a while.
	Newcomer Entrance `json:"newcomer,omitzero"`
	Beginner Entrance `json:"beginner,omitzero"`
	Player   Entrance `json:"player,omitzero"`
}

// An Entrance is the first game for an answer. Without a Game, none is started.
type Entrance struct {
	// Game is the ID of one of the host's games.
	Game challenge.GameID `json:"game,omitempty"`
	// Tier is the game's default unless set.
	Tier challenge.TierID `json:"tier,omitempty"`
	// Options are laid over the game's preset.
	Options challenge.Options `json:"options,omitempty"`
}

// An answer to the welcome also says where the player's ratings begin.
type answer struct {
	key      string
	label    challenge.Message
	rating   challenge.Rating
	entrance Entrance
}

func (w *Welcome) answers() []answer {
	return []answer{
		{"newcomer", challenge.Message{ID: "welcome.newcomer", Text: "No, show me how"}, 200, w.Newcomer},
		{"beginner", challenge.Message{ID: "welcome.beginner", Text: "I know how the pieces move"}, 500, w.Beginner},
		{"player", challenge.Message{ID: "welcome.player", Text: "Yes, I play"}, challenge.Rating(newcomer.Rating), w.Player},
	}
}

// checkWelcome refuses an entrance that cannot be dealt.
func (h *Host) checkWelcome() error {
	if h.config.Welcome == nil {
		return nil
	}
	for _, answer := range h.config.Welcome.answers() {
		if answer.entrance.Game == "" {
			continue
		}
		game, err := h.find(answer.entrance.Game)
		if err == nil {
			_, err = challenge.Issue(game.def, challenge.Ticket{Tier: answer.entrance.Tier, Options: answer.entrance.Options, Date: anyDay})
		}
		if err != nil {
			return fmt.Errorf("%w: welcome.%s: %w", ErrBadConfig, answer.key, err)
		}
	}
	return nil
}

// welcoming holds until the player has answered, or has a game behind them. Where challenges are
// discovered, it waits for the menu, so that the host's own game comes first.
func (h *Host) welcoming() bool {
	profile := h.state.Profile
	return h.config.Welcome != nil && (h.menuOpen || h.config.NoDiscovery) &&
		h.active == nil && !h.busy && profile.FirstRating == 0 && len(profile.Games)+len(h.state.Unfinished) == 0
}

func (h *Host) welcomeOffers() (offers []challenge.Offer) {
	for _, answer := range h.config.Welcome.answers() {
		offers = append(offers, challenge.Offer{Info: challenge.Info{Title: answer.label.In(h.config.Translator)}, Standing: true, Unfinished: true})
	}
	return offers
}

// welcomeView is the menu's list, with the answers as its items.
func (h *Host) welcomeView() challenge.View {
	view := h.menu.View(h.welcomeOffers())
	view.Title = challenge.Message{ID: "welcome.question", Text: "Do you know chess?"}.In(h.config.Translator)
	view.List.Welcome = true
	for i := range view.List.Items {
		view.List.Items[i].Unfinished = false // it only keeps the menu from asking for a tier
	}
	return view
}

func (h *Host) answerWelcome(in challenge.Input) error {
	h.revision++
	decision := h.menu.Handle(h.welcomeOffers(), in)
	if decision.Verb != challenge.AcceptOffer {
		h.menuOpen = h.menuOpen && (decision.Verb != challenge.CloseMenu || h.config.Arcade)
		return decision.Err
	}
	answer := h.config.Welcome.answers()[decision.Offer]
	h.state.Profile.FirstRating, h.menu = answer.rating, challenge.Menu{Translator: h.config.Translator}
	h.changed()
	game, err := h.find(answer.entrance.Game)
	if err != nil {
		return nil //nolint:nilerr // This answer leads to no game.
	}
	return h.Start(h.ticketFor(game, answer.entrance.Tier, answer.entrance.Options))
}

// skill is the player's in a game, which before the first rated one may be what they said of themselves.
func (h *Host) skill(game challenge.GameID) Skill {
	skill, first := h.state.Profile.Games[game].Skill, h.state.Profile.FirstRating
	if skill.Rating == 0 && first > 0 {
		skill = newcomer
		skill.Rating = float64(first)
	}
	return skill
}
