package teaui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
)

// chessOnAllTerms has a menu of three options, and a character as its first tier.
func chessOnAllTerms() challenge.Definition {
	tiers := append(chessgame.Tiers(), chessgame.AdaptiveTier())
	tiers[0].Lines = map[challenge.Occasion][]string{challenge.OnGreeting: {"Sit. The tide can wait."}}
	return chessgame.New(
		chessgame.WithTiers(tiers...), chessgame.WithClocks("1+0", "3+2", "5+0", "10+0", "15+10"),
		chessgame.WithTwoPlayers(), chessgame.WithDrawOffers(),
	)
}

func seatedView() challenge.View {
	view := chessView()
	view.Play.Top = &challenge.Seat{Name: "Olga", Rating: 1200, Speech: "Overboard!", Clock: &challenge.ClockView{Text: "2:59"}}
	view.Play.Bottom = &challenge.Seat{Name: strings.Repeat("Red ", 10), Clock: &challenge.ClockView{Text: "0:09", Running: true, Low: true}}
	view.Play.Hint = "" // it would take the place of the speech
	view.Play.Buttons = []challenge.Action{{Text: "draw", Label: "Offer draw"}}
	view.Buttons = []challenge.Button{{Label: "Offer draw", Input: challenge.Type("draw"), Enabled: true}}
	moves := challenge.Panel{Title: "Moves", Growing: true}
	for n := range 80 {
		moves.Lines = append(moves.Lines, fmt.Sprintf("%d. Nf3 Nf6", n+1))
	}
	view.Play.Panels = []challenge.Panel{moves}
	return view
}

func TestSeatsAndButtonsShowWithoutColour(t *testing.T) {
	shown := map[string]string{"Text": Text(seatedView(), Options{ASCII: true})}
	for _, size := range [][2]int{{80, 24}, {40, 24}, {60, 16}, {160, 50}} {
		m, _ := show(seatedView(), size[0], size[1], colorprofile.ASCII, true)
		checkPicture(t, m.View(), size[0], size[1])
		shown[fmt.Sprint(size)] = ansi.Strip(m.View())
	}
	for name, text := range shown {
		for _, want := range []string{"Olga (1200)", "   2:59", "* 0:09!", `Olga: "Overboard!"`, "Offer draw", "80. Nf3"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", name, want, text)
			}
		}
	}
}

func TestNothingMovesWhenSpeechAndButtonsGo(t *testing.T) {
	m, source := show(seatedView(), 80, 24, colorprofile.TrueColor, false)
	rows := func() (found []int) {
		for _, text := range []string{"2:59", "0:09", "80. Nf3", "Enter"} {
			found = append(found, slices.IndexFunc(strings.Split(m.View(), "\n"), func(row string) bool {
				return strings.Contains(ansi.Strip(row), text)
			}))
		}
		return found
	}
	before := rows()
	source.view.Play.Top.Speech, source.view.Buttons[0].Enabled = "", false
	m.fetch()
	if diff := cmp.Diff(before, rows()); diff != "" || slices.Contains(before, -1) {
		t.Errorf("rows %v\n%s", before, diff)
	}
}
