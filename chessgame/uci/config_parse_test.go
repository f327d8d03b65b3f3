package uci_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/uci"
)

func TestParseConfig(t *testing.T) {
	for line, want := range map[string]uci.Config{
		"/opt/my engine": {Command: "/opt/my engine"},
		"sf,Depth=6, nodes = 900,movetime=250,timeout=2000": {
			Command: "sf", Depth: 6, Nodes: 900, MoveTime: 250 * time.Millisecond, Timeout: 2 * time.Second,
		},
		"sf,Skill Level=0,EvalFile=a=b.nnue": {
			Command: "sf", Settings: []uci.Setting{{Name: "Skill Level", Value: "0"}, {Name: "EvalFile", Value: "a=b.nnue"}},
		},
	} {
		if got, err := uci.ParseConfig(line); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", line, got, err, want)
		}
	}
}

func TestParseConfigNamesTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"sf,depth":             `"depth" is not KEY=VALUE`,
		"sf,depth=0,Hash=4":    `depth is "0", not a number from 1`,
		"sf,Hash=4,nodes=many": `nodes is "many"`,
	} {
		if _, err := uci.ParseConfig(line); !errors.Is(err, uci.ErrBadSetting) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
