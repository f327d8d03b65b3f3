package games

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
)

func TestTheUsualNamesAreThoseOfTheArcade(t *testing.T) {
	if diff := cmp.Diff(UsualNames, Names(&cobra.Command{})); diff != "" {
		t.Error(diff)
	}
}
