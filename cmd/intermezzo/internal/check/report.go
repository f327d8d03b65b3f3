package check

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

// A report is all that the command prints.
type report struct {
	Mistakes []finding    `json:"mistakes"`
	Warnings []finding    `json:"warnings"`
	Tiers    []tierReport `json:"tiers"`
}

// A finding is a mistake or a warning. Its Key is empty if the file is not JSON.
type finding struct {
	Key     string  `json:"key"`
	Kind    concern `json:"kind,omitempty"`
	Message string  `json:"message"`
}

// A concern says for programs what a warning is about.
type concern string

const (
	alreadyDecided concern = "decided"
	nobodyWins     concern = "nobody-wins"
	randomWins     concern = "random-wins"
	lossPays       concern = "loss-pays"
	unknownWords   concern = "unknown-message"
	noEffect       concern = "no-effect"
)

// A tierReport is how the players have fared at one tier.
type tierReport struct {
	Key   string           `json:"key"`
	Game  challenge.GameID `json:"game"`
	Tier  challenge.TierID `json:"tier"`
	Label string           `json:"label"`
	// Goal and Position are those of the first game.
	Goal     string  `json:"goal,omitempty"`
	Position string  `json:"position,omitempty"`
	Players  []tally `json:"players"`

	def     challenge.Definition
	grid    challenge.Grid
	isMatch bool // one game of chess against an opponent
	// isOpposed is false for the games whose boards are our own and have no opponent, such as the lessons.
	isOpposed bool
}

// A tally counts one player's games.
type tally struct {
	Player  string  `json:"player"`
	Games   int     `json:"games"`
	Won     int     `json:"won"`
	Drawn   int     `json:"drawn"`
	Lost    int     `json:"lost"`
	WinRate float64 `json:"winRate"`
	// MeanMoves counts the player's own.
	MeanMoves float64 `json:"meanMoves"`

	moves, longest, work int
}

func (t *tally) count(result challenge.Result, moves int) {
	switch t.Games++; result {
	case challenge.Win:
		t.Won++
	case challenge.Draw:
		t.Drawn++
	default:
		t.Lost++
	}
	t.moves, t.longest = t.moves+moves, max(t.longest, moves)
	t.WinRate, t.MeanMoves = float64(t.Won)/float64(t.Games), float64(t.moves)/float64(t.Games)
}

func (r report) text(style teaui.Options) string {
	var out strings.Builder
	for _, tier := range r.Tiers {
		out.WriteString(tier.text(style) + "\n")
	}
	list := func(label string, findings []finding) {
		for _, f := range findings {
			out.WriteString(challenge.Printable(label+": "+strings.TrimPrefix(f.Key+": "+f.Message, ": ")) + "\n")
		}
	}
	list("Mistake", r.Mistakes)
	list("Warning", r.Warnings)
	if len(r.Mistakes) == 0 {
		fmt.Fprintf(&out, "Played %s: no mistakes, %s.", cli.Plural(len(r.Tiers), "tier"), cli.Plural(len(r.Warnings), "warning"))
	}
	return out.String()
}

func (t tierReport) text(style teaui.Options) string {
	rows := [][]string{{"Player", "Wins", "Draws", "Moves", "Games"}}
	for _, p := range t.Players {
		rows = append(rows, []string{
			p.Player, percent(p.Won, p.Games), percent(p.Drawn, p.Games), fmt.Sprintf("%5.1f", p.MeanMoves), fmt.Sprintf("%5d", p.Games),
		})
	}
	heading := fmt.Sprintf("%s (%s/%s)", t.Label, t.Game, t.Tier)
	if t.Goal != "" {
		heading += ": " + t.Goal
	}
	diagram := teaui.Text(challenge.View{Play: &challenge.PlayView{Scene: challenge.Scene{Grid: t.grid}}}, style)
	return teaui.Line(heading, style) + "\n" + sideBySide(diagram, cli.Table(rows))
}

func percent(part, whole int) string {
	return fmt.Sprintf("%4s", strconv.Itoa((200*part+whole)/(2*whole))+"%")
}

// sideBySide keeps the right-hand text in the same column for every board up to 8×8.
func sideBySide(left, right string) string {
	const gap, usualWidth = 4, 20
	lefts, rights := strings.Split(strings.TrimRight(left, "\n"), "\n"), strings.Split(right, "\n")
	width, height := usualWidth, max(len(lefts), len(rights))
	for _, line := range lefts {
		width = max(width, ansi.StringWidth(line))
	}
	lefts, rights = append(lefts, make([]string, height)...), append(rights, make([]string, height)...)
	var out strings.Builder
	for y := range height {
		out.WriteString(strings.TrimRight(cli.Pad(lefts[y], width+gap)+rights[y], " ") + "\n")
	}
	return out.String()
}
