package main

/*
#include <stdint.h>
typedef const uint8_t const_byte;
*/
import "C"

import (
	"bytes"
	"image"
	"unsafe"

	"github.com/intermezzo/intermezzo/challenge/pixelui"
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
