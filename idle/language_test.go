package idle_test

import (
	"slices"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/idle"
)

func TestTheLanguageChangesInTheMiddleOfAGame(t *testing.T) {
	host := newHost(t, idle.Config{Games: ourGames()})
	ticket, _ := host.Ticket("chess")
	ticket.Options["fen"] = "r3k3/1P6/8/8/8/8/4N3/4K3 w - -"
	must(t, host.Start(ticket))
	press(t, host, challenge.Hint)
	must(t, host.Try(challenge.Click("b7")))
	must(t, host.Try(challenge.Click("a8")))
	host.Handle(challenge.Type("Ne4"))

	host.SetTranslator(languages.Translator("de"))
	shown := view(t, host)
	equal(t, "texts", []string{shown.Title, shown.Play.Turn, shown.Play.Hint, shown.Play.Dialog.Choices[0].Label, shown.Play.Grid.Cells[0].Label},
		[]string{"Schachpartie", "Weiß am Zug", "Vorschlag: bxa8=D+", "Dame", "a8, schwarzer Turm"})
	equal(t, "notice", shown.Notice, `Der Springer auf e2 kann nicht nach e4 ziehen`)

	host.SetTranslator(languages.Translator("ru"))
	equal(t, "cell", view(t, host).Play.Grid.Cells[0].Label, "a8, чёрная ладья")
	play(t, host, "Кd4")
	equal(t, "moves", view(t, host).Play.Panels[1].Lines, []string{"1. Кd4"})
}

func TestASaveIsTheSameInEveryLanguage(t *testing.T) {
	saveIn := func(tag string) string {
		store := &idle.MemoryStore{}
		games := slices.Concat(ourGames()[1:], []challenge.Definition{quickGame("chess", 1)})
		host := newHost(t, idle.Config{Games: games, Store: store, Seed: 1, Translator: languages.Translator(tag)})
		for _, game := range games {
			must(t, host.Start(challenge.Ticket{ID: challenge.TicketID(game.Info().ID), Game: game.Info().ID}))
		}
		play(t, host, winningMove)
		must(t, host.Flush())
		return string(store.Data)
	}
	for _, language := range languages.All() {
		equal(t, language.Tag, saveIn(language.Tag), saveIn("en"))
	}
}

func TestAchievementsOfTheFirstReleaseShowTranslated(t *testing.T) {
	store := &idle.MemoryStore{Data: stored(t, "release1/unfinished.save.json")}
	host := newHost(t, idle.Config{Games: ourGames(), Store: store, Translator: languages.Translator("de")})
	equal(t, "title", host.Profile().Achievements[0].Title, "Mikroschach: Neuling")
}

func TestAQuietFrameInAnotherLanguageAllocatesNothing(t *testing.T) {
	host := newHost(t, idle.Config{Translator: languages.Translator("ru"), MaxPending: 21})
	for range 21 {
		must(t, host.Summon(""))
	}
	host.Advance(0)
	equal(t, "notice", host.PendingNotice(), "Вас ждёт 21 вызов")
	equal(t, "allocations", testing.AllocsPerRun(10, func() {
		host.Advance(time.Millisecond)
		host.PendingNotice()
	}), 0)
}
