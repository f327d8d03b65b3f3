// Package schema describes the protocol for other languages: as a JSON Schema that it derives from the
// Go types, and as TypeScript that it derives from the schema. Its tests keep these and the schema of a settings
// file under
// docs/protocol current, and compatible with the last release:
//
//	go test ./cmd/internal/schema -update
package schema

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/server"
	"github.com/intermezzo/intermezzo/idle/wire"
)

const (
	dialect     = "https://json-schema.org/draft/2020-12/schema"
	definitions = "#/$defs/"
)

// A direction is the way that a value travels. A reply has every key that Go does not omit, and may
// gain more. A request may leave out nearly every key, and must have no others.
type direction bool

const (
	inRequest direction = true
	inReply   direction = false
)

// renamed are the types whose Go names mean something else in JavaScript, or too little on their own.
var renamed = map[string]string{
	"challenge.Record": "GameRecord", "wire.Error": "Refusal", "challenge.File": "ExportedFile", "challenge.Option": "GameOption",
	"server.Reply": "ServerReply", "chessgame.Tier": "Opponent", "builtin.MatchEntry": "MatchSettings", "builtin.PuzzleEntry": "PuzzleSettings",
}

// needed are the keys that a request cannot leave out of the objects within it.
var needed = []string{"Input.control", "MatchSettings.id", "PuzzleSettings.id", "Message.id", "Message.text"}

// A generator names each type, for the TypeScript and for the check against the last release.
// [jsonschema.For] cannot: it writes every type out in place.
type generator struct {
	defs  map[string]*jsonschema.Schema
	names map[use]string
	source
}

type use struct {
	reflect.Type
	direction
}

func newGenerator(root string) (generator, error) {
	read, err := readSource(root, "challenge", "chessgame", "chessgame/engine", "chessgame/human", "puzzle", "idle", "idle/wire", "idle/builtin", "idle/server")
	return generator{defs: map[string]*jsonschema.Schema{}, names: map[use]string{}, source: read}, err
}

// Generate returns the schema, whose definitions include Request and Reply. It reads the descriptions,
// and the values of named strings such as the controls, from the source of the module at root.
func Generate(root string) (*jsonschema.Schema, error) {
	g, err := newGenerator(root)
	if err != nil {
		return nil, err
	}
	reply, request := g.describe(reflect.TypeFor[wire.Reply](), inReply), &jsonschema.Schema{}
	for op, fields := range wire.Requests() {
		name := capitalized(string(op)) + "Request"
		object := g.object(name, fields, inRequest)
		object.Properties["op"] = &jsonschema.Schema{Type: "string", Enum: []any{string(op)}}
		g.defs[name], request.AnyOf = object, append(request.AnyOf, reference(name))
	}
	g.defs["Request"] = request
	g.describeServer()
	return &jsonschema.Schema{
		Schema: dialect,
		Title:  fmt.Sprintf("A request or a reply of Intermezzo's protocol %d", wire.Protocol),
		AnyOf:  []*jsonschema.Schema{reference("Request"), reply},
		Defs:   g.defs,
	}, nil
}

func (g generator) describe(t reflect.Type, way direction) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[json.RawMessage]():
		return &jsonschema.Schema{}
	case reflect.TypeFor[challenge.Seed]():
		return &jsonschema.Schema{Type: "string", Pattern: "^[0-9]+$"}
	case reflect.TypeFor[chessgame.Seat](): // a view has the type of that name
		return &jsonschema.Schema{Type: "string"}
	case reflect.TypeFor[wire.Code]():
		g.defs["Code"] = &jsonschema.Schema{Type: "string", Examples: anys(append(wire.Codes(), server.Codes()...))}
		return reference("Code")
	}
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Pointer:
		return g.describe(t.Elem(), way)
	case t.Kind() == reflect.Struct:
		return g.define(use{t, way})
	case t.Kind() == reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: g.describe(t.Elem(), way)}
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return &jsonschema.Schema{Type: "string", ContentEncoding: "base64"}
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return arrayOf(g.describe(t.Elem(), way))
	case t.Kind() == reflect.String && g.values[t.String()] != nil:
		name := capitalized(t.Name())
		g.defs[name] = &jsonschema.Schema{Type: "string", Description: g.description(t.String()), Examples: anys(g.values[t.String()])}
		return reference(name)
	case t.Kind() == reflect.String:
		return &jsonschema.Schema{Type: "string"}
	case t.Kind() == reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case zero.CanInt() || zero.CanUint():
		return &jsonschema.Schema{Type: "integer"}
	case zero.CanFloat():
		return &jsonschema.Schema{Type: "number"}
	}
	panic(fmt.Sprintf("%v has no form in JSON", t))
}

// define names a struct. One that travels both ways is "Partial" in a request.
func (g generator) define(u use) *jsonschema.Schema {
	if name, known := g.names[u]; known {
		return reference(name)
	}
	name := capitalized(u.Name())
	if better, ok := renamed[u.String()]; ok {
		name = better
	}
	_, both := g.names[use{u.Type, inReply}]
	switch isInput := u.Type == reflect.TypeFor[challenge.Input](); {
	case isInput && !both: // a reply has one only in a button
		name = "ButtonInput"
	case !isInput && both:
		name = "Partial" + name
	}
	if g.defs[name] != nil {
		panic(fmt.Sprintf("%v is the second type named %s", u.Type, name))
	}
	g.names[u], g.defs[name] = name, &jsonschema.Schema{}
	*g.defs[name] = *g.object(name, u.Type, u.direction)
	return reference(name)
}

func (g generator) object(name string, t reflect.Type, way direction) *jsonschema.Schema {
	object := &jsonschema.Schema{Type: "object", Description: g.description(t.String()), Properties: map[string]*jsonschema.Schema{}}
	if way == inRequest {
		object.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && key == "" || !field.IsExported() || key == "-" {
			continue
		}
		if t == reflect.TypeFor[engine.Level]() { // it has no tags, and the decoder ignores letter case
			key = strings.ToLower(field.Name[:1]) + field.Name[1:]
		} else if key == "" {
			key = field.Name
		}
		object.Properties[key] = g.property(name+"."+key, field.Type, way)
		object.Properties[key].Description = g.fieldDescription(t, field)
		object.PropertyOrder = append(object.PropertyOrder, key)
		always := !strings.Contains(options, "omit") && (way == inReply || strings.HasSuffix(name, "Request"))
		if always || slices.Contains(needed, name+"."+key) {
			object.Required = append(object.Required, key)
		}
	}
	return object
}

// property knows what the fields hold that Go keeps as raw JSON.
func (g generator) property(path string, t reflect.Type, way direction) *jsonschema.Schema {
	switch path {
	case "Reply.view", "ServerReply.view":
		return anyOf(g.describe(reflect.TypeFor[challenge.View](), way), &jsonschema.Schema{Type: "null"})
	case "OpenRequest.games", "Settings.games":
		g.defs["GameEntry"] = anyOf(&jsonschema.Schema{Type: "string"},
			g.describe(reflect.TypeFor[builtin.MatchEntry](), way), g.describe(reflect.TypeFor[builtin.PuzzleEntry](), way))
		return arrayOf(reference("GameEntry"))
	case "VerifyRequest.record":
		return g.describe(reflect.TypeFor[challenge.Record](), way)
	}
	return g.describe(t, way)
}

func reference(name string) *jsonschema.Schema { return &jsonschema.Schema{Ref: definitions + name} }

func anyOf(choices ...*jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: choices}
}

func arrayOf(item *jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "array", Items: item}
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func anys[S ~string](values []S) (converted []any) {
	for _, value := range values {
		converted = append(converted, string(value))
	}
	return converted
}
