//go:build js

package main

import (
	"syscall/js"

	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/microchess"
)

func main() {
	server := wire.New(wire.Config{Games: []wire.Game{wire.Plain(microchess.New())}})
	js.Global().Set("exchange", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(server.Exchange([]byte(args[0].String())))
	}))
	select {}
}
