package pixelui

import (
	"image"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/vector"
)

// A point has its x as the real part and its y as the imaginary one, which makes the geometry short.
type point = complex128

// An outline is a path as straight pieces.
type outline [][]point

// curvePieces is enough for a smooth edge on the largest square of a 4K screen.
const curvePieces = 20

var pathToken = regexp.MustCompile(`[A-Za-z]|-?[0-9]*\.?[0-9]+`)

// parsePath reads the part of SVG's path syntax that our own pictures use. Its arcs are circular.
func parsePath(text string) (path outline) {
	tokens := pathToken.FindAllString(text, -1)
	number := func() float64 {
		value, _ := strconv.ParseFloat(tokens[0], 64)
		tokens = tokens[1:]
		return value
	}
	var at point
	lineTo := func(p point) { at, path[len(path)-1] = p, append(path[len(path)-1], p) }
	for command := ""; len(tokens) > 0; {
		if tokens[0][0] >= 'A' {
			command, tokens = tokens[0], tokens[1:]
		}
		var origin point
		if command[0] >= 'a' {
			origin = at
		}
		pair := func() point { return origin + complex(number(), number()) }
		switch strings.ToLower(command) {
		case "m":
			at = pair()
			path, command = append(path, []point{at}), map[string]string{"M": "L", "m": "l"}[command]
		case "l":
			lineTo(pair())
		case "h":
			lineTo(complex(real(origin)+number(), imag(at)))
		case "v":
			lineTo(complex(real(at), imag(origin)+number()))
		case "q":
			bezier(lineTo, at, pair(), pair())
		case "c":
			bezier(lineTo, at, pair(), pair(), pair())
		case "a":
			radius, _, _, large, clockwise := number(), number(), number(), number() == 1, number() == 1
			arc(lineTo, at, pair(), radius, large, clockwise)
		default:
			lineTo(path[len(path)-1][0])
		}
	}
	return path
}

func bezier(lineTo func(point), controls ...point) {
	for i := 1; i <= curvePieces; i++ {
		points, t := slices.Clone(controls), complex(float64(i)/curvePieces, 0)
		for ; len(points) > 1; points = points[:len(points)-1] {
			for j := range len(points) - 1 {
				points[j] += (points[j+1] - points[j]) * t
			}
		}
		lineTo(points[0])
	}
}

func arc(lineTo func(point), from, to point, radius float64, large, clockwise bool) {
	half := (to - from) / 2
	sweep := 2 * math.Asin(min(cmplx.Abs(half)/radius, 1))
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	centre := from + half + half*complex(0, 1/math.Tan(sweep/2))
	for i := 1; i <= curvePieces; i++ {
		lineTo(centre + (from-centre)*cmplx.Rect(1, sweep*float64(i)/curvePieces))
	}
}

// stroke returns the area that a round pen covers along the path.
func (o outline) stroke(width float64) (area outline) {
	const capCorners = 6
	for _, line := range o {
		for i := 1; i < len(line); i++ {
			direction := cmplx.Phase(line[i] - line[i-1])
			var capsule []point
			for end, centre := range []point{line[i], line[i-1]} {
				for corner := range capCorners + 1 {
					capsule = append(capsule, centre+cmplx.Rect(width/2, direction+math.Pi*(float64(end)-0.5+float64(corner)/capCorners)))
				}
			}
			area = append(area, capsule)
		}
	}
	return area
}

// mask fills the outline, which lies on a square of 100, at a size in pixels and with smooth edges.
func (o outline) mask(size int) *image.Alpha {
	rasterizer, scale := vector.NewRasterizer(size, size), float64(size)/100
	for _, line := range o {
		rasterizer.MoveTo(float32(real(line[0])*scale), float32(imag(line[0])*scale))
		for _, p := range line[1:] {
			rasterizer.LineTo(float32(real(p)*scale), float32(imag(p)*scale))
		}
		rasterizer.ClosePath()
	}
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
