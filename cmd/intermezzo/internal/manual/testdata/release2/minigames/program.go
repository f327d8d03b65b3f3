package mygame

import (
	"testing"

	"github.com/intermezzo/intermezzo/challenge/challengetest"
	"github.com/intermezzo/intermezzo/microchess"
)

func TestContract(t *testing.T) {
	if err := challengetest.Check(microchess.New(), challengetest.Config{}); err != nil {
		t.Fatal(err)
	}
}
