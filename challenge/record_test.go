package challenge_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

func TestRecordRoundTrip(t *testing.T) {
	s := start(t, challenge.Ticket{Seed: math.MaxUint64, Tier: "MASTER"})
	send(t, s, challenge.Type("e4"))
	s.Advance(longWait)
	data, err := json.Marshal(s.Record())
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(data, []byte(`"seed":"18446744073709551615"`)) {
		t.Errorf("the seed is not a string in %s", data)
	}
	record, err := challenge.ReadRecord(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	resumed, err := challenge.Resume(chessgame.New(), record)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "view", resumed.View(), s.View())
}

func TestResumeRefusesBadRecords(t *testing.T) {
	for name, tc := range map[string]struct {
		damage func(*challenge.Record)
		want   error
	}{
		"illegal move":   {func(r *challenge.Record) { r.Actions = []string{"e2e5"} }, challenge.ErrBadRecord},
		"false result":   {func(r *challenge.Record) { r.Result = challenge.Win }, challenge.ErrBadRecord},
		"after the end":  {func(r *challenge.Record) { r.Actions = []string{"resign", "e2e4"} }, challenge.ErrBadRecord},
		"too long":       {func(r *challenge.Record) { r.Actions = slices.Repeat([]string{"hint"}, challenge.MaxActions+1) }, challenge.ErrBadRecord},
		"damaged setup":  {func(r *challenge.Record) { r.Setup.Data = []byte("[]") }, challenge.ErrBadSetup},
		"another game":   {func(r *challenge.Record) { r.Ticket.Game = "go" }, challenge.ErrBadSetup},
		"unknown tier":   {func(r *challenge.Record) { r.Ticket.Tier, r.Ticket.Terms = "legend", nil }, challenge.ErrUnknownTier},
		"a richer tier":  {func(r *challenge.Record) { r.Ticket.Tier = challenge.Master }, challenge.ErrBadSetup},
		"a newer format": {func(r *challenge.Record) { r.Format = 99 }, challenge.ErrNewerFormat},
	} {
		record := start(t, challenge.Ticket{Assistance: challenge.FreeHints}).Record()
		tc.damage(&record)
		if _, err := challenge.Resume(chessgame.New(), record); !errors.Is(err, tc.want) {
			t.Errorf("%s: got %v, want %v", name, err, tc.want)
		}
	}
}

func TestReadRecordNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "unexpected end",
		`{"format":1}`:                      "no ticket",
		`{"ticket":{"seed":7}}`:             "must be a string",
		"\xff\xfe{\x00":                     "not UTF-8",
		"{}":                                "no format",
		`{"format":99,"actions":{"new":1}}`: "newer version",
		strings.Repeat(" ", challenge.MaxRecordBytes+1): "16 MiB",
	} {
		if _, err := challenge.ReadRecord(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}
