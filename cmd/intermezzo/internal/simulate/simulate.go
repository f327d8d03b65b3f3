// Package simulate holds the command simulate, which runs the real idle loop without a screen
// and lets a bot play.
package simulate

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/bot"
	"github.com/intermezzo/intermezzo/idle"
)

// tick is the loop's step. Its size does not change what a host discovers or plays.
const tick = time.Second

// A simulation is a player who takes up every challenge as soon as it is found.
type simulation struct {
	Config   idle.Config
	Duration time.Duration
	Player   bot.Player
	Think    time.Duration    // for each of the player's moves
	Tier     challenge.TierID // to accept; if empty, each that is worth playing in turn
	Progress func(elapsed time.Duration)
}

// A tally counts the challenges taken at one tier of one game, or all of them.
type tally struct {
	Game       challenge.GameID `json:"game,omitempty"`
	Tier       challenge.TierID `json:"tier,omitempty"`
	Discovered int              `json:"discovered"`
	Won        int              `json:"won"`
	Drawn      int              `json:"drawn"`
	Lost       int              `json:"lost"`
	Prestige   int64            `json:"prestige"`
	XP         int64            `json:"xp"`
	// Earned holds the other currencies.
	Earned challenge.Reward `json:"earned,omitempty"`
}

func (t *tally) count(event challenge.Event) {
	switch {
	case event.Kind == challenge.Started:
		t.Discovered++
	case event.Kind == challenge.Rewarded:
		t.earn(event.Reward)
	case event.Kind != challenge.Ended:
	case event.Result == challenge.Win:
		t.Won++
	case event.Result == challenge.Draw:
		t.Drawn++
	default:
		t.Lost++
	}
}

func (t *tally) earn(reward challenge.Reward) {
	for currency, amount := range reward {
		switch {
		case currency == challenge.Prestige:
			t.Prestige += amount
		case currency == challenge.XP:
			t.XP += amount
		case t.Earned == nil:
			t.Earned = challenge.Reward{currency: amount}
		default:
			t.Earned[currency] += amount
		}
	}
}

// A report is what a simulation came to. A game under way at the end counts only as discovered.
type report struct {
	Total   tally
	Tiers   []tally
	Playing time.Duration // spent in games, when nothing is discovered
}

type run struct {
	simulation
	report
	host    *idle.Host
	elapsed time.Duration
	taken   map[challenge.GameID]int
	seat    *bot.Seat
}

// Run is repeatable for one Config.Seed.
func (s simulation) Run(ctx context.Context) (report, error) {
	host, err := idle.New(s.Config)
	if err != nil {
		return report{}, err
	}
	host.SetRank(max(1, s.Config.MinRank))
	r := &run{simulation: s, host: host, taken: map[challenge.GameID]int{}}
	for _, def := range s.Config.Games {
		info := def.Info()
		for _, tier := range info.Tiers {
			r.Tiers = append(r.Tiers, tally{Game: info.ID, Tier: tier.ID})
		}
	}
	for r.elapsed < s.Duration && err == nil {
		switch {
		case host.Playing():
			err = r.play(ctx)
		case host.Pending() > 0:
			s.Progress(r.elapsed)
			err = r.accept()
		default:
			r.advance(tick)
		}
		err = errors.Join(err, ctx.Err())
	}
	r.advance(0)
	r.Tiers = slices.DeleteFunc(r.Tiers, func(t tally) bool {
		return s.Tier != "" && t.Discovered == 0 && !strings.EqualFold(string(s.Tier), string(t.Tier))
	})
	return r.report, err
}

func (r *run) advance(by time.Duration) {
	if r.elapsed += by; r.host.Playing() {
		r.Playing += by
	}
	for _, event := range r.host.Advance(by) {
		r.Total.count(event)
		if i := slices.IndexFunc(r.Tiers, func(t tally) bool { return t.Game == event.Game && t.Tier == event.Tier }); i >= 0 {
			r.Tiers[i].count(event)
		}
	}
}

// accept takes up the first challenge in the menu, or declines it if no tier is worth playing.
func (r *run) accept() error {
	r.host.Handle(challenge.Press(challenge.ToggleMenu))
	r.host.Handle(challenge.Press(challenge.Confirm))
	view, _ := r.host.View()
	def := r.Config.Games[slices.IndexFunc(r.Config.Games, func(def challenge.Definition) bool { return def.Info().ID == view.Game })]
	choices := r.choices(def.Info(), view.Detail.Tiers)
	if len(choices) == 0 {
		err := r.host.Try(challenge.Press(challenge.Decline))
		if r.host.Pending() > 0 {
			r.host.Handle(challenge.Press(challenge.ToggleMenu)) // closes it
		}
		return err
	}
	choice := choices[r.taken[view.Game]%len(choices)]
	r.taken[view.Game]++
	r.seat = r.Player.Sit(r.host, def, r.Config.Seed.Derive("bot "+string(view.Game), r.taken[view.Game]))
	if choice != view.Detail.Selected {
		r.host.Handle(challenge.Pick(choice))
	}
	return r.host.Try(challenge.Press(challenge.Confirm))
}

// choices lists the rows of the menu that the player takes in turn: the tier that was asked for once it is open,
// and otherwise all that are open, but for those that paid only a first win and have been beaten.
func (r *run) choices(info challenge.Info, rows []challenge.TierView) (choices []int) {
	for i, row := range rows {
		switch tier, _ := info.Tier(row.ID); {
		case row.Locked:
		case strings.EqualFold(string(row.ID), string(r.Tier)):
			return []int{i}
		case !row.Beaten || len(tier.Win) > 0 || len(tier.FirstWin) == 0:
			choices = append(choices, i)
		}
	}
	return choices
}

func (r *run) play(ctx context.Context) error {
	if _, waiting := r.host.Wait(); waiting {
		r.advance(tick)
		return nil
	}
	if view, _ := r.host.View(); view.Play.End != nil {
		r.advance(tick)
		r.host.Suspend()
		return nil
	}
	action, err := r.seat.Choose(ctx)
	if err != nil {
		return err
	}
	r.advance(r.Think)
	if record, _ := r.host.Record(); record.Result != challenge.Ongoing {
		return nil // its time ran out
	}
	return r.seat.Play(action)
}
