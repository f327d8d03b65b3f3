package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

func decodeRequest(request []byte) (operation, error) {
	if len(request) > MaxRequestBytes {
		return nil, refusal(TooLarge, "the request is larger than %d MiB", MaxRequestBytes>>20)
	}
	if !utf8.Valid(request) { // the decoder would quietly spoil a name or a save
		return nil, refusal(BadJSON, "the request is not UTF-8")
	}
	request = bytes.TrimPrefix(request, []byte("\ufeff"))
	if op, ok := decodeFrame(request); ok {
		return op, nil
	}
	var head header
	if err := json.Unmarshal(request, &head); err != nil {
		return nil, classify(err)
	}
	newOperation, known := operations[head.Op]
	if !known {
		return nil, refusal(UnknownOp, "there is no op %.40q", head.Op)
	}
	op := newOperation()
	return op, Decode(request, op)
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
func Decode[T any](data []byte, into T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return classify(decoder.Decode(into))
}

func classify(err error) error {
	_, badSyntax := errors.AsType[*json.SyntaxError](err)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil:
		return nil
	case badSyntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return refusal(BadJSON, "the request is not JSON: %v", err)
	case isWrongType && wrongType.Field == "":
		return refusal(WrongType, "expected an object, not a JSON %s", wrongType.Value)
	case isWrongType:
		key := wrongType.Field[strings.LastIndexByte(wrongType.Field, '.')+1:]
		return refusal(WrongType, "%q cannot be a JSON %s", key, wrongType.Value)
	}
	if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return refusal(UnknownKey, "there is no key %.60s here", key)
	}
	if _, coded := errors.AsType[*Error](err); coded {
		return err
	}
	return refusal(WrongType, "%v", err)
}
