// Package profile opens the player's save, and holds the command stats.
package profile

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

// A Handle is a host on the player's save, which no other process can write until Close.
type Handle struct {
	*idle.Host
	Store *savefile.Store
	// Notes are what the player has been told on standard error, for a full screen to repeat.
	Notes []string
}

// Open completes config with the store, the language and the seed, and reports what went wrong in loading.
func Open(cmd *cobra.Command, config idle.Config) (*Handle, error) {
	path, err := cli.ProfilePath(cli.SettingsFile(cmd))
	if err != nil {
		return nil, err
	}
	settings, err := games.Load(cmd)
	if err != nil {
		return nil, err
	}
	store, err := savefile.Open(path)
	if err != nil {
		return nil, err
	}
	config.Store, config.Translator = store, cli.Language(cmd)
	config.Seed, config.Ratings = settings.Config.Seed, true
	host, err := idle.New(config)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), store.Close())
	}
	p := &Handle{Host: host, Store: store}
	p.SetToday()
	for _, event := range host.Advance(0) {
		if event.Kind == challenge.Warning {
			p.Notify(cmd, event.Text)
		}
	}
	return p, nil
}

// SetToday dates the games that begin from now on.
func (p *Handle) SetToday() {
	_ = p.SetDate(challenge.DateOf(time.Now())) // a day of the calendar is never refused
}

// Notify prints a note to standard error, and keeps it in Notes.
func (p *Handle) Notify(cmd *cobra.Command, note string) {
	cli.Warn(cmd, note)
	p.Notes = append(p.Notes, note)
}

// Close saves and releases the profile. The host can still be read.
func (p *Handle) Close() error {
	// A running clock is saved only every few seconds, and exactly when its game is put aside.
	if record, ok := p.Record(); ok && record.Result == challenge.Ongoing && record.Setup.Clock.Base > 0 {
		p.Suspend()
	}
	return errors.Join(p.Flush(), p.Store.Close())
}

// peek reads the save without the lock, so it works while a game is open.
func peek(cmd *cobra.Command) (idle.Summary, error) {
	path, err := cli.ProfilePath(cli.SettingsFile(cmd))
	if err != nil {
		return idle.Summary{}, err
	}
	if savefile.Missing(path) {
		missing := challenge.Message{ID: "command.save-missing", Text: "{file} is missing; going by the save before it"}
		cli.Warn(cmd, cli.Say(cmd, missing.With("file", challenge.Plain(path))))
	}
	summary, err := savefile.Peek(path)
	if errors.Is(err, idle.ErrDamagedSave) {
		damaged := challenge.Message{ID: "command.save-damaged", Text: "{error}; going by the save before it, if there is a good one"}
		cli.Warn(cmd, cli.Say(cmd, damaged.With("error", challenge.Plain(cli.Explain(cmd, err)))))
		return summary, nil
	}
	return summary, err
}
