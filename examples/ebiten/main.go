// Ebiten is a small idle game in a window: a hero digs for gold, and now and then meets a challenge.
// It prints the cues, where a real game would play its sounds.
package main

import (
	"errors"
	"fmt"
	"image/color"
	"log"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/examples/tavern"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/world"
)

type game struct {
	challenges
	gold  int64
	dug   time.Time // when the pick last struck
	scene *ebiten.Image
}

func newGame() (*game, error) {
	g := &game{dug: time.Now(), scene: ebiten.NewImage(240, 160)}
	host, err := world.Open(tavern.Files, tavern.Settings, idle.Config{
		Rewarder: idle.RewarderFunc(func(payout idle.Payout) error { g.gold += payout.Reward["gold"]; return nil }),
	})
	if err != nil {
		return nil, err
	}
	theme := pixelui.Dark()
	theme.Background.A = 0xd0
	g.challenges = challenges{Host: host, ui: pixelui.New(host, theme)}
	return g, errors.Join(host.Summon("chess"), host.Summon("lessons")) // so that nobody has to wait for the first
}

func (g *game) Update() error {
	if time.Since(g.dug) >= time.Second {
		g.gold, g.dug = g.gold+1, time.Now()
	}
	clicked := !g.ui.Showing() && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	for _, cue := range g.update() {
		fmt.Println(cue)
	}
	readKeys(g.ui)
	if readTouch(g.ui) || clicked {
		g.ui.Press(challenge.ToggleMenu)
	}
	return g.Flush()
}

func (g *game) Draw(screen *ebiten.Image) {
	g.drawMine()
	size, place := screen.Bounds().Size(), &ebiten.DrawImageOptions{}
	place.GeoM.Scale(float64(size.X)/240, float64(size.Y)/160)
	screen.DrawImage(g.scene, place)
	g.draw(screen)
}

func (g *game) drawMine() {
	gold, rock, skin := color.RGBA{0xf2, 0xc1, 0x3d, 0xff}, color.RGBA{0x4a, 0x42, 0x4f, 0xff}, color.RGBA{0xe8, 0xb7, 0x8f, 0xff}
	g.scene.Fill(color.RGBA{0x1d, 0x1a, 0x26, 0xff})
	vector.FillRect(g.scene, 0, 130, 240, 30, rock, false)
	vector.FillCircle(g.scene, 175, 125, 42, rock, false)
	for i := range 7 {
		vector.FillRect(g.scene, float32(145+i*9), float32(98+i*11%26), 4, 3, gold, false)
	}
	vector.FillRect(g.scene, 98, 100, 14, 30, color.RGBA{0x3f, 0x8f, 0x7a, 0xff}, false)
	vector.FillCircle(g.scene, 105, 92, 8, skin, false)
	vector.FillRect(g.scene, 96, 83, 18, 5, gold, false)
	sin, cos := math.Sincos(-1.2 * math.Abs(math.Sin(math.Pi*time.Since(g.dug).Seconds())))
	x, y := 110+26*float32(cos), 108+26*float32(sin)
	vector.StrokeLine(g.scene, 110, 108, x, y, 2, skin, false)
	vector.StrokeLine(g.scene, x+7*float32(sin), y-7*float32(cos), x-7*float32(sin), y+7*float32(cos), 3, color.White, false)
	if !g.ui.Showing() {
		ebitenutil.DebugPrintAt(g.scene, fmt.Sprintf("Gold: %d", g.gold), 6, 4)
		if g.Pending() > 0 {
			ebitenutil.DebugPrintAt(g.scene, g.PendingNotice()+". Click!", 6, 138)
		}
	}
}

// Layout asks for the screen's own pixels, which keeps text sharp.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return int(float64(width) * scale), int(float64(height) * scale)
}

func main() {
	ebiten.SetWindowTitle("The Mine")
	ebiten.SetWindowSize(960, 640)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	g, err := newGame()
	if err == nil {
		err = ebiten.RunGame(g)
	}
	if err != nil {
		log.Fatal(err)
	}
}
