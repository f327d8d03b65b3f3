// Libintermezzo is the protocol as a C library, which intermezzo.h describes. It needs a C compiler:
//
//	go build -buildmode=c-shared -o libintermezzo.so ./cmd/libintermezzo
package main

/*
// entry.c calls the functions below.
#include <stdint.h>
#include <string.h>

// Go has no other way to say const.
typedef const char const_char;
typedef const uint8_t const_uint8;
*/
import "C"

import (
	"unsafe"

	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/cmd/internal/handles"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

var players handles.Table

//export intermezzoGoNew
func intermezzoGoNew() C.uint64_t {
	return C.uint64_t(players.Add(protocol.New(languages.Translator)))
}

//export intermezzoGoExchange
func intermezzoGoExchange(handle C.uint64_t, request *C.const_char) *C.char {
	if request == nil {
		return C.CString(string(wire.Refuse(wire.NullPointer, "the request is a null pointer")))
	}
	// One byte too many is enough to have the request refused.
	length := C.strnlen(request, wire.MaxRequestBytes+1)
	return C.CString(string(players.Exchange(handles.Handle(handle), C.GoBytes(unsafe.Pointer(request), C.int(length)))))
}

//export intermezzoGoOpen
func intermezzoGoOpen(handle C.uint64_t, settings *C.const_uint8, size C.int32_t, keys, path *C.const_char) *C.char {
	if path == nil || size < 0 || settings == nil && size > 0 {
		return C.CString(string(wire.Refuse(wire.NullPointer, "the path or the settings are a null pointer")))
	}
	return C.CString(string(players.Open(handles.Handle(handle), handles.Opening{
		Settings: unsafe.Slice((*byte)(settings), size), Keys: []byte(C.GoString(keys)), Path: C.GoString(path),
		Server: func(defaults []byte) *wire.Server { return protocol.NewWith(languages.Translator, defaults) },
	})))
}

//export intermezzoGoKeep
func intermezzoGoKeep(handle C.uint64_t, data *C.const_char) *C.char {
	var text []byte
	if data != nil {
		text = []byte(C.GoString(data))
	}
	if err := players.Keep(handles.Handle(handle), text); err != nil {
		return C.CString(err.Error())
	}
	return nil
}

//export intermezzoGoClose
func intermezzoGoClose(handle C.uint64_t) { players.Close(handles.Handle(handle)) }

func main() {}
