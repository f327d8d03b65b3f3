// Embed is the smallest host: a chess challenge that is always on offer, and q to quit.
package main

import (
	"log"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

var quit = key.NewBinding(key.WithKeys("q", "ctrl+c"), key.WithHelp("q", "Quit"))

type game struct{ *teaui.Model }

func (g game) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	handled, cmd := g.Model.Update(msg)
	if press, ok := msg.(tea.KeyPressMsg); ok && !handled && key.Matches(press, quit) {
		return g, tea.Quit
	}
	return g, cmd
}

func (g game) View() tea.View {
	view := tea.View{Content: g.Model.View(), AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	view.KeyboardEnhancements.ReportAlternateKeys = true // so that Ctrl+C works on any keyboard layout
	return view
}

func main() {
	host, err := idle.New(idle.Config{Games: []challenge.Definition{chessgame.New()}, Arcade: true})
	if err == nil {
		_, err = tea.NewProgram(game{teaui.New(host, teaui.Options{ParentKeys: []key.Binding{quit}})}).Run()
	}
	if err != nil {
		log.Fatal(err)
	}
}
