package play

import (
	"context"
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

// menuWidth is that of the centred menu, with which the panel lines up.
const menuWidth = 62

// A screen fills the terminal with the arcade, or with one game until that is dismissed.
type screen struct {
	cmd  *cobra.Command
	host *profile.Handle
	ui   *teaui.Model
	// panel is what the arcade shows under its menu. It is nil for one game.
	panel func(width int) string

	width, height int
	note          string   // covers the first lines until the next key
	messages      []string // for standard error, once the screen is gone
	seen          challenge.Revision
}

func newScreen(cmd *cobra.Command, host *profile.Handle, style teaui.Options, panel func(width int) string) *screen {
	// Leaves the game or the arcade. Nothing is lost.
	leave := cli.Say(cmd, challenge.Message{ID: "command.leave", Text: "Leave"})
	style.ParentKeys = []key.Binding{key.NewBinding(key.WithKeys("q"), key.WithHelp("q", leave))}
	s := &screen{cmd: cmd, host: host, panel: panel, note: strings.Join(host.Notes, " ")}
	style.KeptKeys = s.keptKeys
	s.ui = teaui.New(host.Host, style)
	return s
}

func (s *screen) run(ctx context.Context) error {
	_, err := tea.NewProgram(s,
		tea.WithContext(ctx), tea.WithoutSignalHandler(),
		tea.WithInput(s.cmd.InOrStdin()), tea.WithOutput(s.cmd.OutOrStdout()),
	).Run()
	s.ui.Close()
	for _, message := range s.messages {
		cli.Warn(s.cmd, message)
	}
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (s *screen) Init() tea.Cmd { return s.ui.Init() }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s.host.SetToday() // the arcade may stay open past midnight
	var pressed string
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.width, s.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		pressed, s.note = msg.String(), ""
	case tea.MouseClickMsg:
		s.note = ""
	case teaui.EventsMsg:
		for _, event := range msg {
			if event.Kind == challenge.Warning {
				s.messages = append(s.messages, event.Text)
			}
		}
	}
	handled, cmd := s.ui.Update(msg)
	if press, ok := msg.(tea.KeyPressMsg); ok && !handled {
		s.pressKeptKey(press)
	}
	leaving := pressed == "q" && !handled
	if leaving && s.isArcade() && s.host.Playing() {
		s.host.Suspend()
		leaving = false
	}
	if s.host.Revision() != s.seen {
		s.seen = s.host.Revision()
		if err := s.host.Flush(); err != nil {
			s.note = cli.Explain(s.cmd, err) // the next change tries again, and so does leaving
		}
	}
	if leaving || pressed == "ctrl+c" || !s.isArcade() && !s.host.Playing() {
		return s, tea.Quit
	}
	return s, cmd
}

func (s *screen) isArcade() bool { return s.panel != nil }

func (s *screen) isWelcoming() bool {
	view, _ := s.host.View()
	return view.List != nil && view.List.Welcome
}

func (s *screen) View() tea.View {
	lines := strings.Split(s.ui.View(), "\n")
	if s.isArcade() && !s.host.Playing() && !s.isWelcoming() {
		lines = s.withPanel(lines)
	}
	if s.note != "" {
		note := lipgloss.NewStyle().Reverse(true).Width(s.width).Render(challenge.Printable(s.note))
		copy(lines, strings.Split(note, "\n"))
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	view.KeyboardEnhancements.ReportAlternateKeys = true // or else Ctrl+C on a Russian layout is another key
	return view
}

// withPanel puts the panel in the rows that the menu leaves blank: all of it, or its first line.
func (s *screen) withPanel(menu []string) []string {
	for len(menu) > 0 && strings.TrimSpace(ansi.Strip(menu[len(menu)-1])) == "" {
		menu = menu[:len(menu)-1]
	}
	heading, rest, _ := strings.Cut(s.panel(s.width), "\n")
	heading = "\n" + cli.Bold.Render(heading)
	for _, panel := range []string{"\n" + heading + "\n" + rest, heading} {
		if width, height := lipgloss.Size(panel); width <= s.width && len(menu)+height <= s.height {
			margin := max(s.width-max(width, menuWidth), 0) / 2
			return append(menu, strings.Split(lipgloss.NewStyle().MarginLeft(margin).Render(panel), "\n")...)
		}
	}
	return menu
}
