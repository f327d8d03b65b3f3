package pixelui

import (
	"image"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/skin"
)

// panels draws them in order for as long as there is room. A history takes all that is left.
func (s *screen) panels(area *image.Rectangle, play *challenge.PlayView) {
	heading, text := style{typeface: s.fonts.face(s.small.size, true), colour: s.theme.Muted}, s.small.in(s.theme.Text)
	shown := slices.DeleteFunc(slices.Clone(play.Panels), func(p challenge.Panel) bool {
		if p.Growing && len(play.Moves) > 0 || p.ID == "moves" {
			return !s.skin.Shows(skin.Moves) && (play.End == nil || play.End.Review == nil) || s.isStaged() && len(play.Rows) == 0
		}
		return !s.skin.Shows(skin.Panels) && hasGrid(play.Grid)
	})
	hasHistory := slices.ContainsFunc(shown, func(p challenge.Panel) bool { return p.Growing })
	for _, panel := range shown {
		// In a tight spot, a history matters more than what would push it out.
		if hasHistory && !panel.Growing && area.Dy() < (len(panel.Lines)+5)*text.lineHeight() {
			continue
		}
		if area.Dy() < heading.lineHeight()+min(len(panel.Lines), 1)*text.lineHeight() {
			return
		}
		s.paragraph(area, panel.Title, heading, 1)
		switch {
		case panel.Growing && len(play.Rows) > 0:
			s.moves(area, play)
		case panel.Growing:
			for _, line := range panel.Lines[max(len(panel.Lines)-area.Dy()/text.lineHeight(), 0):] {
				s.paragraph(area, line, text, 1)
			}
		default:
			for _, line := range panel.Lines {
				s.paragraph(area, line, text, area.Dy())
			}
		}
		takeTop(area, s.gap)
	}
}

// moves draws the score sheet around the move on the board. In a finished game each can be clicked.
func (s *screen) moves(area *image.Rectangle, play *challenge.PlayView) {
	current := max(slices.IndexFunc(play.Rows, func(row challenge.MoveRow) bool {
		return slices.ContainsFunc(row.Moves, func(move challenge.SheetMove) bool { return move.Current })
	}), 0)
	height := s.small.lineHeight() + s.em/5
	first, end := window(len(play.Rows), area.Dy()/height, current)
	for _, line := range play.Rows[first:end] {
		row := takeTop(area, height)
		s.label(takeLeft(&row, s.em*5/2), line.Number, s.small)
		width := min(row.Dx()/max(len(line.Moves), 2), 7*s.em)
		if line.Indented {
			takeLeft(&row, width)
		}
		for _, move := range line.Moves {
			face, look := takeLeft(&row, width), s.small.in(s.theme.Text)
			if move.Current {
				s.rounded(face, s.em/4, s.theme.Raised)
			}
			if move.Fault != "" && move.Fault != challenge.Inaccuracy {
				look = look.in(s.theme.Bad)
			}
			s.label(padded(face, s.em/4), move.Text, look)
			if play.End != nil {
				s.hit(face, challenge.Seek(move.Step))
			}
		}
	}
}

// review draws the graph of the player's chances, in which a click goes to that step, or else how far the analysis is.
func (s *screen) review(area image.Rectangle, end *challenge.EndView) {
	points := end.Review.Points
	if len(points) == 0 {
		bar := centred(area, area.Dx(), s.gap)
		s.rounded(bar, s.gap/2, s.theme.Raised)
		s.rounded(takeLeft(&bar, bar.Dx()*end.Review.Percent/100), s.gap/2, s.theme.Accent)
		return
	}
	s.fill(area, s.theme.Raised)
	for i, point := range points {
		strip := image.Rect(area.Min.X+area.Dx()*i/len(points), area.Min.Y, area.Min.X+area.Dx()*(i+1)/len(points), area.Max.Y)
		s.hit(strip, challenge.Seek(point.Step))
		colour := s.theme.Accent
		switch {
		case point.Step == end.Step:
			colour = s.theme.Text
		case point.Fault == challenge.Mistake || point.Fault == challenge.Blunder:
			colour = s.theme.Bad
		}
		s.fill(takeBottom(&strip, max(strip.Dy()*point.Chance/100, s.em/6)), colour)
	}
	level := s.theme.Muted
	level.A /= 2
	s.fill(centred(area, area.Dx(), max(s.em/16, 1)), level)
}
