package main

/*
#include <stdint.h>
typedef const uint8_t const_byte;
typedef const char const_text;
*/
import "C"

import (
	"bytes"
	"image"
	"sync"
	"unsafe"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/cmd/internal/handles"
)

//export intermezzoGoDraw
func intermezzoGoDraw(handle C.uint64_t, pixels *C.uint8_t, width, height C.int32_t, flags C.uint32_t) C.int32_t {
	if pixels == nil || min(width, height) < 1 || max(width, height) > handles.MaxSide {
		return C.int32_t(handles.BadArgument)
	}
	area := image.Rect(0, 0, int(width), int(height))
	picture := &image.RGBA{Pix: unsafe.Slice((*uint8)(pixels), 4*area.Dx()*area.Dy()), Stride: 4 * area.Dx(), Rect: area}
	return C.int32_t(players.Draw(handles.Handle(handle), picture, handles.Look(flags)))
}

//export intermezzoGoPoint
func intermezzoGoPoint(handle C.uint64_t, gesture, x, y C.int32_t) C.int32_t {
	return C.int32_t(players.Point(handles.Handle(handle), pixelui.Gesture(gesture), int(x), int(y)))
}

//export intermezzoGoAddFont
func intermezzoGoAddFont(handle C.uint64_t, file *C.const_byte, size C.int32_t) C.int32_t {
	if file == nil || size < 0 {
		return C.int32_t(handles.BadArgument)
	}
	return C.int32_t(players.AddFont(handles.Handle(handle), bytes.Clone(unsafe.Slice((*byte)(file), size))))
}

//export intermezzoGoAdvance
func intermezzoGoAdvance(handle C.uint64_t, milliseconds C.double) C.int32_t {
	return C.int32_t(players.Advance(handles.Handle(handle), float64(milliseconds)))
}

//export intermezzoGoShowing
func intermezzoGoShowing(handle C.uint64_t) C.int32_t {
	return C.int32_t(players.Showing(handles.Handle(handle)))
}

//export intermezzoGoPress
func intermezzoGoPress(handle C.uint64_t, control *C.const_text) C.int32_t {
	return C.int32_t(players.Press(handles.Handle(handle), challenge.Control(C.GoString(control))))
}

//export intermezzoGoType
func intermezzoGoType(handle C.uint64_t, character C.int32_t) C.int32_t {
	return C.int32_t(players.Type(handles.Handle(handle), rune(character)))
}

//export intermezzoGoPad
func intermezzoGoPad(handle C.uint64_t, button C.int32_t) C.int32_t {
	return C.int32_t(players.Pad(handles.Handle(handle), pixelui.PadButton(button)))
}

//export intermezzoGoCellBounds
func intermezzoGoCellBounds(handle C.uint64_t, cell *C.const_text, bounds *C.int32_t) C.int32_t {
	if cell == nil || bounds == nil {
		return C.int32_t(handles.BadArgument)
	}
	area, answer := players.CellBounds(handles.Handle(handle), challenge.CellID(C.GoString(cell)))
	if answer == handles.Yes {
		copy(unsafe.Slice(bounds, 4), []C.int32_t{C.int32_t(area.Min.X), C.int32_t(area.Min.Y), C.int32_t(area.Dx()), C.int32_t(area.Dy())})
	}
	return C.int32_t(answer)
}

// cueNames has a C text for each of the few cues, which is never freed.
var cueNames sync.Map

//export intermezzoGoNextCue
func intermezzoGoNextCue(handle C.uint64_t) *C.char {
	cue := players.NextCue(handles.Handle(handle))
	if cue == "" {
		return nil
	}
	name, known := cueNames.Load(cue)
	if !known {
		name, _ = cueNames.LoadOrStore(cue, C.CString(string(cue)))
	}
	return name.(*C.char)
}

//export intermezzoGoSound
func intermezzoGoSound(handle C.uint64_t, cue *C.const_text, wav *C.uint8_t, capacity C.int32_t) C.int32_t {
	if cue == nil || capacity < 0 || wav == nil && capacity > 0 {
		return C.int32_t(handles.BadArgument)
	}
	sound, answer := players.Sound(handles.Handle(handle), challenge.Cue(C.GoString(cue)))
	if answer != handles.Yes {
		return C.int32_t(answer)
	}
	if len(sound) <= int(capacity) {
		copy(unsafe.Slice((*byte)(wav), capacity), sound)
	}
	return C.int32_t(len(sound))
}

func setSkin(handle C.uint64_t, read func() (*skin.Skin, error)) *C.char {
	if err := players.SetSkin(handles.Handle(handle), read); err != nil {
		return C.CString(err.Error())
	}
	return nil
}

//export intermezzoGoSetSkin
func intermezzoGoSetSkin(handle C.uint64_t, path *C.const_text) *C.char {
	return setSkin(handle, func() (none *skin.Skin, _ error) {
		if path == nil {
			return none, nil
		}
		return skin.Open(C.GoString(path))
	})
}

//export intermezzoGoSetSkinZip
func intermezzoGoSetSkinZip(handle C.uint64_t, zip *C.const_byte, size C.int32_t) *C.char {
	if zip == nil || size < 0 {
		return C.CString("the zip is a null pointer, or its size is negative")
	}
	return setSkin(handle, func() (*skin.Skin, error) { return skin.ReadZip(unsafe.Slice((*byte)(zip), size)) })
}
