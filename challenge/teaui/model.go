// Package teaui is a Bubble Tea component that draws any [challenge.View] and turns keys, mouse
// clicks and typed moves into inputs. It knows the rules of no game.
//
// The parent passes every message to [Model.Update], acts on those that come back unhandled, and
// puts [Model.View] where it told [Model.SetBounds]. For the mouse, the parent's own view sets
// MouseMode to tea.MouseModeCellMotion. [Text] draws a view without a terminal.
//
// Arrows move, Enter or Space confirms, Esc goes back and, pressed twice, forfeits. Tab opens the
// menu or moves between a challenge's options, and D declines a challenge. In a game, "!" asks for a hint, "<" takes a move back, "/"
// flips the board, F1 to F9 press the buttons that have no key, and any other character begins a typed move.
// A piece's letter, in English or in the player's language, answers a dialog.
// After a game, Left, Right, Home, End and a click on a move step through it. Where the source offers a review,
// "r" begins it, and Up and Down then go from mistake to mistake.
// Ctrl+C is always left to the parent, and so is "q" in a menu.
// In a game "q" begins a queen's move, and a second "q" straight after it is left to the parent.
package teaui

import (
	"context"
	"image"
	"image/color"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/internal/double"
)

// A Source is what a [Model] shows and drives, such as an *idle.Host.
// Only the goroutine that calls the model's methods calls the source's.
//
// If it also has the method Translator() challenge.Translator, as a host does, the model's own
// labels follow that language, even when it changes during a game.
type Source interface {
	Handle(challenge.Input) bool
	Advance(time.Duration) []challenge.Event
	View() (challenge.View, bool)
	Revision() challenge.Revision
	Job() (challenge.Job, bool)
	Answer(challenge.Answer)
}

// Options change how views are drawn. The zero value is ready to use.
type Options struct {
	// ASCII draws letters for pieces, and plain characters for lines and arrows.
	ASCII bool
	// Colors, from the Palette of a skin, change the board, the accent, and good and bad news.
	Colors map[string]color.NRGBA
	// ParentKeys, such as "q Quit", are shown at the end of the help line. They are hidden while
	// the model takes every key.
	ParentKeys []key.Binding
	// KeptKeys, if set, names keys such as "r Review" that the parent wants for itself in a menu
	// or on the end overlay, which any key would otherwise dismiss. They are shown in the help
	// line, and Update returns them unhandled. It is called whenever the view changes, except
	// during a game.
	KeptKeys func(challenge.View) []key.Binding
	// Translator is the language of this package's own labels, for [Text] and for a [Source] that
	// names none itself. Nil is English. The parent translates the labels of its own keys.
	Translator challenge.Translator
}

// EventsMsg tells the parent what happened: the time to write its log and to save.
type EventsMsg []challenge.Event

// tickInterval is also the length of a spinner frame.
const tickInterval = 100 * time.Millisecond

// Messages name their model, so that one program can hold several.
type (
	tickMsg   struct{ model *Model }
	answerMsg struct {
		model  *Model
		answer challenge.Answer
	}
)

// A Model is the component. Make one with [New].
type Model struct {
	source  Source
	options Options

	bounds       image.Rectangle
	placed       bool // SetBounds has been called
	profile      colorprofile.Profile
	darkTerminal bool

	view     challenge.View
	showing  bool
	revision challenge.Revision
	kept     []key.Binding
	local    localState
	presses  double.Detector

	picture    string
	clickAreas []clickArea
	drawn      bool // picture and clickAreas are current

	now       func() time.Time
	advanced  time.Time
	cancelJob context.CancelFunc
	closed    bool
}

// localState is what the screen shows that the source does not know about.
type localState struct {
	typed  string
	button int // the button in focus, in a game without a grid
	frame  int // the spinner's frame
}

// New returns a model for source. It fills the window until [Model.SetBounds] is called.
func New(source Source, options Options) *Model {
	m := &Model{source: source, options: options, profile: colorprofile.TrueColor, now: time.Now, cancelJob: func() {}}
	m.advanced = m.now()
	m.fetch()
	return m
}

// Init starts the model's clock, which advances the source whether or not it shows anything.
func (m *Model) Init() tea.Cmd {
	m.advanced = m.now()
	return m.tick()
}

// Update takes any message and reports whether it was the model's alone.
// The command must be run either way.
func (m *Model) Update(msg tea.Msg) (handled bool, cmd tea.Cmd) {
	if m.closed {
		return false, nil
	}
	switch msg := msg.(type) {
	case tickMsg:
		if msg.model == m {
			m.spin()
			return true, tea.Batch(m.advance(), m.tick())
		}
	case answerMsg:
		if msg.model == m {
			m.source.Answer(msg.answer)
			return true, m.advance()
		}
	case tea.KeyPressMsg:
		return m.handleInput(func() bool { return m.press(msg) })
	case tea.PasteMsg:
		return m.handleInput(func() bool { return m.paste(msg.Content) })
	case tea.MouseClickMsg, tea.MouseReleaseMsg, tea.MouseMotionMsg, tea.MouseWheelMsg:
		return m.handleInput(func() bool { return m.handleMouse(msg.(tea.MouseMsg)) })
	case tea.WindowSizeMsg:
		if !m.placed {
			m.resize(0, 0, msg.Width, msg.Height)
		}
	case tea.ColorProfileMsg:
		m.profile, m.drawn = msg.Profile, false
		if m.profile < colorprofile.ANSI {
			return false, tea.RequestBackgroundColor
		}
	case tea.BackgroundColorMsg:
		m.darkTerminal, m.drawn = msg.IsDark(), false
	}
	return false, nil
}

// SetBounds tells the model where on the screen the parent puts its view, in cells.
func (m *Model) SetBounds(x, y, width, height int) {
	m.placed = true
	m.resize(x, y, width, height)
}

func (m *Model) resize(x, y, width, height int) {
	if bounds := image.Rect(x, y, x+max(width, 0), y+max(height, 0)); bounds != m.bounds {
		m.bounds, m.drawn = bounds, false
	}
}

// View returns text that fills the bounds exactly, or "" when the source shows nothing.
func (m *Model) View() string {
	m.draw()
	return m.picture
}

// Close stops the clock and cancels the opponent's thinking. It does not save.
func (m *Model) Close() {
	m.closed = true
	m.cancelJob()
}

func (m *Model) tick() tea.Cmd {
	return tea.Tick(tickInterval, func(time.Time) tea.Msg { return tickMsg{m} })
}

func (m *Model) spin() {
	if m.waiting() {
		m.local.frame++
		m.drawn = false
	}
}

func (m *Model) waiting() bool { return m.view.Play != nil && m.view.Play.Waiting }

// handleInput advances the source to the present before it handles an input. Otherwise time that
// passed before the input would shorten a wait that the input starts.
func (m *Model) handleInput(handle func() bool) (bool, tea.Cmd) {
	events, before := m.advanceSource(), m.local
	handled := handle()
	m.drawn = m.drawn && m.local == before
	return handled, m.commandsAfter(append(events, m.advanceSource()...))
}

func (m *Model) advance() tea.Cmd { return m.commandsAfter(m.advanceSource()) }

func (m *Model) advanceSource() []challenge.Event {
	now := m.now()
	events := m.source.Advance(now.Sub(m.advanced))
	m.presses.Advance(now.Sub(m.advanced))
	m.advanced = now
	m.refresh()
	return events
}

// commandsAfter returns the commands that report events to the parent and start the opponent's
// thinking. It also cancels thinking that is no longer needed.
func (m *Model) commandsAfter(events []challenge.Event) tea.Cmd {
	var report, think tea.Cmd
	if len(events) > 0 {
		report = func() tea.Msg { return EventsMsg(events) }
	}
	if job, ok := m.source.Job(); ok {
		m.cancelJob()
		ctx, cancel := context.WithCancel(context.Background())
		m.cancelJob = cancel
		think = func() tea.Msg { return answerMsg{m, job.Run(ctx)} }
	} else if !m.waiting() {
		m.cancelJob()
	}
	return tea.Batch(report, think)
}

func (m *Model) send(in challenge.Input) bool {
	handled := m.source.Handle(in)
	m.refresh()
	return handled
}

func (m *Model) refresh() {
	if m.source.Revision() != m.revision {
		m.fetch()
	}
}

func (m *Model) fetch() {
	m.revision, m.drawn = m.source.Revision(), false
	if m.view, m.showing = m.source.View(); !m.showing {
		m.view = challenge.View{}
	}
	if m.kept = nil; !underWay(m.view) {
		m.local = localState{}
		if m.showing && m.options.KeptKeys != nil {
			m.kept = m.options.KeptKeys(m.view)
		}
	} else if buttons := len(keylessButtons(m.view)); buttons > 0 {
		m.local.button = min(m.local.button, buttons-1)
	}
}

func (m *Model) translator() challenge.Translator {
	if source, ok := m.source.(interface{ Translator() challenge.Translator }); ok {
		return source.Translator()
	}
	return m.options.Translator
}

func (m *Model) draw() {
	if m.refresh(); m.drawn {
		return
	}
	m.picture, m.clickAreas, m.drawn = "", nil, true
	if !m.showing || m.bounds.Empty() {
		return
	}
	s := screen{
		canvas: newCanvas(m.bounds.Size(), charsetFor(m.options)),
		theme:  themeFor(m.profile, m.darkTerminal).withColours(m.options.Colors),
		view:   m.view, translator: m.translator(), localState: m.local, parentKeys: m.options.ParentKeys, keptKeys: m.kept,
	}
	s.draw()
	m.picture, m.clickAreas = s.String(), s.clickAreas
}

func underWay(view challenge.View) bool { return view.Play != nil && view.Play.End == nil }

func hasGrid(play *challenge.PlayView) bool { return play.Grid.Columns > 0 && len(play.Grid.Cells) > 0 }
