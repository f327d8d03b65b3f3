package schema

import (
	"maps"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/intermezzo/intermezzo/idle/server"
)

// describeServer defines ServerReply, and ServerRequest for the ops that a server adds or changes.
func (g generator) describeServer() {
	g.describe(reflect.TypeFor[server.Reply](), inReply)
	requests, all := server.Requests(), &jsonschema.Schema{
		Description: `A server also takes most of Request, with the keys "request" and "player" as here.`,
	}
	for _, op := range slices.Sorted(maps.Keys(requests)) {
		name := "Server" + capitalized(string(op)) + "Request"
		object := g.object(name, requests[op], inRequest)
		object.Properties["op"] = &jsonschema.Schema{Type: "string", Enum: []any{string(op)}}
		g.defs[name], all.AnyOf = object, append(all.AnyOf, reference(name))
	}
	g.defs["ServerRequest"] = all
}
