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
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/chessgame/review"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/files"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/profile"
)

var (
	reviewKey = key.NewBinding(key.WithKeys("r", "R"))
	saveKey   = key.NewBinding(key.WithKeys("s", "S"))
	backKey   = key.NewBinding(key.WithKeys("esc", "alt+esc", "q"))
)

// afterGameKeys are on offer at the end of a match, and in the menu once there has been one.
func (s *screen) afterGameKeys(view challenge.View) []key.Binding {
	keys := func(reviewLabel challenge.Message) []key.Binding {
		reviewing, saving := reviewKey, saveKey
		reviewing.SetHelp("r", cli.Say(s.cmd, reviewLabel))
		saving.SetHelp("s", cli.Say(s.cmd, challenge.Message{ID: "command.pgn.save", Text: "Save PGN"}))
		return []key.Binding{reviewing, saving}
	}
	switch {
	case view.Play != nil && view.Play.End != nil:
		if record, _ := s.host.Record(); chessgame.IsMatch(record) {
			// Opens the analysis of the game.
			return keys(challenge.Message{ID: "command.review.open", Text: "Review"})
		}
	case view.List != nil && len(profile.OnlyMatches(s.host.History())) > 0:
		return keys(challenge.Message{ID: "command.review.open-last", Text: "Review last game"})
	}
	return nil
}

// afterGame takes a key that the game itself did not use. It reviews or saves the match on screen, or
// else the last one.
func (s *screen) afterGame(msg tea.KeyPressMsg) tea.Cmd {
	if view, _ := s.host.View(); !key.Matches(msg, s.keptKeys(view)...) {
		return nil
	}
	if key.Matches(msg, pastKey) {
		s.showEarlierGame()
		return nil
	}
	record, onScreen := s.host.Record()
	if !onScreen {
		records := profile.OnlyMatches(s.host.History())
		record = records[len(records)-1]
	}
	game, player, err := chessgame.PGN(record)
	switch {
	case err != nil:
		s.note = cli.Explain(s.cmd, err)
	case key.Matches(msg, saveKey):
		s.save(game)
	default:
		ctx, cancel := context.WithCancel(context.Background())
		s.review = &reviewPane{
			game: game, title: files.OwnGameTitle(s.cmd, record, player), cancel: cancel, report: viewport.New(),
			style: teaui.Options{ASCII: s.ascii, Translator: cli.Language(s.cmd)},
		}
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
			s.note = cli.Explain(s.cmd, msg.err)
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
	title    string
	style    teaui.Options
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
		p.report.SetContent(p.reviewed.Text(p.title, width-2, p.style))
	}
}

func (p *reviewPane) view(width, height int) string {
	escape := challenge.Message{ID: "terminal.key.escape", Text: "Esc"}
	if p.reviewed == nil {
		const barWidth = 24
		done, total := int(p.done.Load()), max(len(p.game.Moves), 1)
		filled := barWidth * done / total
		bar := fmt.Sprintf("[%s%s] %3d%%", strings.Repeat("#", filled), strings.Repeat(".", barWidth-filled), 100*done/total)
		heading := cli.Bold.Render(p.say(challenge.Message{ID: "command.review.busy", Text: "Reviewing the game"}))
		text := lipgloss.JoinVertical(lipgloss.Center, heading, bar, "", p.helpItem(escape, challenge.Message{ID: "control.cancel", Text: "Cancel"}))
		return lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, text)
	}
	// Shares one line of 78 cells with the keys for going back and scrolling.
	save := challenge.Message{ID: "command.review.save", Text: "Save PGN with notes"}
	help := p.helpItem(escape, challenge.Message{ID: "control.back", Text: "Back"}) + "  " + p.helpItem(challenge.Plain("s"), save)
	if !p.report.AtTop() || !p.report.AtBottom() {
		// The keys that scroll. Keep it short: arrows will do.
		keys := challenge.Message{ID: "command.review.scroll-keys", Text: "Up/Down/Space"}
		percent := challenge.Plain(fmt.Sprintf("%.0f%%", 100*p.report.ScrollPercent()))
		help += "  " + p.helpItem(keys, challenge.Message{ID: "command.review.scroll", Text: "Scroll ({percent})"}.With("percent", percent))
	}
	return lipgloss.NewStyle().MarginLeft(1).Render(p.report.View() + "\n\n" + ansi.Truncate(help, width-2, ""))
}

func (p *reviewPane) helpItem(keys, label challenge.Message) string {
	return cli.Bold.Render(p.say(keys)) + " " + p.say(label)
}

func (p *reviewPane) say(message challenge.Message) string {
	return teaui.Line(message.In(p.style.Translator), p.style)
}
