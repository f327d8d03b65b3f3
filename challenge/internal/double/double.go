// Package double tells the second press of a double click or tap, for the front ends in Go.
package double

import (
	"image"
	"time"
)

const within = 400 * time.Millisecond

// A Detector follows one pointer. The zero value has seen no press.
type Detector struct {
	at   image.Point
	left time.Duration
}

// Advance lets time pass.
func (d *Detector) Advance(elapsed time.Duration) { d.left = max(d.left-max(elapsed, 0), 0) }

// Press reports whether the last press was a moment ago, and no farther away than reach.
func (d *Detector) Press(at image.Point, reach int) (again bool) {
	way := at.Sub(d.at)
	if again = d.left > 0 && way.X*way.X+way.Y*way.Y <= reach*reach; !again {
		d.at, d.left = at, within
	}
	return again
}
