package idle

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

// Errors wrap one of these or one of package challenge; test with [errors.Is].
var (
	ErrBadConfig   = errors.New("bad configuration")
	ErrUnknownGame = errors.New("unknown game")
	ErrDamagedSave = errors.New("damaged save")
	// ErrUsedTicket is a ticket whose game is under way, unpaid or in the history.
	ErrUsedTicket = errors.New("has been used")
	// ErrNotOnOffer is a game or an option that the player could not choose in the menu.
	ErrNotOnOffer = errors.New("not on offer")
	// ErrUnhandled is an input that belongs to the host's own game.
	ErrUnhandled = errors.New("input is not for a challenge")
)

// A Rank is the player's prestige rank.
type Rank int64

// NoRankGate as [Config.MinRank] lets a player of any rank discover challenges.
const NoRankGate Rank = -1

// NoHistory as [Config.History] keeps no finished game, which makes for the smallest save.
const NoHistory = -1

const defaultHistory = 50

// DefaultMeanWait is the mean time between discoveries unless [Config.MeanWait] is set.
const DefaultMeanWait = 45 * time.Minute

// Config sets up a [Host]. Only Games is required. Its JSON keys are those of a settings file; see package world.
type Config struct {
	// Games are the minigames on offer. Hosts may share them.
	Games []challenge.Definition `json:"-"`
	// Store keeps the profile between runs.
	Store Store `json:"-"`
	// Rewarder pays into the host's own economy instead of the built-in profile, which holds
	// prestige and XP, and only adds up other currencies in [Stats.Earned].
	Rewarder Rewarder `json:"-"`
	// Translator is the language of all that the player reads. Nil is English.
	Translator challenge.Translator `json:"-"`
	// Seed makes discoveries and games repeatable. At zero, each run draws its own.
	Seed challenge.Seed `json:"seed,omitempty"`

	// MeanWait is the mean time to a discovery, counted while one is possible.
	MeanWait time.Duration `json:"-"`
	// MinRank is the rank from which challenges are discovered: 1 unless set.
	MinRank Rank `json:"-"`
	// MaxPending is how many challenges of one kind may wait: 1 unless set.
	MaxPending int `json:"maxPending,omitempty"`
	// AllowHints gives discovered challenges three hints that do not cost the reward. For another number,
	// set a tier's Help.
	AllowHints bool `json:"allowHints,omitempty"`
	// Transient makes challenges last for one run: pending ones are not saved, and the next start
	// forfeits every game that was left unfinished.
	Transient bool `json:"transient,omitempty"`
	// KeepUnfinished spares the unfinished games of a transient host.
	KeepUnfinished bool `json:"keepUnfinished,omitempty"`
	// Arcade offers every game at all times in a menu that stays open, and discovers nothing.
	// Hints and undo are on, and make a game practice.
	Arcade bool `json:"arcade,omitempty"`
	// NoDiscovery is for a program that starts its games itself: time brings no challenge, and
	// the menu opens only when asked. [Host.Summon] still works.
	NoDiscovery bool `json:"noDiscovery,omitempty"`
	// KeepResult leaves a finished game on screen, whatever the input, until the program starts,
	// resumes or opens another, or calls [Host.Suspend].
	KeepResult bool `json:"keepResult,omitempty"`
	// OfferReview puts [challenge.Review] among the controls of a finished match.
	OfferReview bool `json:"offerReview,omitempty"`
	// Ratings gives the player a rating in each game that has rated opponents; see [Stats].
	// A game with an adaptive tier has one in any case.
	Ratings bool `json:"ratings,omitempty"`
	// ReportEveryGame brings the Rewarder a [Payout] for every finished game, also for those that
	// pay nothing.
	ReportEveryGame bool `json:"reportEveryGame,omitempty"`
	// NoRetry keeps the player from going on as practice from a step of a finished game.
	NoRetry bool `json:"noRetry,omitempty"`
	// HelpPrices sell hints and undos once a game's free ones have run out. The event "help-wanted" asks
	// your program, which takes the price and grants the help.
	HelpPrices *challenge.Prices `json:"helpPrices,omitempty"`
	// Welcome, if set, asks a new player whether they know chess.
	Welcome *Welcome `json:"welcome,omitempty"`
	// History is how many finished games of each kind the save keeps: 50 unless set, and none for [NoHistory].
	History int `json:"-"`
	// DeferThinking leaves the opponent's thinking to the caller; see [Host.Job].
	DeferThinking bool `json:"-"`
}

// withDefaults checks the configuration and fills in what was left out.
func (c Config) withDefaults() (Config, error) {
	switch {
	case len(c.Games) == 0:
		return c, fmt.Errorf("%w: Games is empty", ErrBadConfig)
	case c.MeanWait < 0:
		return c, fmt.Errorf("%w: MeanWait is negative", ErrBadConfig)
	case c.MaxPending < 0:
		return c, fmt.Errorf("%w: MaxPending is negative", ErrBadConfig)
	case c.History < NoHistory:
		return c, fmt.Errorf("%w: History is negative", ErrBadConfig)
	case c.HelpPrices != nil && (!isPrice(c.HelpPrices.Hint) || !isPrice(c.HelpPrices.Undo)):
		return c, fmt.Errorf("%w: helpPrices: every amount must be positive", ErrBadConfig)
	case c.ReportEveryGame && c.Rewarder == nil:
		return c, fmt.Errorf("%w: ReportEveryGame needs a Rewarder to report to", ErrBadConfig)
	}
	c.History = max(cmp.Or(c.History, defaultHistory), 0)
	c.MeanWait = cmp.Or(c.MeanWait, DefaultMeanWait)
	c.MinRank = cmp.Or(c.MinRank, 1)
	c.MaxPending = cmp.Or(c.MaxPending, 1)
	return c, nil
}

func isPrice(price challenge.Reward) bool {
	for _, amount := range price {
		if amount <= 0 {
			return false
		}
	}
	return true
}
