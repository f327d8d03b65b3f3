package mygame

import (
	"context"
	"image"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

const cellPixels = 64

type Board struct {
	Host    *idle.Host
	Answers chan challenge.Answer // with room for one
	Slide   func(challenge.Motion)
	View    challenge.View // what to draw; its Play is nil outside a game
	seen    challenge.Revision
}

func (b *Board) Click(at image.Point) {
	if play := b.View.Play; play != nil {
		grid, cell := play.Grid, at.Div(cellPixels)
		if at.In(image.Rect(0, 0, grid.Columns*cellPixels, grid.Rows*cellPixels)) {
			b.Host.Handle(challenge.Click(grid.Cells[cell.Y*grid.Columns+cell.X].ID))
		}
	}
}

func (b *Board) Frame(ctx context.Context, elapsed time.Duration) {
	if job, ok := b.Host.Job(); ok {
		go func() { b.Answers <- job.Run(ctx) }()
	}
	select {
	case answer := <-b.Answers:
		b.Host.Answer(answer) // a stale one is ignored
	default:
	}
	for _, event := range b.Host.Advance(elapsed) {
		for _, motion := range event.Motions { // the castling rook and a captured piece too
			b.Slide(motion)
		}
	}
	if revision := b.Host.Revision(); revision != b.seen {
		b.View, _ = b.Host.View()
		b.seen = revision
	}
}
