package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/idle"
)

// A sitting is one game in the player's profile, from its start or resumption until leave.
type sitting struct {
	*profile
	cmd     *cobra.Command
	request request
	opening []challenge.Event // what happened as it began
	left    bool
}

func sitDown(cmd *cobra.Command, r request, deferThinking bool) (*sitting, error) {
	p, err := openProfile(cmd, idle.Config{Games: []challenge.Definition{r.def}, DeferThinking: deferThinking})
	if err != nil {
		return nil, err
	}
	p.SetBusy(true) // once the game is gone, time must not discover another
	s := &sitting{profile: p, cmd: cmd, request: r}
	if !r.startsNew && s.resume() {
		return s, nil
	}
	if err := s.start(); err != nil {
		return nil, errors.Join(err, p.close())
	}
	return s, nil
}

// resume leaves a game that will not load to the host, which sets it aside with a warning.
func (s *sitting) resume() bool {
	if s.Resume(s.request.id) != nil {
		return false
	}
	if note := s.request.noteOnResuming(s.record()); note != "" {
		s.tell(s.cmd, note)
	}
	return true
}

func (s *sitting) start() error {
	ticket, err := s.Ticket(s.request.id)
	if err != nil {
		return err
	}
	if err := s.Start(s.request.fill(ticket)); err != nil {
		return err
	}
	// What comes before the start is about the game that this one replaces.
	events := s.Advance(0)
	started := max(slices.IndexFunc(events, func(e challenge.Event) bool { return e.Kind == challenge.Started }), 0)
	for _, event := range events[:started] {
		switch event.Kind {
		case challenge.Warning:
			s.tell(s.cmd, event.Text)
		case challenge.Ended:
			s.tell(s.cmd, fmt.Sprintf("Your unfinished %s game is resigned.", event.Game))
		}
	}
	s.opening = events[started:]
	return nil
}

// record returns the game, also after the host has taken it off the screen.
func (s *sitting) record() challenge.Record {
	if record, ok := s.Record(); ok {
		return record
	}
	// Only a finished game leaves the screen, and the host has just added it to its history.
	history := s.History()
	return history[len(history)-1]
}

// view shows the game, also after the host has taken it off the screen.
func (s *sitting) view() (challenge.View, error) {
	if view, ok := s.View(); ok {
		return view, nil
	}
	session, err := challenge.Resume(s.request.def, s.record())
	if err != nil {
		return challenge.View{}, err
	}
	return session.View(), nil
}

// leave saves and releases the profile and writes the game's files. Only the first call acts.
func (s *sitting) leave() error {
	if s.left {
		return nil
	}
	s.left = true
	err := s.close()
	if name := s.request.recordFile; name != "" && name != standardStream {
		err = errors.Join(err, s.writeRecord())
	}
	if name := s.request.pgnFile; name != "" && name != standardStream {
		err = errors.Join(err, s.writePGN())
	}
	return err
}

func (s *sitting) writeRecord() error {
	err := writeOutput(s.cmd, s.request.recordFile, func(w io.Writer) error { return writeJSON(w, s.record()) })
	if err != nil {
		return fmt.Errorf("writing the record: %w", err)
	}
	return nil
}

func (s *sitting) writePGN() error {
	game, _, err := chessgame.PGN(s.record())
	if err == nil {
		err = writeOutput(s.cmd, s.request.pgnFile, func(w io.Writer) error { return pgn.Write(w, playedToday(game)) })
	}
	if err != nil {
		return fmt.Errorf("writing the PGN: %w", err)
	}
	return nil
}
