package engine

import "github.com/intermezzo/intermezzo/chessgame/board"

const DefaultNodes = defaultNodes

// WithPawnTheory lets a test's defender put up the best resistance.
var WithPawnTheory Evaluator = pawnEndingEvaluator{DefaultEvaluator(board.Chess)}
