//go:build js && wasm

// Wasm gives the page the function intermezzo, from a command to a frame, both in JSON, and the
// object intermezzoWords, which takes a catalogue and says the page's own messages.
package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall/js"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale"
	"github.com/intermezzo/intermezzo/examples/web/app"
	"github.com/intermezzo/intermezzo/examples/web/words"
)

func main() {
	var p program
	js.Global().Set("intermezzo", export(p.exchange))
	js.Global().Set("intermezzoWords", map[string]any{"use": export(p.use), "say": export(p.say)})
	select {}
}

func export(function func(string) string) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return function(args[0].String()) })
}

type program struct {
	translator challenge.Translator
	// The games open with the first command, so that warnings about the save are in the page's language.
	games *app.App
}

func (p *program) exchange(command string) string {
	if p.games == nil {
		var err error
		if p.games, err = app.New(localStorage{}, p.translator); err != nil {
			panic(err)
		}
	}
	return string(p.games.Exchange([]byte(command)))
}

// use changes to the language of a PO file. None gives English, and so does one that it refuses.
func (p *program) use(file string) (refusal string) {
	p.translator = nil
	if file != "" {
		if catalog, err := locale.Parse(strings.NewReader(file)); err != nil {
			refusal = err.Error()
		} else {
			p.translator = catalog
		}
	}
	if p.games != nil {
		p.games.SetTranslator(p.translator)
	}
	return refusal
}

func (p *program) say(text string) string {
	var request words.Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return err.Error()
	}
	return request.In(p.translator)
}

// localStorage is the browser's, as an [app.Storage].
type localStorage struct{}

func (localStorage) Get(key string) (string, bool, error) {
	value, err := callStorage("getItem", key)
	if err != nil || value.IsNull() {
		return "", false, err
	}
	return value.String(), true, nil
}

func (localStorage) Set(key, value string) error {
	_, err := callStorage("setItem", key, value)
	return err
}

func (localStorage) Remove(key string) error {
	_, err := callStorage("removeItem", key)
	return err
}

// callStorage turns an exception, which reaches Go as a panic, into an error.
func callStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = fmt.Errorf("%s", thrown.Get("name"))
		default:
			err = fmt.Errorf("%v", thrown)
		}
	}()
	// Blocked storage throws as soon as it is named, and only a call can be recovered from.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}
