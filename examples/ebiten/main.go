// Ebiten is the Crooked Rook in a window: the campaign of examples/tavern in its skin, with sound, for a mouse, a
// finger, keys or a gamepad. It prints the cues as it plays them. With -save, it keeps the campaign in a file.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/examples/tavern"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
	"github.com/intermezzo/intermezzo/idle/world"
)

const title = "The Crooked Rook"

type game struct {
	challenges
	speaker *speaker
	gold    int64
}

func newGame(look *skin.Skin, still bool, store idle.Store) (*game, error) {
	g := &game{speaker: newSpeaker()}
	host, err := world.Open(tavern.Files, tavern.Settings, idle.Config{Arcade: true, Store: store, Rewarder: idle.RewarderFunc(g.pay)})
	if err != nil {
		return nil, err
	}
	for _, stats := range host.Profile().Games {
		g.gold += stats.Earned["gold"]
	}
	g.showGold()
	theme := pixelui.Skinned(look)
	theme.ReducedMotion = still
	g.challenges = challenges{Host: host, ui: pixelui.New(host, theme)}
	return g, nil
}

func (g *game) pay(payout idle.Payout) error {
	g.gold += payout.Reward["gold"]
	g.showGold()
	return nil
}

func (g *game) showGold() { ebiten.SetWindowTitle(fmt.Sprintf("%s: %d gold", title, g.gold)) }

func (g *game) Update() error {
	for _, cue := range g.update() {
		fmt.Println(cue)
		g.speaker.play(g.ui.Sound(cue))
	}
	readKeys(g.ui)
	readTouch(g.ui)
	readGamepads(g.ui)
	return g.Flush()
}

func (g *game) Draw(screen *ebiten.Image) { g.draw(screen) }

// Layout asks for the screen's own pixels, which keeps the picture sharp.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return int(float64(width) * scale), int(float64(height) * scale)
}

func run() error {
	path, still := flag.String("skin", "", "a `folder` or zip to wear in place of the tavern's skin"), flag.Bool("still", false, "reduce motion")
	folder, _ := os.UserConfigDir() // without one, the save is below the current folder
	save := flag.String("save", filepath.Join(folder, "intermezzo", "example-tavern.json"), "the `file` in which to keep the campaign")
	flag.Parse()
	look, err := skin.Read(tavern.Files)
	if *path != "" {
		look, err = skin.Open(*path)
	}
	if err != nil {
		return err
	}
	store, err := savefile.Open(*save)
	if err != nil {
		return err
	}
	defer store.Close() //nolint:errcheck // every frame has saved already
	g, err := newGame(look, *still, store)
	if err != nil {
		return err
	}
	ebiten.SetWindowSize(960, 540)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return ebiten.RunGame(g)
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
