package idle_test

import (
	"errors"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func startAndPlay(t *testing.T, host *idle.Host, game challenge.GameID, options challenge.Options, moves ...string) {
	t.Helper()
	ticket, err := host.Ticket(game)
	ticket.Options = options
	must(t, errors.Join(err, host.Start(ticket)))
	for _, move := range moves {
		play(t, host, move)
		host.Advance(time.Minute)
	}
}

func TestARatedLossIsNotCalledFree(t *testing.T) {
	const free, rated = "Lose: No penalty / No penalty incurred.", "Lose: Only rating / Only your rating was at stake."
	unrated := microchess.Tiers()[0]
	unrated.Rating = 0
	for name, tc := range map[string]struct {
		game    challenge.Definition
		ratings bool
		want    string
	}{
		"rated chess":   {chessgame.New(), true, rated},
		"rated puzzles": {puzzle.New(puzzle.WithAdaptiveTier()), false, rated},
		"no ratings":    {chessgame.New(), false, free},
		"unrated tiers": {microchess.New(chessgame.WithTiers(unrated)), true, free},
		"practice":      {puzzle.New(puzzle.PracticeOnly()), true, free},
	} {
		host := newHost(t, idle.Config{Games: []challenge.Definition{tc.game}, Arcade: true, KeepResult: true, Ratings: tc.ratings})
		press(t, host, challenge.Confirm)
		terms := view(t, host).Detail.Terms[0]
		press(t, host, challenge.Confirm)
		play(t, host, host.Actions()[0].Text)
		press(t, host, challenge.Resign)
		equal(t, name, terms+" / "+view(t, host).Play.End.Reward, tc.want)
		must(t, host.OpenPast(host.History()[0].Ticket.ID))
		equal(t, name+", as a past game", terms+" / "+view(t, host).Play.End.Reward, tc.want)
	}
}

func TestTwoPlayersAreNotAddressedAsYou(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{chessgame.New()}})
	startAndPlay(t, host, "chess", challenge.Options{"players": "two", "fen": "7k/8/6K1/8/8/8/8/5Q2 b - -"})
	equal(t, "status", view(t, host).Play.Status, "Black to move")
	play(t, host, "Kg8")
	play(t, host, "Qc4")
	equal(t, "in check", view(t, host).Play.Status, "Check! Black to move")
	press(t, host, challenge.Resign, challenge.Review)
	host.Advance(time.Second)
	equal(t, "the graph is White's", view(t, host).Play.End.Review.Points[0].Chance, 100)
}

// Programs written against the first release may compare or parse this text.
func TestAnAmountIsWrittenInPlainDigits(t *testing.T) {
	equal(t, "reward", challenge.Reward{challenge.XP: 28281}.String(), "+28281 XP")
}

func TestACharactersAchievementIsAVictory(t *testing.T) {
	game := challenge.Customize(quickGame("chess", 1), func(info *challenge.Info) { info.Tiers[0].Label, info.Tiers[0].Portrait = "Olga", "olga" })
	host := newHost(t, idle.Config{Games: []challenge.Definition{game}})
	startAndPlay(t, host, "chess", nil, winningMove)
	won := host.Profile().Achievements[0]
	equal(t, "texts", won.Title+": "+won.Description, "Victory over Olga: Beat Olga in Chess Challenge.")
}

func TestADoorCountsEveryAttempt(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{puzzle.Door()}})
	startAndPlay(t, host, puzzle.DoorID, challenge.Options{"fen": "6k1/5ppp/8/8/8/8/8/R5K1 w - -", "attempts": "2"}, "Ra7")
	equal(t, "undo", challenge.MessageOf(host.Try(challenge.Press(challenge.Undo))).ID, "refused.undo-off")
	equal(t, "after a miss", view(t, host).Play.Heading, "1 attempt left")
	play(t, host, "Ra8")
	host.Advance(time.Minute)
	equal(t, "when it is open", view(t, host).Play.Heading, "Solved at attempt 2")
}

func TestWhatIsToldAfterAChangeOfLanguageIsInTheNewOne(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{puzzle.Daily()}})
	must(t, host.SetDate("2027-01-31"))
	ticket, err := host.Ticket(puzzle.DailyID)
	ticket.Stakes = map[challenge.Result]challenge.Reward{challenge.Loss: {challenge.XP: -5}}
	must(t, errors.Join(err, host.Start(ticket)))
	play(t, host, host.Actions()[0].Text) // it loses at once, and the right line is still to be shown
	host.Advance(0)
	host.SetTranslator(localetest.Pseudo())
	told := map[challenge.EventKind]bool{}
	for _, event := range host.Advance(time.Minute) {
		told[event.Kind] = true
		equal(t, "English in "+event.Text, localetest.English(event.Text), nil)
	}
	equal(t, "moves and the reward were told", told[challenge.Moved] && told[challenge.Rewarded], true)
}
