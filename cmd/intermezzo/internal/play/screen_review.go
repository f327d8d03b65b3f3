package play

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/files"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

var (
	reviewKey = key.NewBinding(key.WithKeys("r", "R"), key.WithHelp("r", "Review"))
	saveKey   = key.NewBinding(key.WithKeys("s", "S"), key.WithHelp("s", "Save PGN"))
	backKey   = key.NewBinding(key.WithKeys("esc", "alt+esc", "q"))
)

// afterGameKeys are on offer at the end of a match, and in the menu once there has been one.
func (s *screen) afterGameKeys(view challenge.View) []key.Binding {
	switch {
	case view.Play != nil && view.Play.End != nil:
		if record, _ := s.host.Record(); chessgame.IsMatch(record) {
			return []key.Binding{reviewKey, saveKey}
		}
	case view.List != nil && len(profile.OnlyMatches(s.host.History())) > 0:
		reviewLast := reviewKey
		reviewLast.SetHelp("r", "Review last game")
		return []key.Binding{reviewLast, saveKey}
	}
	return nil
}

// afterGame reviews or saves the last match, on a key that the game itself did not use.
func (s *screen) afterGame(msg tea.KeyPressMsg) tea.Cmd {
	if view, _ := s.host.View(); !key.Matches(msg, s.afterGameKeys(view)...) {
		return nil
	}
	records := profile.OnlyMatches(s.host.History())
	game, _, err := chessgame.PGN(records[len(records)-1])
	if s.host.Playing() {
		game = cli.PlayedToday(game)
	}
	switch {
	case err != nil:
		s.note = err.Error()
	case key.Matches(msg, saveKey):
		s.save(game)
	default:
		ctx, cancel := context.WithCancel(context.Background())
		s.review = &reviewPane{game: game, ascii: s.ascii, cancel: cancel, report: viewport.New()}
		return s.review.analyse(ctx)
	}
	return nil
}

// updateReview passes a message to the open review, and reports whether the game must not see it.
func (s *screen) updateReview(msg tea.Msg) bool {
	pane := s.review
	switch msg := msg.(type) {
	case reviewedMsg:
		if msg.pane == pane && msg.err != nil {
			s.note = msg.err.Error()
			s.closeReview()
		} else if msg.pane == pane {
			pane.reviewed = &msg.reviewed
			pane.resize(s.width, s.height)
		}
	case tea.WindowSizeMsg:
		pane.resize(msg.Width, msg.Height)
		return false
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, backKey):
			s.closeReview()
		case key.Matches(msg, saveKey) && pane.reviewed != nil:
			s.save(pane.reviewed.Annotated)
		case msg.Code == tea.KeyHome:
			pane.report.GotoTop()
		case msg.Code == tea.KeyEnd:
			pane.report.GotoBottom()
		default:
			pane.report, _ = pane.report.Update(msg)
		}
	case tea.MouseMsg, tea.PasteMsg:
		pane.report, _ = pane.report.Update(msg)
	default:
		return false
	}
	return true
}

func (s *screen) closeReview() {
	if s.review != nil {
		s.review.cancel()
		s.review = nil
	}
}

// A reviewPane covers the screen: with a progress bar, which the challenge's clock keeps
// redrawing, and then with the report.
type reviewPane struct {
	game     pgn.Game
	ascii    bool
	cancel   context.CancelFunc
	done     atomic.Int64 // plies
	reviewed *files.ReviewedGame
	report   viewport.Model
}

type reviewedMsg struct {
	pane     *reviewPane
	reviewed files.ReviewedGame
	err      error
}

func (p *reviewPane) analyse(ctx context.Context) tea.Cmd {
	return func() tea.Msg {
		reviewed, err := files.ReviewGame(ctx, p.game, review.Options{Progress: func(done, _ int) { p.done.Store(int64(done)) }})
		return reviewedMsg{p, reviewed, err}
	}
}

func (p *reviewPane) resize(width, height int) {
	if p.reviewed != nil {
		p.report.SetWidth(max(width-2, 1))
		p.report.SetHeight(max(height-2, 1))
		p.report.SetContent(p.reviewed.Text(width-2, p.ascii))
	}
}

func (p *reviewPane) view(width, height int) string {
	if p.reviewed == nil {
		const barWidth = 24
		done, total := int(p.done.Load()), max(len(p.game.Moves), 1)
		filled := barWidth * done / total
		bar := fmt.Sprintf("[%s%s] %3d%%", strings.Repeat("#", filled), strings.Repeat(".", barWidth-filled), 100*done/total)
		text := lipgloss.JoinVertical(lipgloss.Center, cli.Bold.Render("Reviewing the game"), bar, "", helpItem("Esc", "Cancel"))
		return lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, text)
	}
	help := helpItem("Esc", "Back") + "  " + helpItem("s", "Save PGN with notes")
	if !p.report.AtTop() || !p.report.AtBottom() {
		help += "  " + helpItem("Up/Down/Space", fmt.Sprintf("Scroll (%.0f%%)", 100*p.report.ScrollPercent()))
	}
	return lipgloss.NewStyle().MarginLeft(1).Render(p.report.View() + "\n\n" + ansi.Truncate(help, width-2, ""))
}

func helpItem(keys, label string) string { return cli.Bold.Render(keys) + " " + label }
