package engine_test

import (
	"errors"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

var (
	tiers = map[string]engine.Level{
		"novice": engine.Novice(), "apprentice": engine.Apprentice(), "journeyman": engine.Journeyman(), "master": engine.Master(),
	}
	upperTiers = map[string]engine.Level{"journeyman": engine.Journeyman(), "master": engine.Master()}
)

// newGame starts from a FEN of either variant and plays the moves.
func newGame(tb testing.TB, fen string, moves ...string) *board.Game {
	tb.Helper()
	variant := board.Chess
	if strings.Count(fen, "/") == 4 {
		variant = board.Microchess
	}
	start, err := board.ParseFEN(variant, fen)
	if err != nil {
		tb.Fatalf("%s: %v", fen, err)
	}
	game := board.NewGame(start)
	for _, text := range moves {
		play(tb, game, parse(tb, game, text))
	}
	return game
}

func parse(tb testing.TB, game *board.Game, text string) board.Move {
	tb.Helper()
	m, err := game.Position().ParseMove(text)
	if err != nil {
		tb.Fatalf("%s: %v", game.Position(), err)
	}
	return m
}

func play(tb testing.TB, game *board.Game, m board.Move) {
	tb.Helper()
	if err := game.Play(m); err != nil {
		tb.Fatalf("%s: %v", game.Position(), err)
	}
}

func after(tb testing.TB, game *board.Game, m board.Move) *board.Game {
	tb.Helper()
	next := game.Clone()
	play(tb, next, m)
	return next
}

func bestMove(tb testing.TB, level engine.Level, game *board.Game, seed uint64) board.Move {
	tb.Helper()
	m, err := engine.New(level, nil).BestMove(tb.Context(), engine.Request{Game: game, Seed: seed})
	if err != nil {
		tb.Fatalf("%s: %v", game.Position(), err)
	}
	return m
}

func search(tb testing.TB, s *engine.Searcher, game *board.Game, limits engine.Limits) engine.Result {
	tb.Helper()
	s.Clear()
	result, err := s.Search(tb.Context(), game, limits)
	if err != nil {
		tb.Fatalf("%s: %v", game.Position(), err)
	}
	return result
}

// selfPlay returns every stage of a game that a level plays against itself.
func selfPlay(tb testing.TB, level engine.Level, v board.Variant, seed uint64) (stages []*board.Game) {
	tb.Helper()
	for game := board.NewGame(v.Start()); game.Status() == board.Ongoing; {
		stages = append(stages, game)
		game = after(tb, game, bestMove(tb, level, game, seed))
	}
	return stages
}

// rounds scales a sampling test: up for the exhaustive run, down for a short one
// and under the race detector.
func rounds(usual int) uint64 {
	switch {
	case os.Getenv("INTERMEZZO_EXHAUSTIVE") != "":
		return uint64(usual * 30)
	case testing.Short(), raceDetectorOn():
		return uint64(usual+2) / 3
	default:
		return uint64(usual)
	}
}

func raceDetectorOn() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func outsideLines(tb testing.TB, name string) []string {
	tb.Helper()
	data, err := os.ReadFile("../../../shared/data/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("the outside data file %s is absent", name)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}

type evaluatorFunc func(*board.Position) engine.Score

func (f evaluatorFunc) Evaluate(p *board.Position) engine.Score { return f(p) }
