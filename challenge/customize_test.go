package challenge_test

import (
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

type sponsored struct{ challenge.Definition }

func (sponsored) Sponsor() string { return "the guild" }

func TestCustomizeKeepsOptionalInterfacesReachable(t *testing.T) {
	type sponsor interface{ Sponsor() string }
	edit := func(*challenge.Info) {}
	found, ok := challenge.As[sponsor](challenge.Customize(challenge.Customize(sponsored{chessgame.New()}, edit), edit))
	equal(t, "found through two wrappers", ok && found.Sponsor() == "the guild", true)
	_, ok = challenge.As[sponsor](challenge.Customize(chessgame.New(), edit))
	equal(t, "found where there is none", ok, false)
}
