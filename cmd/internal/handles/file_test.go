package handles_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/internal/handles"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

const oneMate = "\ufeff" + `{"games": [{"id": "chess", "tiers": [{"id": "novice", "position": "7k/p7/6K1/8/8/8/8/5Q2 w", "win": {"gold": 7}}]}]}`

type fileReply struct {
	wire.Reply
	Data json.RawMessage
}

func openFile(t *testing.T, table *handles.Table, settings, path string) (handles.Handle, fileReply) {
	t.Helper()
	handle := table.Add(protocol.New(nil))
	var reply fileReply
	text := table.Open(handle, handles.Opening{
		Settings: []byte(settings), Keys: []byte(`{"arcade": true}`), Path: path,
		Server: func(defaults []byte) *wire.Server { return protocol.NewWith(nil, defaults) },
	})
	if err := json.Unmarshal(text, &reply); err != nil {
		t.Fatal(err)
	}
	return handle, reply
}

func TestAPayoutComesAgainUntilItIsKeptAsPaid(t *testing.T) {
	var table handles.Table
	path := filepath.Join(t.TempDir(), "new folder", "save.json")
	keep := func(handle handles.Handle, data string) {
		if err := table.Keep(handle, []byte(data)); err != nil {
			t.Fatal(err)
		}
	}
	handle, _ := openFile(t, &table, oneMate, path)
	table.Exchange(handle, []byte(`{"op":"start","game":"chess","id":"g"}`))
	table.Exchange(handle, []byte(`{"op":"input","input":{"control":"type","text":"Qf8"}}`))
	keep(handle, `{"gold":0}`)
	if _, second := openFile(t, &table, oneMate, path); second.Error == nil {
		t.Error("two players hold one file")
	}
	for _, kept := range []bool{false, true} {
		table.Close(handle)
		var reply fileReply
		if handle, reply = openFile(t, &table, oneMate, path); len(reply.Payouts) != 1 || string(reply.Data) != `{"gold":0}` {
			t.Fatalf("%+v", reply)
		}
		if table.Exchange(handle, []byte(`{"op":"paid","id":"g"}`)); kept {
			keep(handle, `{"gold":7}`)
		}
	}
	table.Close(handle)
	handle, reply := openFile(t, &table, oneMate, path)
	if len(reply.Payouts) != 0 || string(reply.Data) != `{"gold":7}` || !strings.Contains(string(table.Exchange(handle, []byte(`{"op":"history"}`))), `"date":"20`) {
		t.Errorf("%+v", reply)
	}

	table.Close(handle)
	if err := os.WriteFile(path, []byte(`{"save": "{\"format\": 3"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, reply = openFile(t, &table, oneMate, path); len(reply.Payouts) != 1 || !strings.Contains(reply.Events[0].Text, "damaged-1") {
		t.Errorf("after damage, the save before does not open: %+v", reply)
	}
}

func TestARefusedOpeningLeavesTheFileAlone(t *testing.T) {
	var table handles.Table
	path := filepath.Join(t.TempDir(), "save.json")
	for _, tc := range [][3]string{
		{`{"games": ["chss"]}`, `{"save": "", "data": 1}`, "games[0]"},
		{"{\n,", `{"save": "", "data": 1}`, "line 2"},
		{oneMate, `{"save": "{\"format\": 99}"}`, "format 99"},
		{oneMate, `{"hero": "mine"}`, "not a save"},
	} {
		if err := os.WriteFile(path, []byte(tc[1]), 0o600); err != nil {
			t.Fatal(err)
		}
		handle, reply := openFile(t, &table, tc[0], path)
		refused := table.Keep(handle, []byte("2"))
		if after, _ := os.ReadFile(path); reply.Error == nil || !strings.Contains(reply.Error.Message, tc[2]) || refused == nil || string(after) != tc[1] {
			t.Errorf("%s with %s: %+v", tc[0], tc[1], reply.Error)
		}
	}
}

func TestChallengesTurnUpUnlessARankIsAskedFor(t *testing.T) {
	for _, tc := range []struct {
		settings, keys string
		found          bool
	}{
		{"", "", true},
		{oneMate, "", true},
		{`{"minRank": 1}`, "", false},
		{"", `{"minRank": 1}`, false},
	} {
		var table handles.Table
		handle := table.Add(protocol.New(nil))
		table.Open(handle, handles.Opening{
			Settings: []byte(tc.settings), Keys: []byte(tc.keys), Path: filepath.Join(t.TempDir(), "save.json"),
			Server: func(defaults []byte) *wire.Server { return protocol.NewWith(nil, defaults) },
		})
		reply := string(table.Exchange(handle, []byte(`{"op":"advance","ms":604800000}`)))
		if strings.Contains(reply, `"error"`) || strings.Contains(reply, `"discovered"`) != tc.found {
			t.Errorf("a week with the settings %q and the keys %q brings %s", tc.settings, tc.keys, reply)
		}
		table.Close(handle)
	}
}
