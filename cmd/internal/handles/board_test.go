package handles_test

import (
	"bytes"
	"image"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/cmd/internal/handles"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/examples/tavern"
)

func TestPixelsFollowTheProtocol(t *testing.T) {
	var table handles.Table
	handle, picture := table.Add(protocol.New(nil)), image.NewRGBA(image.Rect(0, 0, 960, 640))
	expect := func(what string, got, want handles.Answer) {
		t.Helper()
		if got != want {
			t.Errorf("%s gives %d, want %d", what, got, want)
		}
	}
	send := func(request string) []byte { return table.Exchange(handle, []byte(request)) }
	draw := func() handles.Answer { return table.Draw(handle, picture, 0) }

	expect("drawing before open", draw(), handles.NotOpen)
	expect("an invented handle", table.Draw(handle+1, picture, 0), handles.BadHandle)
	send(`{"op":"open"}`)
	expect("an unknown flag", table.Draw(handle, picture, 64), handles.BadArgument)
	expect("an unknown gesture", table.Point(handle, 99, 0, 0), handles.BadArgument)
	expect("pointing at nothing", table.Point(handle, pixelui.Down, 0, 0), handles.No)

	send(`{"op":"start","game":"chess"}`)
	expect("the first picture", draw(), handles.Yes)
	expect("the same picture", draw(), handles.No)
	expect("a file that is no font", table.AddFont(handle, []byte("font")), handles.No)
	expect("a font", table.AddFont(handle, gomono.TTF), handles.Yes)
	expect("the picture in that font", draw(), handles.Yes)

	table.Point(handle, pixelui.Down, 356, 512)
	table.Point(handle, pixelui.Down, 356, 358)
	if reply := send(`{"op":"advance","ms":0}`); !bytes.Contains(reply, []byte(`"action":"e2e4"`)) {
		t.Fatalf("two taps gave %.300s", reply)
	}
	draw()
	send(`{"op":"advance","ms":50}`)
	expect("the pawn's slide", draw(), handles.Yes)
}

func TestKeysInRequestsShowTheCursor(t *testing.T) {
	for _, drawnBefore := range []bool{true, false} {
		var table handles.Table
		handle := table.Add(protocol.New(nil))
		after := func(requests ...string) []byte {
			for _, request := range requests {
				table.Exchange(handle, []byte(request))
			}
			picture := image.NewRGBA(image.Rect(0, 0, 480, 320))
			table.Draw(handle, picture, 0)
			return picture.Pix
		}
		table.Exchange(handle, []byte(`{"op":"open"}`))
		table.Exchange(handle, []byte(`{"op":"start","game":"chess"}`))
		if drawnBefore {
			after()
		}
		const up = `{"op":"input","input":{"control":"up"}}`
		first, second := after(up), after(up)
		table.Point(handle, pixelui.Down, 0, 0)
		if pointing := after(); bytes.Equal(first, second) || bytes.Equal(first, pointing) || bytes.Equal(second, pointing) {
			t.Errorf("drawn before the first key: %v; the cursor does not come, move and go", drawnBefore)
		}
	}
}

func TestAnEnginePlaysASkinnedGameWithoutJSONInQuietFrames(t *testing.T) {
	var table handles.Table
	handle, picture := table.Add(protocol.New(nil)), image.NewRGBA(image.Rect(0, 0, 640, 360))
	plain, _ := table.Sound(handle, "move")
	if err := table.SetSkin(handle, func() (*skin.Skin, error) { return skin.Read(tavern.Files) }); err != nil {
		t.Fatal(err)
	}
	if err := table.SetSkin(handle, func() (*skin.Skin, error) { return skin.ReadZip([]byte("no zip")) }); err == nil {
		t.Error("a wrong skin was taken")
	}
	if own, _ := table.Sound(handle, "move"); len(plain) == 0 || len(own) == 0 || bytes.Equal(own, plain) {
		t.Error("the skin has no sound of its own")
	}
	table.Exchange(handle, []byte(`{"op":"open"}`))
	table.Exchange(handle, []byte(`{"op":"start","game":"chess"}`))
	const look = handles.BoardAlone | handles.ReducedMotion
	table.Draw(handle, picture, look)
	if table.Point(handle, pixelui.Down, 1, 1) != handles.No || picture.RGBAAt(1, 1).A != 0 {
		t.Error("there is more than the board")
	}
	for _, cell := range []challenge.CellID{"e2", "e4"} {
		bounds, _ := table.CellBounds(handle, cell)
		table.Point(handle, pixelui.Down, bounds.Min.X, bounds.Min.Y)
		table.Point(handle, pixelui.Up, bounds.Min.X, bounds.Min.Y)
	}
	if table.Advance(handle, 60_000) != handles.Yes {
		t.Error("two moves are no news")
	}
	reply := table.Exchange(handle, []byte(`{"op":"advance","ms":0}`))
	if cues := [...]challenge.Cue{table.NextCue(handle), table.NextCue(handle), table.NextCue(handle)}; cues != [...]challenge.Cue{"move", "move", ""} ||
		!bytes.Contains(reply, []byte(`"action":"e2e4"`)) {
		t.Errorf("the cues are %q, and the reply is %.200s", cues, reply)
	}
	table.Draw(handle, picture, look)
	if allocations := testing.AllocsPerRun(20, func() {
		if table.Advance(handle, 16.7) != handles.No || table.Draw(handle, picture, look) != handles.No || table.NextCue(handle) != "" {
			t.Error("a quiet frame has news")
		}
	}); allocations > 0 {
		t.Errorf("a quiet frame allocates %v times", allocations)
	}
}
