package protocol_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
)

// Godot writes every number with a fraction.
func TestWholeNumbersMayHaveAFractionOrAnExponent(t *testing.T) {
	spellings := regexp.MustCompile(`<(\S+) (\S+?)>`)
	plain, floating := protocol.New(nil), protocol.New(nil)
	for _, request := range []string{
		`{"op":"open","seed":"1","minRank":<0 -0.0>,"games":[{"id":"chess","tiers":[
			{"id":"olga","label":"Olga","rating":<1200 1200.0>,"style":{"attack":<50 5e1>}}]}]}`,
		`{"op":"start","game":"chess","tier":"olga","id":"bet","stakes":{"win":{"gold":<50 50.0>}}}`,
		`{"op":"input","input":{"control":"choose","index":<1 1.0>}}`,
	} {
		want := string(plain.Exchange([]byte(spellings.ReplaceAllString(request, "$1"))))
		got := string(floating.Exchange([]byte(spellings.ReplaceAllString(request, "$2"))))
		if got != want || strings.Contains(got, "wrong-type") || strings.Contains(got, "not-open") {
			t.Errorf("%s:\n got %s\nwant %s", request, got, want)
		}
	}
	reply := exchange(t, floating, `{"op":"ticket","game":"chess","rating":1e3,"stakes":{"win":{"gems":1e9,"gold":50.5,"keys":1}}}`)
	if reply.Error == nil || !strings.Contains(reply.Error.Message, `stakes.win.gold: it`) {
		t.Errorf("half a coin gives %v", reply.Error)
	}
}
