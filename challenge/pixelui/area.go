package pixelui

import "image"

// Each of these cuts a strip off one side of an area and returns it. The strip is thinner than asked
// if the area has no more.

func takeTop(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	area.Min.Y += min(max(height, 0), area.Dy())
	strip.Max.Y = area.Min.Y
	return strip
}

func takeBottom(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	area.Max.Y -= min(max(height, 0), area.Dy())
	strip.Min.Y = area.Max.Y
	return strip
}

func takeLeft(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	area.Min.X += min(max(width, 0), area.Dx())
	strip.Max.X = area.Min.X
	return strip
}

func takeRight(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	area.Max.X -= min(max(width, 0), area.Dx())
	strip.Min.X = area.Max.X
	return strip
}

// centred returns a rectangle of at most that size in the middle of an area.
func centred(area image.Rectangle, width, height int) image.Rectangle {
	size := image.Pt(min(max(width, 0), area.Dx()), min(max(height, 0), area.Dy()))
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// padded keeps a margin to the left and the right.
func padded(area image.Rectangle, margin int) image.Rectangle {
	return centred(area, area.Dx()-2*margin, area.Dy())
}

// window returns the range of so many items, out of count, that has the one at index keep near its middle.
func window(count, room, keep int) (first, end int) {
	room = min(max(room, 0), count)
	first = max(min(keep-room/2, count-room), 0)
	return first, first + room
}

func middle(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }
