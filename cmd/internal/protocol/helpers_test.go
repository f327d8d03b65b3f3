package protocol_test

import (
	"encoding/json"
	"os"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/intermezzo/intermezzo/idle/wire"
)

// A tester is a *testing.T, a *testing.F or a *rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func exchange(t tester, server *wire.Server, request string) (reply wire.Reply) {
	t.Helper()
	must(t, json.Unmarshal(server.Exchange([]byte(request)), &reply))
	return reply
}

func encode[T any](t tester, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	must(t, err)
	return string(data)
}

// conversation is also what CI sends through each transport.
func conversation(t tester) []string {
	data, err := os.ReadFile("testdata/conversation.jsonl")
	must(t, err)
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

var requestSchema, replySchema = definition("Request"), definition("Reply")

// definition reads part of the published schema. It is made stricter: a reply may have no key that it lacks.
func definition(name string) func() (*jsonschema.Resolved, error) {
	return sync.OnceValues(func() (*jsonschema.Resolved, error) {
		var schema jsonschema.Schema
		data, err := os.ReadFile("../../../docs/protocol/schema.json")
		if err == nil {
			err = json.Unmarshal(data, &schema)
		}
		if err != nil {
			return nil, err
		}
		schema.AnyOf, schema.Ref = nil, "#/$defs/"+name
		for _, def := range schema.Defs {
			if def.Properties != nil {
				def.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
			}
		}
		return schema.Resolve(nil)
	})
}

func validate(t tester, schema func() (*jsonschema.Resolved, error), text string) error {
	resolved, err := schema()
	must(t, err)
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return err
	}
	return resolved.Validate(value)
}

// checkedExchange also holds the reply to the schema.
func checkedExchange(t tester, server *wire.Server, request string) (reply wire.Reply) {
	t.Helper()
	text := server.Exchange([]byte(request))
	if err := validate(t, replySchema, string(text)); err != nil {
		t.Fatalf("the reply to %.300s does not fit the schema: %.2000v", request, err)
	}
	must(t, json.Unmarshal(text, &reply))
	if reply.Error != nil && reply.Error.Code == wire.Internal {
		t.Fatalf("%.300s: %v", request, reply.Error)
	}
	return reply
}
