package main

import (
	"image"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

func tavern(path string) *folder {
	f, room := &folder{path: path}, tavernRoom()
	frame := func(name skin.FrameName, slice int, picture canvas) skin.Frame {
		return skin.Frame{File: f.picture("frames/"+string(name)+".png", picture), Slice: slice}
	}
	portraits := map[string]skin.Sheet{}
	for key, person := range people {
		portraits[key] = f.sheet("portraits/"+key+".png", image.Pt(bust, bust), [][]string{{calm, happy, sly, shocked, sad}}, func(m mood) image.Image {
			c := newCanvas(bust, bust)
			person(c, m)
			return c
		})
	}
	f.manifest(skin.Manifest{
		PixelArt: &skin.PixelArt{Width: 320, Height: 180},
		Colors: map[skin.ColorName]skin.Color{
			"background": "#170d16", "panel": "#2a1820", "button": "#6b3f2a", "text": "#f8e7c0", "muted": "#c4a184", "accent": "#f5bd4f",
			"on-accent": "#33190f", "good": "#a9dc6e", "bad": "#ff8a6e", "speech": "#3b2016", "light": "#dbb47e", "dark": "#a06a3e",
			"cursor": "#5ff0d8", "selected": "#ffd95a", "last-move": "#ffb84a90", "wall": "#5e5866", "coin": "#f5bd4f",
		},
		Backdrop:     f.picture("backdrop.png", room.SubImage(image.Rect(-160, -130, 480, 310))),
		TallBackdrop: f.picture("backdrop-tall.png", room.SubImage(image.Rect(50, 0, 410, 640))),
		Squares: f.sheet("squares.png", image.Pt(square, square), [][]string{
			{"light", "dark", "wall", "cursor", "selected", "target"}, {"last-move", "hint", "check", "goal", "danger"},
		}, tavernSquare),
		Pieces: f.sheet("pieces.png", image.Pt(square, pieceHeight), pieceNames, tavernPiece),
		Frames: map[skin.FrameName]skin.Frame{
			skin.PanelFrame:   frame(skin.PanelFrame, 4, tavernPanel()),
			skin.ButtonFrame:  frame(skin.ButtonFrame, 3, tavernButton(ramp{ink, 0x45261f, 0x6b3f2a, 0x96603a})),
			skin.PrimaryFrame: frame(skin.PrimaryFrame, 3, tavernButton(ramp{ink, 0xb8702c, 0xf0b548, 0xffe596})),
			skin.SpeechFrame:  frame(skin.SpeechFrame, 4, parchment()),
			skin.BoardFrame:   frame(skin.BoardFrame, 6, boardFrame()),
		},
		Font:      skin.Font{File: f.write("font.ttf", trueType("CrookedRook", pixelFont())), Size: fontSize},
		Portraits: portraits,
		Moods: map[challenge.Occasion]string{
			challenge.OnGreeting: happy, challenge.OnCapture: sly, challenge.OnCaptured: shocked, challenge.OnCheck: sly,
			challenge.OnOwnBlunder: shocked, challenge.OnPlayerBlunder: sly, challenge.OnWin: happy, challenge.OnLoss: sad,
		},
		Sounds: f.sounds(tavernSounds()),
		Hide:   []skin.Part{skin.Rating, skin.Moves, skin.Panels, skin.Title, skin.Coordinates},
	})
	return f
}
