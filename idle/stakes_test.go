package idle_test

import (
	"errors"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

var wager = map[challenge.Result]challenge.Reward{challenge.Win: {"gold": 200}, challenge.Loss: {"gold": -100}}

// ledger is an economy that skips the IDs that it has seen.
type ledger map[challenge.TicketID]idle.Payout

func (l ledger) Pay(payout idle.Payout) error {
	l[payout.ID] = payout
	return nil
}

func (l ledger) gold() (total int64) {
	for _, payout := range l {
		total += payout.Reward["gold"]
	}
	return total
}

func startWager(t *testing.T, host *idle.Host) challenge.Ticket {
	t.Helper()
	ticket, err := host.Ticket("chess")
	ticket.Stakes = wager
	must(t, errors.Join(err, host.Start(ticket), host.Flush()))
	return ticket
}

func TestTheTextsFollowTheStakes(t *testing.T) {
	for move, want := range map[string]string{winningMove: "+200 gold", "resign": "-100 gold", drawingMove: "+5000 XP"} {
		games := []challenge.Definition{quickGame("chess", 1)}
		host := newHost(t, idle.Config{Games: games, Rewarder: ledger{}, KeepResult: true})
		ticket := startWager(t, host)
		play(t, host, move)
		equal(t, "the overlay", view(t, host).Play.End.Reward, want)
		equal(t, "the log", logged(host.Advance(0))[1], "♟ "+want)

		record, _ := host.Record()
		verdict, err := challenge.Verify(t.Context(), games[0], ticket, record)
		must(t, err)
		equal(t, "the verdict", verdict.Reward.String(), want)
		record.Ticket.Stakes = nil
		_, err = challenge.Verify(t.Context(), games[0], ticket, record)
		equal(t, "a dropped stake is caught", errors.Is(err, challenge.ErrAltered), true)
	}
}

func TestForfeitingAStakeWarnsAndShowsItsCost(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{chessgame.New()}, Rewarder: ledger{}})
	startWager(t, host)
	must(t, host.Try(challenge.Press(challenge.Cancel)))
	equal(t, "the question", view(t, host).Play.Status, "Forfeit and lose your stake?")
	must(t, host.Try(challenge.Press(challenge.Cancel)))
	end := view(t, host).Play.End
	equal(t, "the overlay", [2]string{end.Title, end.Reward}, [2]string{"RESIGNED", "-100 gold"})
}

func TestAForfeitShowsItsResultOnlyIfThereIsSomethingToTell(t *testing.T) {
	for name, config := range map[string]idle.Config{"plain": {}, "reviewed": {OfferReview: true}} {
		config.Games = []challenge.Definition{chessgame.New()}
		host := newHost(t, config)
		startNew(t, host, "chess")
		must(t, host.Try(challenge.Press(challenge.Resign)))
		_, shown := host.View()
		equal(t, name, shown, name != "plain")
	}
}

func TestNothingEscapesAStake(t *testing.T) {
	restart := func(t *testing.T, _ *idle.Host, config idle.Config) *idle.Host { return newHost(t, config) }
	for name, tc := range map[string]struct {
		keep   bool
		escape func(*testing.T, *idle.Host, idle.Config) *idle.Host
	}{
		"quitting": {false, restart},
		"putting it aside and quitting": {false, func(t *testing.T, host *idle.Host, config idle.Config) *idle.Host {
			host.Suspend()
			host.PrestigeReset(0)
			must(t, host.Flush())
			return newHost(t, config)
		}},
		"a new game before the first move": {true, func(t *testing.T, _ *idle.Host, config idle.Config) *idle.Host {
			host := newHost(t, config)
			equal(t, "resumed", host.Playing(), true)
			startNew(t, host, "chess")
			return host
		}},
		"a hint": {true, func(t *testing.T, host *idle.Host, _ idle.Config) *idle.Host {
			equal(t, "refusal", challenge.MessageOf(host.Try(challenge.Press(challenge.Hint))).ID, "refused.staked")
			play(t, host, "resign")
			return host
		}},
	} {
		paid := ledger{}
		config := idle.Config{Store: &idle.MemoryStore{}, Rewarder: paid, Transient: !tc.keep}
		host := newHost(t, config)
		startWager(t, host)
		must(t, tc.escape(t, host, config).Flush())
		host = newHost(t, config)
		must(t, host.Flush())
		equal(t, name+": gold and losses", [2]int64{paid.gold(), int64(host.Profile().Games["chess"].Lost)}, [2]int64{-100, 1})
	}
}

func TestAStakeIsSettledWhenItsGameCannotGoOn(t *testing.T) {
	named := func(id challenge.TierID) []challenge.Definition {
		tier := chessgame.Tiers()[0]
		tier.ID, tier.Loss = id, challenge.Reward{"gold": -30}
		return []challenge.Definition{chessgame.New(chessgame.WithTiers(tier))}
	}
	for _, transient := range []bool{false, true} {
		for want, stakes := range map[int64]map[challenge.Result]challenge.Reward{
			-30: nil, -100: wager, -5: {challenge.Loss: {"gold": -100}, challenge.Forfeit: {"gold": -5}},
		} {
			var paid []int64
			config := idle.Config{Games: named("olga"), Store: &idle.MemoryStore{}, Transient: transient}
			config.Rewarder = idle.RewarderFunc(func(payout idle.Payout) error {
				paid = append(paid, payout.Reward["gold"])
				return nil
			})
			host := newHost(t, config)
			ticket, err := host.Ticket("chess")
			ticket.Stakes, ticket.Options = stakes, challenge.Options{"clock": "3+2"}
			must(t, errors.Join(err, host.Start(ticket)))
			host.Suspend()
			must(t, host.Flush())

			config.Games = withStart(func(challenge.Game) (challenge.Game, error) { return nil, errDown })
			host = newHost(t, config)
			var told []challenge.EventKind
			for _, event := range host.Advance(0) {
				told = append(told, event.Kind)
			}
			equal(t, "events", told, []challenge.EventKind{challenge.Warning, challenge.Ended, challenge.Rewarded})
			must(t, host.Flush())

			config.Games = named("olga")
			host = newHost(t, config)
			must(t, host.Flush())
			equal(t, "payouts", paid, []int64{want})
			verdict, err := challenge.Verify(t.Context(), config.Games[0], ticket, host.History()[0])
			must(t, err)
			equal(t, "its record is worth the same", verdict.Reward["gold"], want)
		}
	}
}

func TestATiersLossIsInTheMenuAndStopsAtZero(t *testing.T) {
	game := challenge.Customize(quickGame("chess", 1), func(info *challenge.Info) { info.Tiers[0].Loss = challenge.Reward{challenge.Prestige: -2} })
	host := newHost(t, idle.Config{Games: []challenge.Definition{game}, Arcade: true, KeepResult: true})
	host.SetRank(1)
	press(t, host, challenge.Confirm)
	equal(t, "terms", view(t, host).Detail.Terms[0], "Lose: -2 Prestige Ranks")
	press(t, host, challenge.Confirm, challenge.Resign)
	equal(t, "overlay", view(t, host).Play.End.Reward, "-2 Prestige Ranks (P1 → P0)")
	equal(t, "rank", host.Rank(), 0)
}

func TestEveryGameIsReportedAcrossACrash(t *testing.T) {
	down := idle.RewarderFunc(func(idle.Payout) error { return errors.New("killed") })
	config := idle.Config{Store: &idle.MemoryStore{}, Rewarder: down, ReportEveryGame: true}
	host := newHost(t, config)
	lost, helped := playAt(t, host, "", "resign"), playAt(t, host, "", "hint", winningMove)
	equal(t, "failed", host.Flush() != nil, true)

	heard := ledger{}
	config.Rewarder = heard
	must(t, newHost(t, config).Flush())
	equal(t, "payouts", heard, ledger{
		lost.ID:   {ID: lost.ID, Game: "chess", Tier: challenge.Novice, Result: challenge.Forfeit, Reward: challenge.Reward{}},
		helped.ID: {ID: helped.ID, Game: "chess", Tier: challenge.Novice, Result: challenge.Win, Reward: challenge.Reward{}, Practice: true, Tally: challenge.Tally{Moves: 1, Used: challenge.Help{Hints: 1}}},
	})
	clear(heard)
	must(t, newHost(t, config).Flush())
	equal(t, "after they were taken", len(heard), 0)
}

func TestBadTermsAreRefused(t *testing.T) {
	host := newHost(t, idle.Config{})
	for name, change := range map[string]func(*challenge.Ticket){
		"an unknown result": func(ticket *challenge.Ticket) { ticket.Stakes = map[challenge.Result]challenge.Reward{"lose": nil} },
		"a date":            func(ticket *challenge.Ticket) { ticket.Date = "31.12.2026" },
		"a clock":           func(ticket *challenge.Ticket) { ticket.Options[chessgame.ClockOption] = "0+2" },
		"players":           func(ticket *challenge.Ticket) { ticket.Options[chessgame.PlayersOption] = "3" },
	} {
		ticket, _ := host.Ticket("chess")
		change(&ticket)
		equal(t, name, host.Start(ticket) != nil && !host.Playing(), true)
	}
}
