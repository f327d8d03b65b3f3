package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// ErrOtherGame means that [Annotate] was given a report on a different game.
var ErrOtherGame = errors.New("the report is about another game")

// An Opening is what [Annotate] calls a game's opening. The zero value names none.
// The function interop.FindOpening looks up both fields.
type Opening struct {
	Code string // "C65"
	Name string // "Ruy Lopez: Berlin Defense"
}

var verdictNAGs = map[Verdict]pgn.NAG{Inaccuracy: pgn.Inaccuracy, Mistake: pgn.Mistake, Blunder: pgn.Blunder}

// Annotate returns a copy of the game with the report in place of its notes. Every move gets its
// evaluation, in the [%eval] form that Lichess and most viewers graph. A faulty move also gets its
// glyph, its reason and the better line. A game that already names its opening keeps that name.
func Annotate(game pgn.Game, report Report, opening Opening) (pgn.Game, error) {
	sameMoves := slices.EqualFunc(report.Plies, game.Moves, func(ply Ply, move board.Move) bool { return ply.Move == move })
	if !sameMoves || len(report.Plies) > 0 && report.Plies[0].Position != game.Start {
		return pgn.Game{}, ErrOtherGame
	}
	game.SetTag("Annotator", "Intermezzo")
	if opening.Name != "" && game.Tag("Opening") == "" {
		if opening.Code != "" && game.Tag("ECO") == "" {
			game.SetTag("ECO", opening.Code)
		}
		game.SetTag("Opening", opening.Name)
	}
	game.Notes = map[int]pgn.Note{}
	for i, ply := range report.Plies {
		game.Notes[i] = ply.note()
	}
	return game, nil
}

func (p Ply) note() pgn.Note {
	var comment []string
	if _, moves, mates := p.After.Mate(); !mates || moves > 0 { // a checkmate needs no evaluation
		comment = append(comment, "[%eval "+strings.TrimPrefix(p.After.String(), "+")+"]")
	}
	if len(p.Better) > 0 {
		comment = append(comment, fmt.Sprintf("%s. %s was better.", p.Judgement(), p.Position.SAN(p.Better[0])))
	}
	return pgn.Note{NAG: verdictNAGs[p.Verdict], Comment: strings.Join(comment, " "), Variation: p.Better}
}
