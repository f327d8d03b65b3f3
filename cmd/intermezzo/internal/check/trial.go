package check

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/bot"
	"github.com/intermezzo/intermezzo/idle"
)

// players try each tier, the weakest first.
var players = func() []bot.Player {
	all := []bot.Player{randomPlayer: bot.Random(), firstTimer: bot.FirstTimer()}
	for _, rating := range []challenge.Rating{400, 800, 1200, 1600, 2000} {
		player, _ := bot.Rated(rating) // these are in range
		all = append(all, player)
	}
	return all
}()

const randomPlayer, firstTimer = 0, 1

// Unless a number is asked for, a player stops after so many games, or after the game in which the moves
// are used up. That bounds the time for a tier, and unlike a clock gives the same report on every machine.
const (
	usualGames = 100
	leastGames = 4
	moveBudget = 700
)

// A trial plays the tiers of one settings file.
type trial struct {
	config idle.Config
	games  int // for each player and tier, or zero for the usual number
	seed   challenge.Seed
}

// tiers returns an empty report for each tier, or for those of one name.
func (t trial) tiers(only string) (reports []tierReport) {
	for g, def := range t.config.Games {
		info := def.Info()
		for i, tier := range info.Tiers {
			if only == "" || strings.EqualFold(only, string(tier.ID)) || strings.EqualFold(only, string(info.ID)+"/"+string(tier.ID)) {
				reports = append(reports, tierReport{
					Key: fmt.Sprintf("games[%d].tiers[%d]", g, i), Game: info.ID, Tier: tier.ID, Label: tier.Label,
					Players: make([]tally, len(players)), def: def,
				})
			}
		}
	}
	return reports
}

// play fills in the reports on every core. It calls done whenever a player is through with a tier.
func (t trial) play(ctx context.Context, reports []tierReport, done func()) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range reports {
		for player := range players {
			group.Go(func() error {
				defer done()
				if err := t.playTier(ctx, &reports[i], player); err != nil {
					return fmt.Errorf("%s: %w", reports[i].Key, err)
				}
				return nil
			})
		}
	}
	return group.Wait()
}

// playTier gives the player a profile of their own, in which colours alternate and an adaptive tier adapts.
func (t trial) playTier(ctx context.Context, tier *tierReport, player int) error {
	seed := t.seed.Derive(string(tier.Game)+"/"+string(tier.Tier), player)
	host, err := idle.New(idle.Config{Games: t.config.Games, Seed: seed, NoDiscovery: true, KeepResult: true, History: idle.NoHistory})
	if err == nil {
		err = host.Unlock(tier.Game, "")
	}
	counted := &tier.Players[player]
	counted.Player = players[player].Name
	for err == nil && t.wantsMore(*counted) {
		if err = start(host, tier, counted.Games); err != nil {
			break
		}
		look := func() {
			if player == randomPlayer && len(tier.grid.Cells) == 0 { // a tournament opens without a board
				tier.describe(host)
			}
		}
		seat := players[player].Sit(host, tier.def, seed.Derive("game", counted.Games))
		var result challenge.Result
		result, err = playOut(ctx, host, seat, look)
		counted.count(result, seat.Moves)
		counted.work += seat.Work()
	}
	return err
}

func (t trial) wantsMore(played tally) bool {
	if t.games > 0 {
		return played.Games < t.games
	}
	return played.Games < leastGames || played.Games < usualGames && played.work < moveBudget
}

// start begins each game on a day of its own, for the games that go by the date.
func start(host *idle.Host, tier *tierReport, day int) error {
	badDate := host.SetDate(challenge.DateOf(time.Date(2027, time.January, 1+day, 0, 0, 0, 0, time.UTC)))
	ticket, err := host.Ticket(tier.Game)
	if err = errors.Join(badDate, err); err != nil {
		return err
	}
	ticket.Tier, ticket.Assistance = tier.Tier, challenge.Unassisted
	delete(ticket.Options, chessgame.PlayersOption) // between two people, the tier would play no part
	return host.Start(ticket)
}

// describe notes what the screen shows as the first board appears.
func (t *tierReport) describe(host *idle.Host) {
	view, _ := host.View()
	record, _ := host.Record()
	_, t.isOpposed = view.Play.Facts[chessgame.VariantFact]
	t.grid, t.Goal, t.Position = view.Play.Grid, view.Play.Goal, view.Play.Facts[chessgame.PositionFact]
	t.isMatch = chessgame.IsMatch(record)
}

// playOut plays the game on screen to its end, and calls look before each step. The player takes no time, so no flag falls.
func playOut(ctx context.Context, host *idle.Host, seat *bot.Seat, look func()) (challenge.Result, error) {
	for {
		look()
		wait, waiting := host.Wait()
		if !waiting {
			wait = 0
		}
		for _, event := range host.Advance(wait) {
			if event.Kind == challenge.Ended {
				return event.Result, nil
			}
		}
		if waiting {
			continue
		}
		action, err := seat.Choose(ctx)
		if err == nil {
			err = seat.Play(action)
		}
		if err != nil {
			return challenge.Ongoing, err
		}
	}
}
