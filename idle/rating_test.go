package idle_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle"
)

// ratedGame has chess's tiers and the adaptive one, and starts one move from mate or stalemate.
func ratedGame(tiers ...chessgame.Tier) challenge.Definition {
	position, _ := board.ParseFEN(board.Chess, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1")
	return chessgame.Variant{Info: chessgame.New().Info(), Tiers: tiers, Starts: []chessgame.Start{{Position: position}}}.Define()
}

func playAt(t testing.TB, host *idle.Host, tier challenge.TierID, moves ...string) challenge.Ticket {
	t.Helper()
	ticket, err := host.Ticket("chess")
	ticket.Tier = tier
	must(t, errors.Join(err, host.Start(ticket)))
	for _, move := range moves {
		play(t, host, move)
	}
	return ticket
}

func TestWhatMovesTheRating(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{ratedGame(chessgame.Tiers()...)}, Ratings: true})
	skill := func() idle.Skill { return host.Profile().Games["chess"].Skill }
	playAt(t, host, challenge.Master, "hint", winningMove)
	equal(t, "after practice", skill(), idle.Skill{})
	playAt(t, host, challenge.Apprentice, "Qa1", "resign")
	afterForfeit := skill()
	equal(t, "a forfeit lowers it", afterForfeit.Rating < 1100 && afterForfeit.Provisional, true)
	playAt(t, host, challenge.Apprentice, winningMove)
	equal(t, "a win raises it", skill().Rating > afterForfeit.Rating, true)
	course := skill().Course
	equal(t, "the last line of the result", view(t, host).Play.End.Lines[2], fmt.Sprintf("Provisional rating: %d (+%d)", course[1], course[1]-course[0]))
	for range 20 {
		playAt(t, host, challenge.Apprentice, drawingMove)
	}
	equal(t, "provisional after 22 games", skill().Provisional, false)
	equal(t, "course", len(skill().Course), 22)
}

func TestOneSlipDoesNotWreckANewcomer(t *testing.T) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{ratedGame(chessgame.Tiers()...)}, Ratings: true})
	playAt(t, host, challenge.Novice, "Qa1", "resign")
	equal(t, "the rating", host.Profile().Games["chess"].Rating, 900)
}

func TestACharactersLastWordReplacesTheStory(t *testing.T) {
	tiers := chessgame.Tiers()
	tiers[0].Lines = map[challenge.Occasion][]string{challenge.OnLoss: {"Well played."}}
	host := newHost(t, idle.Config{Games: edited(ratedGame(tiers...), func(info *challenge.Info) { info.Story.Draw.Text, info.Story.Draw.Log = "The tide turns.", "" })})
	playAt(t, host, challenge.Novice, winningMove)
	equal(t, "lines after the win, for which it has a word", len(view(t, host).Play.End.Lines), 1)
	playAt(t, host, challenge.Novice, drawingMove)
	equal(t, "the story of a draw", view(t, host).Play.End.Lines[1], "The tide turns.")
}

func TestACharacterIsNeverTheTraveller(t *testing.T) {
	olga := chessgame.Tiers()[0]
	olga.Label, olga.Portrait = "Olga", "olga"
	host := newHost(t, idle.Config{Games: []challenge.Definition{ratedGame(olga)}})
	must(t, host.Summon("chess"))
	press(t, host, challenge.ToggleMenu, challenge.Confirm)
	told := asJSON(view(t, host))
	equal(t, "the menu", view(t, host).Detail.Description, "Olga is waiting for a game.")
	press(t, host, challenge.Confirm)
	play(t, host, winningMove)
	if told += asJSON(view(t, host)) + asJSON(host.Advance(0)); strings.Contains(told, "traveller") {
		t.Error(told)
	}
}

func TestWithoutAskingThereIsNoRating(t *testing.T) {
	for _, ratings := range []bool{false, true} {
		host := newHost(t, idle.Config{Ratings: ratings})
		playAt(t, host, challenge.Novice, winningMove)
		equal(t, "rated", host.Profile().Games["chess"].Rating != 0, ratings)
	}
}

func TestTheAdaptiveTierPaysByItsStrength(t *testing.T) {
	tier := chessgame.AdaptiveTier()
	for rating, want := range map[challenge.Rating]int64{0: 20_000, 1: 441, 600: 2500, 800: 5000, 1199: 18_339, 1300: 28_281, 1800: 160_000, 9999: 640_000} {
		equal(t, "XP", tier.For(rating).Win[challenge.XP], want)
	}
	tier.Win = challenge.Reward{"gold": math.MaxInt64 / 2}
	equal(t, "a huge reward", tier.For(2200).Win["gold"], math.MaxInt64)

	games := []challenge.Definition{ratedGame(chessgame.AdaptiveTier())}
	host := newHost(t, idle.Config{Games: games, Arcade: true})
	playAt(t, host, challenge.Adaptive, winningMove)
	promised := host.Games()[0].Info.Tiers[0]
	before := host.Profile().XP
	ticket := playAt(t, host, challenge.Adaptive, winningMove)
	equal(t, "the opponent", view(t, host).Play.Top.Rating, promised.Rating)
	equal(t, "paid", host.Profile().XP-before, promised.Win[challenge.XP])

	record, _ := host.Record()
	mustVerify(t, games, record)
	record.Ticket.Rating = 2200
	_, err := challenge.Verify(t.Context(), games[0], ticket, record)
	equal(t, "a raised rating is caught", errors.Is(err, challenge.ErrAltered), true)
}

// career plays against the adaptive tier, with results drawn by Elo's formula. The player resigns at
// once, which takes no time, whenever the rating is above ceiling. It returns the score from the
// tenth game on, and the XP for each game that took time.
func career(t *testing.T, strength, ceiling challenge.Rating, games int, seed challenge.Seed) (score, xpPerGame float64) {
	host := newHost(t, idle.Config{Games: []challenge.Definition{ratedGame(chessgame.AdaptiveTier())}, History: idle.NoHistory})
	random := seed.Rand()
	for n := 1; n <= games; {
		ticket := playAt(t, host, challenge.Adaptive)
		move := "resign"
		if ticket.Rating <= ceiling {
			opponent := view(t, host).Play.Top.Rating
			if random.Float64() < 1/(1+math.Pow(10, float64(opponent-strength)/400)) {
				if move = winningMove; n >= 10 {
					score++
				}
			}
			n++
		}
		if move == "resign" {
			play(t, host, "Qa1") // or the game would not be rated
		}
		play(t, host, move)
		host.Advance(time.Second)
	}
	return score / float64(games-9), float64(host.Profile().XP) / float64(games)
}

func TestTheAdaptiveTierFindsThePlayer(t *testing.T) {
	const players = 30
	for _, strength := range []challenge.Rating{800, 1200, 1800} {
		var mean float64
		for seed := range challenge.Seed(players) {
			score, _ := career(t, strength, math.MaxInt, 30, 100+seed)
			mean += score / players
		}
		if t.Logf("%d scores %.2f in games 10 to 30", strength, mean); mean < 0.4 || mean > 0.6 {
			t.Fail()
		}
	}
}

func TestLosingOnPurposeEarnsLess(t *testing.T) {
	for _, strength := range []challenge.Rating{800, 1200, 1800} {
		_, honest := career(t, strength, math.MaxInt, 1000, 1)
		for _, below := range []challenge.Rating{100, 200, 400} {
			_, thrown := career(t, strength, strength-below, 500, 1)
			if t.Logf("%d staying %d lower earns %.2f times as much", strength, below, thrown/honest); thrown >= honest {
				t.Fail()
			}
		}
	}
}
