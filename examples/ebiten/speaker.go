package main

import (
	"bytes"
	"log"
	"slices"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio/wav"
)

const sampleRate = 44100

// A speaker plays WAV files. It uses Oto itself, since Ebitengine's own audio ends the game on a computer with no sound card.
type speaker struct {
	device  *oto.Context
	playing []*oto.Player // one that nothing refers to would stop
}

func newSpeaker() *speaker {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE})
	if err != nil {
		log.Println("There will be no sound:", err)
		return &speaker{}
	}
	go func() {
		if <-ready; device.Err() != nil {
			log.Println("There will be no sound:", device.Err())
		}
	}()
	return &speaker{device: device}
}

func (s *speaker) play(file []byte) {
	if s.device == nil || s.device.Err() != nil || file == nil {
		return
	}
	samples, err := wav.DecodeWithSampleRate(sampleRate, bytes.NewReader(file))
	if err != nil {
		log.Println(err)
		return
	}
	player := s.device.NewPlayer(samples)
	player.Play()
	s.playing = append(slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
}
