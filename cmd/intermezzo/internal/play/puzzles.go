package play

import (
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

// takeDailyDate gives --daily the argument that is no game, and returns the others. A flag that may
// stand alone takes a value only after an equals sign, so the parser leaves "--daily DATE" in two.
func takeDailyDate(cmd *cobra.Command, args []string) []string {
	daily := cmd.Flag(games.DailyFlag.Name)
	at := slices.IndexFunc(args, func(arg string) bool {
		_, err := games.Find(cmd, arg, nil)
		return err != nil
	})
	if len(args) != 2 || at < 0 || daily.Value.String() != games.DailyFlag.Bare {
		return args
	}
	_ = daily.Value.Set(args[at]) // any text is a value, and readDate judges it
	return slices.Delete(args, at, at+1)
}

// dailyIfAsked returns the name of the game that is meant.
func dailyIfAsked(cmd *cobra.Command, name string) string {
	if daily := "daily-" + strings.ToLower(name); isDaily(challenge.GameID(daily)) && cmd.Flags().Changed(games.DailyFlag.Name) {
		return daily
	}
	return name
}

func isDaily(id challenge.GameID) bool { return slices.Contains(games.DailyFlag.Games, id) }

// readDate sets the day of a daily puzzle.
func (r *request) readDate(choices games.Choices) error {
	if !isDaily(r.id) {
		return nil
	}
	day := choices[games.DailyFlag]
	if day == "" || strings.EqualFold(day, games.DailyFlag.Bare) {
		r.date = challenge.DateOf(time.Now())
	} else if r.date = challenge.Date(day); r.date.Validate() != nil {
		return cli.Usagef("--daily takes a date such as 2026-12-31, not %.40q", day)
	}
	return nil
}

// wantsAnotherDay reports whether --daily asks for another puzzle than the unfinished one.
func (g *openGame) wantsAnotherDay() bool {
	unfinished, ok := g.Unfinished(g.request.id)
	return ok && g.cmd.Flags().Changed(games.DailyFlag.Name) && unfinished.Ticket.Date != g.request.date
}

// withoutButtons makes a ticket's puzzles show their hints and move on by themselves, so that a
// program on the other end of line mode has only moves to send.
func withoutButtons(options challenge.Options) {
	delete(options, "hint")
	delete(options, "next")
}

// A run that began on the full screen keeps its button after a miss in line mode, as this word.
const goOnWord = "next"

// passMiss presses the button of a run that waits after a miss, and returns what happens then.
func (g *openGame) passMiss() []challenge.Event {
	if actions := g.Actions(); len(actions) != 1 || actions[0].Text != goOnWord || g.Try(challenge.Type(goOnWord)) != nil {
		return nil
	}
	return skipPauses(g.Host)
}

// noteOnUsingUpADay warns before a practice game shows the answer to a puzzle that could still pay.
func (g *openGame) noteOnUsingUpADay(ticket challenge.Ticket) {
	if isDaily(ticket.Game) && ticket.Practice && ticket.Date >= challenge.DateOf(time.Now()) {
		note := challenge.Message{ID: "command.daily.used-up", Text: "This is practice. Once you move, the puzzle of {date} will pay nothing."}
		g.Notify(g.cmd, cli.Say(g.cmd, note.With("date", challenge.Plain(string(ticket.Date)))))
	}
}
