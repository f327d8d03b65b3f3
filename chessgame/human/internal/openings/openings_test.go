package openings

import (
	"slices"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

func TestBlendWeighsTheCountsOfTheNearestBands(t *testing.T) {
	const position, stranger, a, b, c = 77, 78, board.Move(1), board.Move(2), board.Move(3)
	counter := Counter{}
	for range 270 {
		counter.Add(position, a, 900)
		counter.Add(position, b, 1300)
	}
	book, err := Decode(counter.Encode(1000))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		key    board.Key
		rating int
		moves  []board.Move
		want   []int64
	}{
		{position, 600, []board.Move{a, b, c}, []int64{920, 30, 50}},
		{position, 1100, []board.Move{a, b, c}, []int64{470, 480, 50}},
		{position, 2000, []board.Move{a, b, c}, []int64{200, 300, 500}},
		{stranger, 900, []board.Move{a, b, c}, []int64{200, 300, 500}},
		{position, 900, []board.Move{a, c, c + 1}, []int64{200, 300, 500}}, // another position with the same key
	} {
		got := []int64{200, 300, 500}
		if book.Blend(test.key, test.rating, test.moves, got, 1000); !slices.Equal(got, test.want) {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
