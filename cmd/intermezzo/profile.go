package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

const homeVariable = "INTERMEZZO_HOME"

func profilePath() (string, error) {
	home := os.Getenv(homeVariable)
	if home == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return "", fmt.Errorf("there is no folder for the profile, so set %s: %w", homeVariable, err)
		}
		home = filepath.Join(config, "intermezzo")
	}
	return filepath.Join(home, "profile.json"), nil
}

// A profile is a host on the player's save, which no other process can write until close.
type profile struct {
	*idle.Host
	store *savefile.Store
	// notes are what the player has been told on standard error, for a full screen to repeat.
	notes []string
}

// openProfile completes config with the store, and reports what went wrong in loading.
func openProfile(cmd *cobra.Command, config idle.Config) (*profile, error) {
	path, err := profilePath()
	if err != nil {
		return nil, err
	}
	store, err := savefile.Open(path)
	if err != nil {
		return nil, err
	}
	config.Store, config.KeepUnfinished = store, true
	host, err := idle.New(config)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), store.Close())
	}
	p := &profile{Host: host, store: store}
	for _, event := range host.Advance(0) {
		if event.Kind == challenge.Warning {
			p.tell(cmd, event.Text)
		}
	}
	return p, nil
}

func (p *profile) tell(cmd *cobra.Command, note string) {
	warn(cmd, note)
	p.notes = append(p.notes, note)
}

// close saves and releases the profile. The host can still be read.
func (p *profile) close() error { return errors.Join(p.Flush(), p.store.Close()) }

// peekProfile reads the save without the lock, so it works while a game is open.
func peekProfile(cmd *cobra.Command) (idle.Summary, error) {
	path, err := profilePath()
	if err != nil {
		return idle.Summary{}, err
	}
	summary, err := savefile.Peek(path)
	if errors.Is(err, idle.ErrDamagedSave) {
		warn(cmd, fmt.Sprintf("%v; going by the save before it, if there is a good one", err))
		return summary, nil
	}
	return summary, err
}
