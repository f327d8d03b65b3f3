package main

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func TestPlaysAMoveAndQuits(t *testing.T) {
	host, err := idle.New(idle.Config{Games: []challenge.Definition{chessgame.New()}, Arcade: true})
	if err != nil {
		t.Fatal(err)
	}
	program := tea.NewProgram(game{teaui.New(host, teaui.Options{})}, tea.WithContext(t.Context()),
		tea.WithInput(strings.NewReader("\r\rNf3\rqq")), tea.WithOutput(&strings.Builder{}), tea.WithWindowSize(80, 24))
	final, err := program.Run()
	if err != nil {
		t.Fatal(err)
	}
	final.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	if screen := final.View().Content; !strings.Contains(screen, "1. Nf3") {
		t.Errorf("the move is not on screen:\n%s", screen)
	}
}
