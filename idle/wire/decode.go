package wire

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

func (c Config) decodeRequest(request []byte) (operation, error) {
	if len(request) > MaxRequestBytes {
		return nil, refusal(TooLarge, "the request is larger than %d MiB", MaxRequestBytes>>20)
	}
	if !utf8.Valid(request) { // the decoder would quietly spoil a name or a save
		return nil, refusal(BadJSON, "the request is not UTF-8")
	}
	if op, ok := decodeFrame(request); ok {
		return op, nil
	}
	var head header
	if err := jsonread.Into(request, &head); err != nil {
		return nil, explain(request, err, func(part []byte) error { return jsonread.Into(part, new(header)) })
	}
	newOperation, known := operations[head.Op]
	if !known {
		return nil, refusal(unknownOp, "there is no op %.40q", head.Op)
	}
	op := newOperation()
	if open, opens := op.(*openRequest); opens && len(c.Defaults) > 0 {
		if err := open.decode(c.Defaults); err != nil {
			return nil, err
		}
	}
	return op, decodeInto(request, op)
}

// decodeFrame is a short cut for {"op":"advance","ms":16}, which a game sends in every frame.
// Decoding it in the general way takes longer than all the rest of a quiet exchange.
func decodeFrame(request []byte) (operation, bool) {
	const longest = 64
	var compact bytes.Buffer
	if len(request) > longest || json.Compact(&compact, request) != nil {
		return nil, false
	}
	rest, ok := bytes.CutPrefix(compact.Bytes(), []byte(`{"op":"advance","ms":`))
	if !ok {
		return nil, false
	}
	ms, err := strconv.ParseFloat(string(rest[:len(rest)-1]), 64)
	return &advanceRequest{Elapsed: new(milliseconds(ms))}, err == nil
}

// Decode reads JSON as a server does, for a [Game] that has settings of its own. An unknown key or a
// value of the wrong type gives an error with that code, which begins with the path of the key.
func Decode[Entry any](data []byte) (entry Entry, err error) {
	err = decodeInto(data, &entry)
	return entry, err
}

// decodeInto fills what a pointer points to. It is not generic, since each copy would swell the WebAssembly.
func decodeInto(data []byte, pointer any) error {
	strict := func(data []byte, pointer any) error { return jsonread.Strict(data, &pointer) }
	if err := strict(data, pointer); err != nil {
		kind := reflect.TypeOf(pointer).Elem()
		return explain(data, err, func(part []byte) error { return strict(part, reflect.New(kind).Interface()) })
	}
	return nil
}

// explain gives a code and a path to the error from decoding data. Decode tries other JSON in the same way.
func explain(data []byte, err error, decode func([]byte) error) error {
	if _, badSyntax := errors.AsType[*json.SyntaxError](err); badSyntax {
		return refusal(BadJSON, "the request is not JSON: %v", err)
	}
	path, err := locate(data, err, decode)
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isMismatch && path == "":
		return refusal(wrongType, "expected an object, not a JSON %s", mismatch.Value)
	case isMismatch:
		return refusal(wrongType, "%s: it cannot be a JSON %.60s%s", path, mismatch.Value, expectation(mismatch.Type, mismatch.Value))
	case strings.HasPrefix(err.Error(), "json: unknown field "):
		return refusal(unknownKey, "%s: there is no such key here", path)
	}
	return refusal(wrongType, "%s: %v", path, err)
}

// locate finds the first value that does not decode, since the decoder tells neither an index nor the key
// of a map. It halves the members of an object or an array until one fails alone, and then looks inside that.
func locate(value []byte, err error, decode func([]byte) error) (path string, cause error) {
	const deepest = 8 // more than settings have; each level takes one more reading
	var before, after string
	for range deepest {
		members, opening, closing := membersOf(value)
		try := func(some []member) error {
			part := []byte(before + opening)
			for i, m := range some {
				if i > 0 {
					part = append(part, ',')
				}
				part = append(append(part, m.label...), m.value...)
			}
			return decode(append(part, closing+after...))
		}
		if len(members) == 0 || try(nil) != nil {
			break
		}
		for len(members) > 1 {
			if half := len(members) / 2; try(members[:half]) != nil {
				members = members[:half]
			} else {
				members = members[half:]
			}
		}
		if cause = try(members); cause == nil {
			break
		}
		found := members[0]
		err, value, path = cause, found.value, path+found.step
		before, after = before+opening+found.label, closing+after
	}
	return strings.TrimPrefix(path, "."), err
}

// A member is one value of an object or an array.
type member struct {
	step  string // of a path: ".key" or "[2]"
	label string // what stands before it in JSON: its key and a colon, or nothing
	value json.RawMessage
}

// membersOf takes valid JSON apart. Whatever is no object or array has no members.
func membersOf(value []byte) (members []member, opening, closing string) {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(value, []byte("\ufeff"))))
	switch token, _ := decoder.Token(); token {
	case json.Delim('{'):
		opening, closing = "{", "}"
	case json.Delim('['):
		opening, closing = "[", "]"
	}
	for opening != "" && decoder.More() {
		m := member{step: "[" + strconv.Itoa(len(members)) + "]"}
		if opening == "{" {
			key, _ := decoder.Token()
			quoted, _ := json.Marshal(key)
			m.step, m.label = fmt.Sprintf(".%.40s", key), string(quoted)+":"
		}
		if decoder.Decode(&m.value) != nil {
			break
		}
		members = append(members, m)
	}
	return members, opening, closing
}

// expectation says what to write in place of a value of the wrong type.
func expectation(wanted reflect.Type, written string) string {
	if wanted == nil {
		return ""
	}
	switch kind := wanted.Kind(); {
	case kind == reflect.Pointer:
		return expectation(wanted.Elem(), written)
	case wanted == reflect.TypeFor[challenge.Reward]():
		return `: write an amount for each currency, such as {"gold": 100}`
	case kind == reflect.String || reflect.PointerTo(wanted).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return ": write it as a string"
	case kind == reflect.Bool:
		return ": write true or false"
	case kind == reflect.Float64:
		return ": write a number, without quotes"
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return wholeNumberExpected(written)
	case kind == reflect.Slice && wanted.Elem().Kind() == reflect.Uint8:
		return ": write it as a string, in base64"
	case kind == reflect.Slice:
		return ": write a list, in [ ]"
	}
	return ": write an object, in { }"
}

func wholeNumberExpected(written string) string {
	switch digits, isNumber := strings.CutPrefix(written, "number "); {
	case written == "string":
		return ": write a whole number, without quotes"
	case isNumber && !strings.Contains(digits, "."):
		return ": that is out of range"
	}
	return ": write a whole number"
}
