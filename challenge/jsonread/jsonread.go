// Package jsonread reads JSON as other programs write it. It differs from encoding/json in two ways:
// a whole number may be written as 50.0 or 1e2, as Godot does, and a byte order mark may come first.
//
// The errors are those of encoding/json. A [json.RawMessage] receives its whole numbers in plain digits.
package jsonread

import (
	"bytes"
	"encoding/json"
	"errors"
)

// Into decodes one JSON value, and ignores keys that have no field.
func Into[T any](data []byte, into *T) error {
	return read(data, func(plain []byte) error { return json.Unmarshal(plain, into) })
}

// Strict is like [Into], but refuses a key that has no field.
func Strict[T any](data []byte, into *T) error {
	return read(data, func(plain []byte) error {
		if !json.Valid(plain) { // a Decoder would overlook text after the value
			return json.Unmarshal(plain, into)
		}
		decoder := json.NewDecoder(bytes.NewReader(plain))
		decoder.DisallowUnknownFields()
		return decoder.Decode(into)
	})
}

// read hands decode the plain form of data, and makes the offset of an error point into data again.
func read(data []byte, decode func(plain []byte) error) error {
	err := decode(applyEdits(data))
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wrong.Offset = offsetBeforeEdits(data, wrong.Offset)
	} else if wrong, ok := errors.AsType[*json.SyntaxError](err); ok {
		wrong.Offset = offsetBeforeEdits(data, wrong.Offset)
	}
	return err
}

// applyEdits returns data itself if there is nothing to change.
func applyEdits(data []byte) []byte {
	var plain []byte
	copied := 0
	for e := range edits(data) {
		plain = append(append(plain, data[copied:e.start]...), e.text...)
		copied = e.end
	}
	if plain == nil {
		return data[copied:]
	}
	return append(plain, data[copied:]...)
}

func offsetBeforeEdits(data []byte, offset int64) int64 {
	for e := range edits(data) {
		if offset < int64(e.start+len(e.text)) {
			break
		}
		offset += int64(e.end - e.start - len(e.text))
	}
	return offset
}
