package play

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/internal/remote"
	"github.com/intermezzo/intermezzo/idle/server"
)

// A remoteHost is a host that a server holds, as a source for package teaui.
type remoteHost struct {
	cmd    *cobra.Command
	client *remote.Client
	page   string
	// changed has a value when there is news.
	changed chan struct{}

	mu      sync.Mutex
	state   remoteState
	replies []server.Reply // that nobody has taken
}

// A remoteState is what the server has last said.
type remoteState struct {
	view       json.RawMessage
	viewed     time.Time
	duel       server.Duel
	notice     string // of pending challenges
	guestToken string
	lost       bool
	revision   challenge.Revision
	// clock is what the running one had left when the view came, if one runs.
	clock time.Duration
}

func newRemoteHost(cmd *cobra.Command, page string) *remoteHost {
	return &remoteHost{cmd: cmd, page: page, changed: make(chan struct{}, 1)}
}

func (h *remoteHost) update(change func(*remoteState)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change(&h.state)
	h.state.revision++
	select {
	case h.changed <- struct{}{}:
	default:
	}
}

func (h *remoteHost) lose() { h.update(func(s *remoteState) { s.lost = true }) }

func (h *remoteHost) hear(reply server.Reply) {
	h.update(func(s *remoteState) {
		if s.lost = false; reply.View != nil {
			s.revision += s.ticks()
			s.view, s.viewed, s.duel, s.clock = reply.View, time.Now(), server.Duel{}, 0
			if clock := runningClock(decodeView(s.view)); clock != nil {
				s.clock = clock.Left.Duration()
			}
		}
		if reply.Duel != nil {
			s.duel = *reply.Duel
		}
		if reply.Status != nil {
			s.notice = reply.Status.Notice
		}
		if reply.Token != "" {
			s.guestToken, reply.Token = reply.Token, "" // it must not be printed
		}
		h.replies = append(h.replies, reply)
	})
}

func (h *remoteHost) now() remoteState {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.state
}

func (h *remoteHost) takeReplies() (replies []server.Reply) {
	h.mu.Lock()
	defer h.mu.Unlock()
	replies, h.replies = h.replies, nil
	return replies
}

// forgetEarlierViews drops the replies from before the present view.
func (h *remoteHost) forgetEarlierViews() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for i, reply := range slices.Backward(h.replies) {
		if reply.View != nil {
			h.replies = h.replies[i:]
			return
		}
	}
}

// ticks counts how often the running clock's text has changed since the view came.
func (s remoteState) ticks() challenge.Revision {
	return challenge.Revision((min(time.Since(s.viewed), s.clock) + time.Second - 1 - (s.clock+time.Second-1)%time.Second) / time.Second)
}

func decodeView(data json.RawMessage) (view *challenge.View) {
	_ = json.Unmarshal(data, &view) // what is no view shows nothing
	return view
}

func runningClock(view *challenge.View) *challenge.ClockView {
	if view == nil || view.Play == nil {
		return nil
	}
	for _, seat := range []*challenge.Seat{view.Play.Top, view.Play.Bottom} {
		if seat != nil && seat.Clock != nil && seat.Clock.Running {
			return seat.Clock
		}
	}
	return nil
}

// note is what the player must know beside the view, if anything.
func (h *remoteHost) note() string {
	switch s := h.now(); {
	case s.lost:
		return cli.Say(h.cmd, challenge.Message{ID: "remote.reconnecting", Text: "The connection is lost. Reconnecting…"})
	case s.duel.State == server.Waiting && s.duel.Seat != challenge.Onlooker:
		return cli.Say(h.cmd, challenge.Message{ID: "duel.send-link", Text: "Send this link to a friend:"}) + "\n" + h.page + "#join=" + string(s.duel.Code)
	}
	return ""
}

// Handle waits a moment for the answer, since the next key may depend on it. What is pressed while there
// is no connection is dropped, since the board may have changed by its return.
func (h *remoteHost) Handle(in challenge.Input) bool {
	if h.now().lost {
		return true
	}
	select {
	case reply := <-h.client.Send(remote.Request{"op": "input", "input": in}):
		return reply.Error == nil || reply.Error.Code != "unhandled"
	case <-time.After(time.Second / 2):
		return true
	}
}

func (h *remoteHost) Advance(time.Duration) (events []challenge.Event) {
	for _, reply := range h.takeReplies() {
		events = append(events, reply.Events...)
	}
	return events
}

// View counts the running clock down.
func (h *remoteHost) View() (challenge.View, bool) {
	s := h.now()
	view := decodeView(s.view)
	if view == nil {
		return challenge.View{}, false
	}
	if clock := runningClock(view); clock != nil {
		clock.Text = challenge.ClockText(max(s.clock-time.Since(s.viewed), 0))
	}
	return *view, true
}

func (h *remoteHost) Revision() challenge.Revision {
	s := h.now()
	return s.revision + s.ticks()
}

func (*remoteHost) Job() (challenge.Job, bool) { return challenge.Job{}, false }

func (*remoteHost) Answer(challenge.Answer) {}
