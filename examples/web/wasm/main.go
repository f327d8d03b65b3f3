//go:build js && wasm

// Wasm gives the page one function, intermezzo, from a command to a frame, both in JSON.
package main

import (
	"fmt"
	"syscall/js"

	"github.com/intermezzo/intermezzo/examples/web/app"
)

func main() {
	games, err := app.New(localStorage{})
	if err != nil {
		panic(err)
	}
	js.Global().Set("intermezzo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(games.Exchange([]byte(args[0].String())))
	}))
	select {}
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
