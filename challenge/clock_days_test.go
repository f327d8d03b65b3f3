package challenge_test

import (
	"errors"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

func TestAClockInDaysIsForEachMove(t *testing.T) {
	if got, err := challenge.ParseTimeControl("14d"); err != nil || !got.PerMove || got.Base.Duration() != 14*24*time.Hour {
		t.Errorf("14d is %+v, %v", got, err)
	}
	for _, text := range []string{"d", "0d", "15d", "1.5d", "3+2d"} {
		if _, err := challenge.ParseTimeControl(text); !errors.Is(err, challenge.ErrBadOption) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
