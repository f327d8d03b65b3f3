// Package human plays chess as people of a given rating do.
package human

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/feature"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/modelfile"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
	"github.com/intermezzo/intermezzo/chessgame/human/internal/openings"
)

// A Rating is a player's strength on the scale of rapid games on Lichess.
type Rating int

// The range of a [Player]'s ratings.
const (
	MinRating Rating = 100
	MaxRating Rating = 2200
)

// MinFittedRating is the lowest rating that a model tells apart. Too few people play below it.
const MinFittedRating Rating = 600

// ErrBadModel is wrapped by the error for a file that is damaged or is no model.
var ErrBadModel = errors.New("bad model")

// A Model predicts the moves of people. It never changes, and is safe for concurrent use.
// Get one from [Builtin] or [ReadModel].
type Model struct {
	network  *network.Network
	openings *openings.Book
	checksum uint32
}

// A Prediction says how likely a person is to play a move.
type Prediction struct {
	Move   board.Move
	Chance int32 // in parts per million
}

// Builtin returns the model that comes with the library, which was learnt from games on Lichess.
func Builtin() *Model {
	modelfile.Builtin.Contents() // any wait must come before the lock
	return builtin()
}

var builtin = sync.OnceValue(func() *Model {
	model, err := decodeModel([]byte(modelfile.Builtin.Contents()))
	if err != nil {
		panic("the built-in model: " + err.Error()) // a test reads it
	}
	return model
})

// ReadModel reads a file that "intermezzo train" wrote. Unless r itself fails, an error wraps
// [ErrBadModel] and names the cause.
func ReadModel(r io.Reader) (*Model, error) {
	file, err := io.ReadAll(io.LimitReader(r, modelfile.MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("reading a model: %w", err)
	}
	model, err := decodeModel(file)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadModel, err)
	}
	return model, nil
}

func decodeModel(file []byte) (*Model, error) {
	contents, err := modelfile.Decode(file)
	if err != nil {
		return nil, err
	}
	book, err := openings.Decode(contents.Openings)
	if err != nil {
		return nil, err
	}
	return &Model{network: network.New(contents.Weights), openings: book, checksum: contents.Checksum}, nil
}

// Version returns a short hash of the model's weights and openings.
func (m *Model) Version() string { return fmt.Sprintf("%08x", m.checksum) }

// Predict returns every legal move with the chance that a person of that rating plays it,
// likeliest first. Each chance is at least 1, they add up to a million, and they are the same on
// every platform. The last few moves of the game count as well as its position.
//
// A rating counts as at least [MinFittedRating] and at most [MaxRating]. The result is empty if there is no legal
// move, or if the game is not standard chess.
func (m *Model) Predict(game *board.Game, rating Rating) []Prediction {
	if p := game.Position(); !p.Variant().Orthodox() || !p.HasLegalMove() {
		return nil
	}
	var history feature.History
	history.Reset(game.Start())
	for _, move := range game.Moves() {
		history.Play(move)
	}
	var facts feature.Facts
	facts.Extract(&history, feature.Slow)
	rating = min(max(rating, MinFittedRating), MaxRating)
	chances := m.network.Chances(&facts, int(rating))
	m.openings.Blend(history.Position().Key(), int(rating), facts.Moves, chances, network.Certain)

	// Some room is kept so that no move is impossible. What rounding leaves over goes to the likeliest.
	predictions, left := make([]Prediction, len(chances)), int32(network.Certain)
	for i, chance := range chances {
		predictions[i] = Prediction{Move: facts.Moves[i], Chance: 1 + int32(chance*int64(network.Certain-len(chances))/network.Certain)}
		left -= predictions[i].Chance
	}
	slices.SortFunc(predictions, func(a, b Prediction) int { return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Move, b.Move)) })
	predictions[0].Chance += left
	return predictions
}
