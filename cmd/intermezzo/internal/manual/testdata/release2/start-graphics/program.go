package main

import (
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

type game struct {
	challenges // from challenges.go: the host and its picture
	gold       int64
}

func (g *game) Update() error {
	clicked := !g.ui.Showing() && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	g.update()
	readKeys(g.ui)
	if readTouch(g.ui) || clicked {
		g.ui.Press(challenge.ToggleMenu)
	}
	return g.Flush() // Flush calls pay
}

func (g *game) Draw(screen *ebiten.Image) {
	ebitenutil.DebugPrint(screen, fmt.Sprintf("Gold: %d\n%s", g.gold, g.PendingNotice()))
	g.draw(screen) // transparent unless the menu or a game is open
}

func (g *game) Layout(width, height int) (int, int) { return width, height }

func (g *game) pay(payout idle.Payout) error {
	g.gold += payout.Reward["gold"]
	fmt.Println("Gold:", g.gold)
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
	g.challenges = challenges{Host: host, ui: pixelui.New(host, pixelui.Dark())}
	ebiten.SetWindowTitle("My game")
	ebiten.SetWindowSize(960, 640)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
