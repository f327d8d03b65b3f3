package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
	"github.com/intermezzo/intermezzo/idle"
)

// An openGame is one game in the player's profile, from its start or resumption until saveAndClose.
type openGame struct {
	*profile.Handle
	cmd     *cobra.Command
	request request
	opening []challenge.Event // what happened as it began
	closed  bool
	unsaved error // why closing could not save the profile
}

func startOrResume(cmd *cobra.Command, r request, fullScreen bool) (*openGame, error) {
	defs, err := games.DefineAll(cmd) // a tier may require those of other games
	if err != nil {
		return nil, err
	}
	defs = slices.Clone(defs)
	defs[slices.IndexFunc(defs, func(def challenge.Definition) bool { return def.Info().ID == r.id })] = r.def
	p, err := profile.Open(cmd, idle.Config{
		Games: defs, NoDiscovery: true, DeferThinking: fullScreen, OfferReview: fullScreen,
		NoRetry: !fullScreen || r.recordFile+r.pgnFile != "", // the files are for the game that was asked for
	})
	if err != nil {
		return nil, err
	}
	if shown, ok := p.Record(); ok && shown.Ticket.Game != r.id {
		p.Suspend()
	}
	g := &openGame{Handle: p, cmd: cmd, request: r}
	if !r.startsNew && !g.wantsAnotherDay() && g.resume() {
		return g, nil
	}
	if err := g.start(fullScreen); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return g, nil
}

// resume reports whether an unfinished game is now on screen. If one fails to load, the host sets
// it aside with a warning. One that was saved after its deciding move is over once it has loaded,
// and the player has yet to see its result.
func (g *openGame) resume() bool {
	if g.Resume(g.request.id) != nil && !g.Playing() {
		return false
	}
	if note := g.request.noteOnResuming(g.cmd, g.record()); note != "" {
		g.Notify(g.cmd, note)
	}
	return true
}

func (g *openGame) start(fullScreen bool) error {
	ticket, err := g.Ticket(g.request.id)
	if err != nil {
		return err
	}
	if !fullScreen {
		withoutButtons(ticket.Options)
	}
	replaced, _ := g.Unfinished(g.request.id)
	if terms := replaced.Ticket.Terms; terms != nil && terms.Staked() && !g.cmd.Flags().Changed("new") {
		return challenge.Message{ID: "command.refused.staked", Text: "Your unfinished game has a stake, so resigning it costs {price}. To do that, add {flag}."}.
			With("price", terms.Forfeit.Message()).With("flag", challenge.Plain("--new")).Err(challenge.ErrNotNow)
	}
	g.Suspend() // so that a decided game tells its result before the new one starts
	if err := g.Start(g.request.applyTo(ticket)); err != nil {
		return err
	}
	// What comes before the start is about the game that this one replaces.
	events := g.Advance(0)
	started := max(slices.IndexFunc(events, func(e challenge.Event) bool { return e.Kind == challenge.Started }), 0)
	for _, event := range events[:started] {
		switch event.Kind {
		case challenge.Warning, challenge.Rewarded:
			g.Notify(g.cmd, event.Text)
		case challenge.Ended:
			if event.Ticket == replaced.Ticket.ID && replaced.Setup.Players != nil {
				event.Result = challenge.Forfeit // to the host, one side's resignation is the other's win
			}
			g.Notify(g.cmd, cli.Say(g.cmd, noteOnReplacing(event.Result).With("game", games.Name(g.cmd, event.Game))))
		}
	}
	g.opening = events[started:]
	g.noteOnUsingUpADay(g.record().Ticket)
	return nil
}

// noteOnReplacing tells what became of the game that a new one replaces.
func noteOnReplacing(result challenge.Result) challenge.Message {
	if result == challenge.Forfeit {
		return challenge.Message{ID: "command.replaced.resigned", Text: "Your unfinished {game} game is resigned."}
	}
	return challenge.Message{
		ID:   "command.replaced.decided",
		Text: "Your last {game} game was already decided, and counts as {result, select, win {a win} loss {a loss} other {a draw}}.",
	}.With("result", challenge.Plain(string(result)))
}

// record returns the game as it stands. One that the player has dismissed is the last in the history.
func (g *openGame) record() challenge.Record {
	if record, ok := g.Record(); ok {
		return record
	}
	if record, ok := g.Unfinished(g.request.id); ok {
		return record
	}
	history := g.History()
	return history[len(history)-1]
}

// keepOnScreen opens the game again if its end has taken it off the screen, so that its last
// position can be printed.
func (g *openGame) keepOnScreen() error {
	if g.Playing() {
		return nil
	}
	return g.OpenPast(g.record().Ticket.ID)
}

// playFullScreen runs until the player leaves.
func (g *openGame) playFullScreen(ctx context.Context, style teaui.Options) error {
	err := newScreen(g.cmd, g.Handle, style, nil).run(ctx)
	return errors.Join(err, g.keepOnScreen())
}

// saveAndClose saves and releases the profile and writes the game's files. Only the first call acts.
func (g *openGame) saveAndClose() error {
	if g.closed {
		return nil
	}
	g.closed = true
	g.unsaved = g.Close()
	err := g.unsaved
	if name := g.request.recordFile; name != "" && name != cli.StandardStream {
		err = errors.Join(err, g.writeRecord())
	}
	if name := g.request.pgnFile; name != "" && name != cli.StandardStream {
		err = errors.Join(err, g.writePGN())
	}
	return err
}

func (g *openGame) writeRecord() error {
	err := cli.WriteOutput(g.cmd, g.request.recordFile, func(w io.Writer) error { return cli.WriteJSON(w, g.record()) })
	if err != nil {
		return fmt.Errorf("writing the record: %w", err)
	}
	return nil
}

func (g *openGame) writePGN() error {
	err := cli.WriteOutput(g.cmd, g.request.pgnFile, func(w io.Writer) error { return chessgame.WritePGN(w, g.record()) })
	if err != nil {
		return fmt.Errorf("writing the PGN: %w", err)
	}
	return nil
}
