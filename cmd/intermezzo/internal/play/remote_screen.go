package play

import (
	"cmp"
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// A remoteScreen fills the terminal with whatever the server shows.
type remoteScreen struct {
	host  *remoteHost
	ui    *teaui.Model
	width int
	err   error
}

func fillScreenFromServer(ctx context.Context, cmd *cobra.Command, host *remoteHost, style teaui.Options) error {
	leave := cli.Say(cmd, challenge.Message{ID: "command.leave", Text: "Leave"})
	style.ParentKeys = []key.Binding{key.NewBinding(key.WithKeys("q"), key.WithHelp("q", leave))}
	s := &remoteScreen{host: host, ui: teaui.New(host, style)}
	defer s.ui.Close()
	_, err := tea.NewProgram(s, tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithInput(cmd.InOrStdin()), tea.WithOutput(cmd.OutOrStdout())).Run()
	if note := host.note(); note != "" && !host.now().lost { // the link must outlast the screen
		err = cmp.Or(err, cli.PrintText(cmd, note+"\n"))
	}
	return cmp.Or(err, s.err)
}

func (s *remoteScreen) Init() tea.Cmd { return s.ui.Init() }

func (s *remoteScreen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		s.width = size.Width
	}
	handled, cmd := s.ui.Update(msg)
	if press, ok := msg.(tea.KeyPressMsg); ok && (press.String() == "ctrl+c" || press.String() == "q" && !handled) {
		return s, tea.Quit
	}
	select {
	case <-s.host.client.Done():
		s.err = s.host.client.Err()
		return s, tea.Quit
	default:
		return s, cmd
	}
}

func (s *remoteScreen) View() tea.View {
	shown, note := s.ui.View(), s.host.note()
	if shown == "" {
		nothing := cli.Say(s.host.cmd, challenge.Message{ID: "remote.nothing", Text: "No challenge is waiting."})
		shown = "\n\n\n " + challenge.Printable(cmp.Or(s.host.now().notice, nothing)) + " [Tab] [q]"
	}
	lines := strings.Split(shown, "\n")
	if note != "" {
		heading, link, _ := strings.Cut(note, "\n")
		note = strings.TrimSpace(challenge.Printable(heading) + "\n" + challenge.Printable(link))
		copy(lines, strings.Split(lipgloss.NewStyle().Reverse(true).Width(s.width).Render(note), "\n"))
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen, view.KeyboardEnhancements.ReportAlternateKeys = true, true
	if note == "" { // or else the mouse could not select the link
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}
