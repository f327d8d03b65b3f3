package main

import (
	"fmt"
	"log"

	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

type game struct {
	host       *idle.Host   // finds challenges, runs them and pays for them
	challenges *teaui.Model // draws the host, and gives it keys, clicks and time
	gold       int64
}

func (g *game) Init() tea.Cmd { return g.challenges.Init() }

func (g *game) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	handled, cmd := g.challenges.Update(msg)
	if handled {
		return g, cmd
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		g.challenges.SetBounds(0, 1, msg.Width, msg.Height-1) // the top line is yours
	case teaui.EventsMsg:
		if err := g.host.Flush(); err != nil { // Flush calls pay
			log.Print(err)
		}
	case tea.KeyPressMsg:
		if key := msg.String(); key == "q" || key == "ctrl+c" {
			return g, tea.Quit
		}
	}
	return g, cmd
}

func (g *game) View() tea.View {
	top := fmt.Sprintf("Gold: %d   %s\n", g.gold, g.host.PendingNotice())
	return tea.View{Content: top + g.challenges.View(), AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

func (g *game) pay(payout idle.Payout) error {
	g.gold += payout.Reward["gold"]
	return nil
}

func main() {
	puzzles := challenge.Customize(puzzle.New(), func(info *challenge.Info) {
		for i := range info.Tiers {
			info.Tiers[i].Win = challenge.Reward{"gold": 100 << i}
		}
	})
	g := &game{}
	host, err := idle.New(idle.Config{
		Games:    []challenge.Definition{puzzles},
		Rewarder: idle.RewarderFunc(g.pay),
		MinRank:  idle.NoRankGate, // this game has no prestige ranks to wait for
		Seed:     1,               // the same puzzles on every run
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := host.Summon(puzzle.ID); err != nil { // one challenge now, and not in 45 minutes
		log.Fatal(err)
	}
	g.host, g.challenges = host, teaui.New(host, teaui.Options{})
	if _, err := tea.NewProgram(g).Run(); err != nil {
		log.Fatal(err)
	}
	fmt.Println("You leave with", g.gold, "gold.")
}
