package games

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"
)

func TestGamesAreListedByTheirOwnIDs(t *testing.T) {
	defs, err := DefineAll(&cobra.Command{})
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, def := range defs {
		ids = append(ids, string(def.Info().ID))
	}
	if diff := cmp.Diff(ids, Names()); diff != "" {
		t.Error(diff)
	}
}
