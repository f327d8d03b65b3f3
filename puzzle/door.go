package puzzle

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// DoorID names the game of [Door].
const DoorID challenge.GameID = "door"

// The options of a ticket for a [Door]. It takes a position of the host's own in [chessgame.FENOption],
// or else chooses from its pack by theme, rating or both.
const (
	// solutionOption is the line for the host's position, as in "Nc7+ Kd7 Nxa8". The solver must find
	// all their moves in it. Without it, the solution is worked out.
	solutionOption challenge.OptionID = "solution"
	// themeOption is a [Theme], such as "fork".
	themeOption challenge.OptionID = "theme"
	// ratingOption is the rating that the puzzle should be near.
	ratingOption challenge.OptionID = "rating"
	// attemptsOption is how often the player may try: once unless set.
	attemptsOption challenge.OptionID = "attempts"
)

// Door returns one puzzle that guards something, such as a locked door. The ticket's options say which
// puzzle. It never shows its answer, and has no achievement and no reward but the ticket's stakes.
func Door(modifiers ...Modifier) challenge.Definition { return door{define(modifiers)} }

type door struct{ *definition }

// doorRules sets the door's version apart from a run's.
const doorRules = "-door2"

func (d door) Info() challenge.Info {
	info := d.singleInfo(DoorID, "Chess Lock", challenge.Tier{ID: "lock", Label: "Locked"})
	info.Version += doorRules
	info.Unassisted = true // an undo would be one more attempt
	info.Story = challenge.Story{
		Description: "The way is barred until you find the right move.",
		Win:         challenge.Ending{Title: "OPEN!", Log: "The lock springs open."},
		Loss:        challenge.Ending{Title: "STILL LOCKED", Log: "The lock holds."},
	}
	return info
}

func (d door) Deal(ticket challenge.Ticket) (setup challenge.Setup, err error) {
	const mostAttempts = 99
	options := ticket.Options
	data, err := newSetupData(options, chessgame.FENOption, solutionOption, themeOption, ratingOption, attemptsOption)
	if err != nil {
		return setup, err
	}
	if data.Attempts, err = number(options, attemptsOption, mostAttempts); err != nil {
		return setup, err
	}
	var p Puzzle
	isEarly := d.isSecondRelease(ticket.Version)
	switch _, own := options[chessgame.FENOption]; {
	case own && options[themeOption]+options[ratingOption] != "", !own && options[solutionOption] != "":
		err = fmt.Errorf("%w: give a position, perhaps with its solution, or else a theme and a rating", challenge.ErrBadOption)
	case own:
		p, err = ownPuzzle(options[chessgame.FENOption], options[solutionOption])
		if written := strings.Fields(options[solutionOption]); err == nil && len(written) > 0 && !isEarly {
			err = checkSolution(p, written)
		}
		if err != nil {
			err = fmt.Errorf("%w: %w", challenge.ErrBadOption, err)
		}
	default:
		p, err = d.choose(ticket)
	}
	if err != nil {
		return setup, err
	}
	data.Puzzles, data.Target, data.Single, data.Attempts = []Puzzle{p}, 1, true, max(data.Attempts, 1)
	setup = challenge.Setup{Tier: ticket.Tier, Practice: d.PracticeOnly}
	if isEarly {
		setup.Version = ticket.Version
	}
	setup.Data, err = json.Marshal(data)
	return setup, err
}

// number reads an option from 1 to most, or gives 0 if it is absent.
func number(options challenge.Options, id challenge.OptionID, most int) (int, error) {
	text, given := options[id]
	n, err := strconv.Atoi(text)
	if given && (err != nil || n < 1 || n > most) {
		return 0, fmt.Errorf("%w: %s is %.40q, not a number from 1 to %d", challenge.ErrBadOption, id, text, most)
	}
	return n, nil
}

func (d door) choose(ticket challenge.Ticket) (Puzzle, error) {
	rating, err := number(ticket.Options, ratingOption, maxRating)
	if err != nil {
		return Puzzle{}, err
	}
	places, err := allPlaces(d.source)
	if err != nil {
		return Puzzle{}, err
	}
	lacking, seed := "at all", ticket.Seed.Derive("door", 0)
	if theme := Theme(ticket.Options[themeOption]); theme != "" {
		places, lacking = slices.DeleteFunc(places, func(at place) bool { return !at.hasTheme(theme) }), fmt.Sprintf("with the theme %.40q", theme)
	}
	if rating != 0 && len(places) > 0 {
		places, lacking = nearest(places, challenge.Rating(rating), choiceNearRating, seed), "with a rating"
	}
	if len(places) == 0 {
		return Puzzle{}, fmt.Errorf("%w: the pack has %w %s", challenge.ErrBadOption, ErrNoPuzzles, lacking)
	}
	p, err := places[seed.Rand().IntN(len(places))].read()
	return p, cmp.Or(err, p.Validate())
}

// ownPuzzle makes a puzzle of the host's position, or says why it has no solution.
func ownPuzzle(fen, solution string) (p Puzzle, err error) {
	if p.Position, err = parseFEN(fen); err != nil {
		return p, err
	}
	if !p.Position.HasLegalMove() {
		return p, bad("the position has no solution: %s has no legal move", p.Position.Turn())
	}
	var mates bool
	if solution != "" {
		p.Solution, _, err = parseLine(p.Position, strings.Fields(solution))
	} else if p.Solution, mates = engine.ProveMate(p.Position, p.Position.Turn(), engine.MaxProofMoves); !mates {
		p.Solution, err = onlyWinningMove(p.Position)
	}
	if err == nil {
		err = p.classify(unrated)
	}
	if err != nil {
		return p, err
	}
	if p.ID = "own"; p.Goal == BestMove {
		p.Asks = p.mateMoves()
	}
	return p, p.Prove()
}

// onlyWinningMove finds the one move that wins where no other comes near it.
func onlyWinningMove(position board.Position) ([]board.Move, error) {
	const margin engine.Score = 150
	result, err := engine.NewSearcher(engine.Options{HashMB: 1}).
		Search(context.Background(), board.NewGame(position), engine.Limits{Depth: 8, Nodes: 60_000, MultiPV: 2})
	switch lines := result.Lines; {
	case err != nil:
		return nil, err
	case lines[0].Score < winning:
		return nil, bad("the position has no solution: there is no mate in up to %d, and no move wins clearly", engine.MaxProofMoves)
	case len(lines) > 1 && lines[1].Score > lines[0].Score-margin:
		return nil, bad("the position has no one solution: %s and %s are about as good", position.SAN(lines[0].Moves[0]), position.SAN(lines[1].Moves[0]))
	}
	return []board.Move{result.Best()}, nil
}
