//go:build js && wasm

// Wasm is the protocol as WebAssembly. It links no translations, so send a "catalog" for another language.
//
// While Go's loader runs it, it sets the global intermezzo to an object with one function. That makes
// a server, with a function from a request to its reply, both as JSON text, and one that frees it:
//
//	go.run(instance)
//	const server = globalThis.intermezzo.create()
//	const reply = JSON.parse(server.exchange('{"op":"open"}'))
//	server.close()
package main

import (
	"syscall/js"

	"github.com/intermezzo/intermezzo/chessgame/shipped"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// A handle names a server. Functions that were made for each one could not refuse a call once freed.
type handle int

var (
	servers = map[handle]*patientServer{}
	last    handle
)

func main() {
	shipped.Fetch = fetch
	exchangeFunc, closeFunc := js.FuncOf(exchange), js.FuncOf(closeServer)
	create := js.FuncOf(func(js.Value, []js.Value) any {
		last++
		servers[last] = &patientServer{server: protocol.New(nil)}
		return map[string]any{"exchange": exchangeFunc.Call("bind", nil, int(last)), "close": closeFunc.Call("bind", nil, int(last))}
	})
	js.Global().Set("intermezzo", map[string]any{"create": create})
	select {}
}

func exchange(_ js.Value, args []js.Value) any {
	server, open := servers[handle(args[0].Int())]
	switch {
	case !open:
		return string(wire.Refuse(wire.BadHandle, "this server has been closed"))
	case server.wanted != "":
		return server.supply(args[len(args)-1])
	case len(args) < 2 || args[1].IsNull() || args[1].IsUndefined():
		return string(wire.Refuse(wire.NullPointer, "there is no request"))
	case args[1].Type() != js.TypeString:
		return string(wire.Refuse(wire.BadJSON, "the request must be a string of JSON"))
	}
	return server.exchange(args[1].String())
}

func closeServer(_ js.Value, args []js.Value) any {
	if server, open := servers[handle(args[0].Int())]; open {
		server.abandon()
	}
	delete(servers, handle(args[0].Int()))
	return nil
}
