package server

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// A player is one person's screen, which all their devices on this server share. It is only a copy of
// the database's rows: each step begins by reading them, and tells nobody anything before it has committed.
type player struct {
	server  *Server
	id      PlayerID
	limiter *rate.Limiter
	woken   atomic.Bool

	// The lobby's lock guards these.
	holders int
	leaving *time.Timer

	mu       sync.Mutex
	account  *account // nil until it is read, and after a failure
	duel     *duel    // on screen, in front of the host
	known    version  // of the player's row, whose events have been told
	watching DuelCode
	language string
	devices  []*connection
	alarm    *time.Timer
	// untold are the events that have been committed.
	untold []challenge.Event
	told   screen
	// lately are the answers to the last requests that changed nothing but the screen.
	lately []remembered
}

// A screen is what the devices have been told.
type screen struct {
	view   json.RawMessage
	duel   Duel
	status wire.Status
}

type remembered struct {
	mark   string
	answer string
}

func (p *player) mayAsk(r *request) bool { return p.limiter.AllowN(time.Now(), 1+r.weight) }

// attach adds a device, and answers its "open" with the whole screen.
func (p *player) attach(c *connection, r *request, o opening) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.devices) >= maxDevices && !r.from.isStudio():
		return refusal(TooMany, "a player may have %d connections", maxDevices)
	case !r.from.isStudio() && !p.mayAsk(r):
		return p.server.errTooFast()
	case o.language != "":
		p.speak(o.language)
	}
	// Time that has been counted towards a discovery must be stored, or each reconnection would count it again.
	if _, err := p.step(nil, p.server.world.discovers()); err != nil {
		return err
	}
	reply := p.tell(nil)
	p.addScreen(&reply)
	reply.Token = o.guestToken
	r.answer(reply)
	p.devices = append(p.devices, c)
	p.setAlarm()
	return nil
}

func (p *player) detach(c *connection) {
	p.mu.Lock()
	p.devices = slices.DeleteFunc(p.devices, func(other *connection) bool { return other == c })
	p.mu.Unlock()
	if p.server.world.discovers() {
		p.touch()
	}
}

// serve answers a request, and tells the player's other devices what it has changed.
func (p *player) serve(r *request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	reply, err := p.step(r, false)
	if err != nil {
		r.refuse(err)
		return
	}
	news := p.tell(r.device)
	reply.Events, reply.View, reply.Duel, reply.Status = news.Events, news.View, news.Duel, news.Status
	if r.Op == "view" {
		p.addScreen(&reply)
	}
	r.answer(reply)
}

// wake has the player catch up with the database and the time, soon. It does not wait.
func (p *player) wake() {
	if !p.woken.Swap(true) {
		go p.catchUp(false)
	}
}

// overhear takes a duel's row from the one who has just committed it on this server. For an ordinary
// move, that spares reading it.
func (p *player) overhear(row duelRow) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.survive()
	d := p.duel
	if len(p.devices) == 0 || p.account == nil || d == nil || d.Code != row.Code || d.Version+1 != row.Version || d.State != Playing || row.State != Playing {
		p.wake()
		return
	}
	if d.follow(row) != nil {
		p.duel = nil
		p.wake()
		return
	}
	p.untold, d.events = append(p.untold, d.events...), nil
	p.setAlarm()
	p.tell(nil)
}

// touch catches up, and stores the time.
func (p *player) touch() { p.catchUp(true) }

func (p *player) catchUp(touch bool) {
	if !p.server.begin() {
		return
	}
	defer p.server.work.Done()
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.survive()
	if p.woken.Store(false); len(p.devices) == 0 && !touch {
		return
	}
	if _, err := p.step(nil, touch); err == nil {
		p.tell(nil)
	}
}

// survive keeps a game that panics from ending the server.
func (p *player) survive() {
	if cause := recover(); cause != nil {
		p.account, p.duel = nil, nil
		p.server.config.Log.Error("a view failed", "player", p.id, "error", cause)
	}
}

// retire follows the player's removal from the lobby.
func (p *player) retire() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.server.lobby.watch(p, "")
	p.wakeAt(never)
}

// tell pushes what has changed to every device but one, and returns it.
func (p *player) tell(except *connection) (news Reply) {
	shown := screen{view: json.RawMessage("null"), status: wire.StatusOf(p.account.host)}
	var code DuelCode
	if p.duel != nil {
		shown.view, _ = json.Marshal(p.duel.view()) // a view is plain data
		code, shown.duel, shown.status.Playing, shown.status.Notice = p.duel.Code, p.duel.describe(), true, ""
	} else if view, ok := p.account.host.View(); ok {
		shown.view, _ = json.Marshal(view)
	}
	p.server.lobby.watch(p, code)
	before := p.told
	if p.told = shown; !bytes.Equal(shown.view, before.view) || shown.duel != before.duel {
		p.addScreen(&news)
	}
	if news.Status = nil; shown.status != before.status {
		news.Status = &shown.status
	}
	if news.Events, p.untold = p.untold, nil; news.View == nil && news.Status == nil && news.Events == nil {
		return news
	}
	var push []byte
	for _, device := range p.devices {
		if device == except {
			continue
		}
		if push == nil {
			pushed := news
			pushed.Push = true
			push = pushed.encode()
		}
		device.send(push)
	}
	return news
}

func (p *player) addScreen(reply *Reply) {
	reply.View, reply.Status = p.told.view, new(p.told.status)
	if p.told.duel.Code != "" {
		reply.Duel = new(p.told.duel)
	}
}
