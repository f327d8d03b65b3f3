package protocol_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
)

func BenchmarkQuietAdvance(b *testing.B) {
	server, request := protocol.New(nil), []byte(`{"op":"advance","ms":16.667}`)
	server.Exchange([]byte(`{"op":"open"}`))
	b.ReportAllocs()
	for b.Loop() {
		server.Exchange(request)
	}
}
