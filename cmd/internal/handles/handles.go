// Package handles keeps the C library's servers under numbers, since C may not hold Go's pointers.
package handles

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// A Handle names one player. It is never zero and never given out twice, so a stale one is refused.
type Handle uint64

// A Player is all that the library holds for a handle.
type Player struct {
	Server *wire.Server

	board board
	file  atomic.Pointer[file] // if the library keeps the save
	inUse sync.Mutex
}

// A Table is safe for concurrent use: calls on one handle take turns, and those on different handles
// do not wait for each other. The zero value is empty.
type Table struct {
	last    atomic.Uint64
	players sync.Map // from Handle to *Player
}

// Add returns a new handle for a server.
func (t *Table) Add(server *wire.Server) Handle {
	handle := Handle(t.last.Add(1))
	t.players.Store(handle, &Player{Server: server})
	return handle
}

// Close forgets a handle, if it is known, and lets go of its file. Calls that have begun still finish.
func (t *Table) Close(handle Handle) {
	if found, ok := t.players.LoadAndDelete(handle); ok {
		if f := found.(*Player).file.Load(); f != nil {
			_ = f.store.Close() // it only lifts a lock
		}
	}
}

// Use calls f with a handle's player, which it has to itself. It returns nil, or a refusal if the
// handle is unknown or f panics: a panic must not reach C.
func (t *Table) Use(handle Handle, f func(*Player)) (refusal *wire.Error) {
	found, ok := t.players.Load(handle)
	if !ok {
		return &wire.Error{Code: wire.BadHandle, Message: fmt.Sprintf("handle %d is closed, or did not come from intermezzo_new", handle)}
	}
	player := found.(*Player)
	player.inUse.Lock()
	defer player.inUse.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			refusal = &wire.Error{Code: wire.Internal, Message: fmt.Sprint(cause)}
		}
	}()
	f(player)
	return nil
}

// Exchange is [wire.Server.Exchange] for a handle.
func (t *Table) Exchange(handle Handle, request []byte) (reply []byte) {
	refusal := t.Use(handle, func(player *Player) {
		player.file.Load().followDate(player.Server)
		reply = player.Server.Exchange(request)
		player.board.notice(request)
	})
	if refusal != nil {
		return wire.Refuse(refusal.Code, refusal.Message)
	}
	return reply
}
