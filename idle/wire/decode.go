package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

func decodeRequest(request []byte) (operation, error) {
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
		return nil, classify(err, request)
	}
	newOperation, known := operations[head.Op]
	if !known {
		return nil, refusal(UnknownOp, "there is no op %.40q", head.Op)
	}
	op := newOperation()
	err := jsonread.Strict(request, &op)
	return op, classify(err, request)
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
// value of the wrong type gives an error with that code.
func Decode[Settings any](data []byte) (settings Settings, err error) {
	err = jsonread.Strict(data, &settings)
	return settings, classify(err, data)
}

// classify gives a code to an error from decoding data.
func classify(err error, data []byte) error {
	_, badSyntax := errors.AsType[*json.SyntaxError](err)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil:
		return nil
	case badSyntax:
		return refusal(BadJSON, "the request is not JSON: %v", err)
	case isWrongType && wrongType.Field == "":
		return refusal(WrongType, "expected an object, not a JSON %s", wrongType.Value)
	case isWrongType:
		return refusal(WrongType, "%.40q cannot be a JSON %s%s", keyOf(wrongType, data), wrongType.Value, expectation(wrongType.Type))
	}
	if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return refusal(UnknownKey, "there is no key %.60s here", key)
	}
	if _, coded := errors.AsType[*Error](err); coded {
		return err
	}
	return refusal(WrongType, "%v", err)
}

// keyOf finds the key whose value has the wrong type. The decoder names only a struct's fields,
// so a key of a map, such as one of the options, is looked up at the error's offset.
func keyOf(wrong *json.UnmarshalTypeError, data []byte) string {
	field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
	// An offset from a value that decodes itself is not one into data, and leads somewhere else.
	if keys := keysAround(data, wrong.Offset); slices.Contains(keys, field) {
		return keys[len(keys)-1]
	}
	return field
}

// keysAround lists the keys that lead to the token which ends at an offset, the outermost first.
func keysAround(data []byte, offset int64) (keys []string) {
	start := max(0, bytes.IndexAny(data, "{[")) // after any byte order mark
	offset -= int64(start)
	decoder := json.NewDecoder(bytes.NewReader(data[start:]))
	decoder.UseNumber()
	var searchValue func() (found bool)
	searchValue = func() bool {
		token, err := decoder.Token()
		if err != nil || decoder.InputOffset() >= offset {
			return true
		}
		if _, opens := token.(json.Delim); !opens {
			return false
		}
		for outer := len(keys); decoder.More(); keys = keys[:outer] {
			if token == json.Delim('{') {
				key, _ := decoder.Token()
				name, _ := key.(string)
				keys = append(keys, name)
			}
			if searchValue() {
				return true
			}
		}
		_, _ = decoder.Token() // the closing bracket
		return false
	}
	searchValue()
	return keys
}

// expectation explains the commonest slip: a number where the value is text, as every option's is.
func expectation(wanted reflect.Type) string {
	if wanted != nil && wanted.Kind() == reflect.String {
		return ": write it as a string"
	}
	return ""
}
