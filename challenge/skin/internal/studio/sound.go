package main

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

const sampleRate = 22050

// A sound is its samples, from -1 to 1.
type sound []float64

// An instrument plays a note, counted in semitones from the A of 440 Hz.
type instrument func(note float64) sound

func pitch(note float64) float64 { return 440 * math.Exp2(note/12) }

func sine(hertz, t float64) float64 { return math.Sin(2 * math.Pi * hertz * t) }

// synthesise fades a wave in and out so that it does not click.
func synthesise(seconds float64, wave func(t float64) float64) sound {
	s := make(sound, int(seconds*sampleRate))
	for i := range s {
		t := float64(i) / sampleRate
		s[i] = wave(t) * min(t/0.001, 1, (seconds-t)/0.03)
	}
	return s
}

func hiss(t float64) float64 { return 2*chance(int(t*sampleRate), 7) - 1 }

// knock is wood on wood: a click, and three short tones that are not in tune with each other.
func knock(note float64) sound {
	f := pitch(note)
	return synthesise(0.14, func(t float64) float64 {
		return 0.5*sine(f, t)*math.Exp(-45*t) + 0.3*sine(2.3*f, t)*math.Exp(-70*t) + 0.2*sine(4.1*f, t)*math.Exp(-110*t) + 0.25*hiss(t)*math.Exp(-300*t)
	})
}

// lute is a plucked string, whose higher partials die first.
func lute(note float64) sound {
	return synthesise(0.7, func(t float64) (sum float64) {
		for n := 1.0; n <= 9 && n*pitch(note) < sampleRate/2; n++ {
			sum += 0.3 * math.Sin(n*0.6) / n * (sine(n*pitch(note), t) + sine(n*pitch(note+0.05), t)) * math.Exp(-t*(3+2.2*n))
		}
		return sum
	})
}

func bell(note float64) sound {
	f := pitch(note)
	return synthesise(0.5, func(t float64) float64 {
		return 0.25*sine(f, t)*math.Exp(-8*t) + 0.1*sine(2.76*f, t)*math.Exp(-16*t) + 0.04*sine(4.07*f, t)*math.Exp(-30*t)
	})
}

func marimba(note float64) sound {
	return synthesise(0.4, func(t float64) float64 {
		return 0.35*sine(pitch(note), t)*math.Exp(-10*t) + 0.08*sine(4*pitch(note), t)*math.Exp(-40*t)
	})
}

// with mixes in another sound, which begins after a while.
func (s sound) with(after float64, other sound) sound {
	start := int(after * sampleRate)
	mixed := slices.Concat(s, make(sound, max(start+len(other)-len(s), 0)))
	for i, sample := range other {
		mixed[start+i] += sample
	}
	return mixed
}

// tune plays notes at even steps.
func (play instrument) tune(step float64, notes ...float64) (s sound) {
	for i, note := range notes {
		s = s.with(step*float64(i), play(note))
	}
	return s
}

// wav is 16 bits in mono, which every engine and browser plays.
func (s sound) wav() []byte {
	le := binary.LittleEndian
	data := append(le.AppendUint32([]byte("RIFF"), uint32(36+2*len(s))), "WAVEfmt "...)
	for _, field := range []uint32{16, 1 | 1<<16, sampleRate, 2 * sampleRate, 2 | 16<<16} {
		data = le.AppendUint32(data, field)
	}
	data = le.AppendUint32(append(data, "data"...), uint32(2*len(s)))
	for _, sample := range s {
		data = le.AppendUint16(data, uint16(int16(math.Tanh(sample)*0.8*math.MaxInt16)))
	}
	return data
}

func defaultSounds(path string) *folder {
	f, notes := &folder{path: path}, instrument(marimba)
	for cue, each := range map[challenge.Cue]sound{
		challenge.MoveCue:       knock(-5),
		challenge.CaptureCue:    knock(2).with(0.045, knock(-9)),
		challenge.CheckCue:      knock(-5).with(0.04, notes.tune(0.08, 10, 16)),
		challenge.CorrectCue:    notes.tune(0.09, 7, 15),
		challenge.WrongCue:      notes.tune(0.13, -9, -10),
		challenge.WinCue:        notes.tune(0.11, 3, 7, 10, 15),
		challenge.LossCue:       notes.tune(0.17, -2, -6, -9),
		challenge.DrawCue:       notes.tune(0.17, 3, 3),
		challenge.LowTimeCue:    instrument(knock).tune(0.14, 17, 12, 17),
		challenge.DiscoveredCue: instrument(bell).tune(0.1, 10, 17),
	} {
		f.write(string(cue)+".wav", each.wav())
	}
	return f
}

func tavernSounds() map[challenge.Cue]sound {
	strings, coins, wood := instrument(lute), instrument(bell), instrument(knock)
	return map[challenge.Cue]sound{
		challenge.MoveCue:       knock(-10).with(0.012, knock(-17)),
		challenge.CaptureCue:    knock(-1).with(0.03, knock(-19)).with(0.1, wood.tune(0.055, 3, 5)),
		challenge.CheckCue:      knock(-12).with(0.03, strings.tune(0.025, -7, -1, 5)),
		challenge.CorrectCue:    coins.tune(0.07, 22, 29),
		challenge.WrongCue:      strings.tune(0.12, -13, -19),
		challenge.WinCue:        strings.tune(0.11, -7, -3, 0, 5, 0, 5).with(0.72, strings.tune(0.02, -7, 0, 5, 9)).with(0.8, coins.tune(0.06, 24, 29, 26, 29)),
		challenge.LossCue:       strings.tune(0.22, 0, -2, -4, -8).with(0.9, strings.tune(0.04, -19, -12, -7)),
		challenge.DrawCue:       strings.tune(0.18, -7, 0).with(0.4, strings.tune(0.03, -12, -5, 0)),
		challenge.LowTimeCue:    wood.tune(0.16, 12, 7, 12, 7),
		challenge.DiscoveredCue: coins.tune(0.13, 17, 17, 17),
	}
}
