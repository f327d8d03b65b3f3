package main

import (
	"slices"
	"strconv"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
)

const gold challenge.Currency = "gold"

// noughts is the Definition: noughts and crosses against an innkeeper.
type noughts struct{}

func (noughts) Info() challenge.Info {
	return challenge.Info{
		ID: "noughts", Version: "1", Name: "Noughts", Title: "Noughts and Crosses", Icon: "#", Accent: challenge.Warm, Weight: 1,
		Tiers: []challenge.Tier{
			{ID: "tipsy", Label: "Tipsy", Detail: "Plays anywhere", Win: challenge.Reward{gold: 10}},
			{ID: "sober", Label: "Sober", Detail: "Sees two in a row", Win: challenge.Reward{gold: 50}, Draw: challenge.Reward{gold: 5}},
		},
		Story: challenge.Story{
			Discovery:   "The innkeeper scratches a grid into the table.",
			Description: "Three in a row, and the innkeeper pays.",
			Win:         challenge.Ending{Title: "THREE IN A ROW!", Log: "The innkeeper counts out your coins."},
		},
	}
}

// Deal has no chance to settle: every game begins empty.
func (noughts) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	return challenge.Setup{Tier: ticket.Tier}, nil
}

func (noughts) Start(setup challenge.Setup) (challenge.Game, error) {
	return &table{sober: setup.Tier == "sober"}, nil
}

var (
	cross  = challenge.Piece{Name: "cross", Side: challenge.White, Symbol: "X", Letter: "X"}
	nought = challenge.Piece{Name: "nought", Side: challenge.Black, Symbol: "O", Letter: "O"}
	rows   = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}
)

type grid [9]challenge.Piece

func (g grid) won(piece challenge.Piece) bool {
	return slices.ContainsFunc(rows, func(row [3]int) bool { return g[row[0]] == piece && g[row[1]] == piece && g[row[2]] == piece })
}

func (g grid) with(cell int, piece challenge.Piece) grid {
	g[cell] = piece
	return g
}

func (g grid) free() (cells []int) {
	for cell, piece := range g {
		if piece == (challenge.Piece{}) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// name is both a cell's ID and the action that fills it: "1" to "9".
func name(cell int) string { return strconv.Itoa(cell + 1) }

// table is the Game. The player has the crosses, and begins.
type table struct {
	grid
	sober      bool
	translator challenge.Translator
}

// SetTranslator makes the game challenge.Translatable. A game with one language can leave it out,
// and use plain strings for its messages.
func (t *table) SetTranslator(translator challenge.Translator) { t.translator = translator }

// about fills in a message about a cell. A translator chooses the words by the piece's name.
func (t *table) about(cell int, message challenge.Message) challenge.Message {
	return message.With("cell", challenge.Plain(name(cell))).With("piece", challenge.Plain(t.grid[cell].Name))
}

func (t *table) playersTurn() bool { return len(t.free())%2 == 1 && !t.Outcome().Over() }

func (t *table) Actions() (actions []challenge.Action) {
	for _, cell := range t.free() {
		if t.playersTurn() {
			actions = append(actions, challenge.Action{Text: name(cell), To: challenge.CellID(name(cell))})
		}
	}
	return actions
}

func (t *table) Apply(action string) ([]challenge.Event, error) {
	free := t.free()
	i := slices.IndexFunc(free, func(cell int) bool { return name(cell) == action })
	if i < 0 || t.Outcome().Over() {
		return nil, challenge.Message{ID: "noughts.taken", Text: "{cell} is no free cell"}.
			With("cell", challenge.Plain(action)).Err(challenge.ErrIllegalAction)
	}
	piece, by := nought, challenge.Opponent
	if t.playersTurn() {
		piece, by = cross, challenge.Player
	}
	t.grid[free[i]] = piece
	placed := t.about(free[i], challenge.Message{ID: "noughts.placed", Text: "A {piece, select, cross {cross} other {nought}} on {cell}"})
	return []challenge.Event{challenge.Event{Kind: challenge.Moved, By: by, Action: action}.Saying(placed, t.translator)}, nil
}

// Next is the innkeeper, who when sober completes a row, or else blocks one. That is so quick
// that it needs no Think of its own.
func (t *table) Next(seed challenge.Seed) (challenge.Step, bool) {
	if t.playersTurn() || t.Outcome().Over() {
		return challenge.Step{}, false
	}
	free := t.free()
	choice := free[seed.Rand().IntN(len(free))]
	for _, piece := range []challenge.Piece{cross, nought} {
		if i := slices.IndexFunc(free, func(cell int) bool { return t.with(cell, piece).won(piece) }); t.sober && i >= 0 {
			choice = free[i]
		}
	}
	return challenge.Pause(600*time.Millisecond, name(choice)), true
}

func (t *table) Scene() challenge.Scene {
	status := challenge.Message{ID: "noughts.thinking", Text: "The innkeeper ponders"}
	if t.playersTurn() {
		status = challenge.Message{ID: "noughts.your-turn", Text: "Place your cross"}
	} else if t.Outcome().Over() {
		status = challenge.Message{ID: "noughts.over", Text: "Game over"}
	}
	scene := challenge.Scene{Grid: challenge.Grid{Columns: 3, Rows: 3}, Focus: "5", Status: status.In(t.translator)}
	label := challenge.Message{ID: "noughts.cell", Text: "{cell} {piece, select, cross {cross} nought {nought} other {empty}}"}
	for cell, piece := range t.grid {
		scene.Grid.Cells = append(scene.Grid.Cells, challenge.Cell{
			ID: challenge.CellID(name(cell)), Label: t.about(cell, label).In(t.translator), Dark: cell%2 == 1, Piece: piece,
		})
	}
	return scene
}

func (t *table) Outcome() challenge.Outcome {
	switch {
	case t.won(cross):
		return challenge.Outcome{Result: challenge.Win, Reason: "three-in-a-row"}
	case t.won(nought):
		return challenge.Outcome{Result: challenge.Loss, Reason: "three-in-a-row"}
	case len(t.free()) == 0:
		return challenge.Outcome{Result: challenge.Draw, Reason: "grid-full"}
	}
	return challenge.Outcome{}
}
