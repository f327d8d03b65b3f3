//go:build js && wasm

package main

import (
	"runtime"
	"syscall/js"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// A patientServer can stop in the middle of a request, for a file that the element's kit has left out of the
// program. Its reply is then {wants: name}, and the next exchange takes the file's bytes and goes on from the
// same place. So a wait cannot change a reply. A program that is built by hand never waits.
type patientServer struct {
	server *wire.Server
	wanted string
	// replies brings the reply, or "" when a file is wanted.
	replies chan string
	files   chan string
}

// running is the server whose request is being carried out.
var running *patientServer

func (p *patientServer) exchange(request string) js.Value {
	if p.replies == nil {
		p.replies, p.files = make(chan string), make(chan string)
	}
	running = p
	go func() { p.replies <- string(p.server.Exchange([]byte(request))) }()
	return p.await()
}

func (p *patientServer) supply(file js.Value) js.Value {
	if !file.InstanceOf(js.Global().Get("Uint8Array")) {
		return js.ValueOf(string(wire.Refuse(wire.Internal, "the request before this one still waits for "+p.wanted)))
	}
	data := make([]byte, file.Length())
	js.CopyBytesToGo(data, file)
	running, p.wanted = p, ""
	p.files <- string(data)
	return p.await()
}

func (p *patientServer) await() js.Value {
	if reply := <-p.replies; reply != "" {
		return js.ValueOf(reply)
	}
	return js.ValueOf(map[string]any{"wants": p.wanted})
}

// abandon ends a request that waits.
func (p *patientServer) abandon() {
	if p.wanted != "" {
		close(p.files)
	}
}

func fetch(name string) string {
	p := running
	p.wanted = name
	p.replies <- ""
	data, supplied := <-p.files
	if !supplied {
		runtime.Goexit()
	}
	return data
}
