// Package solitaire is a one-minute minigame that needs only the moves of chess. Every move captures, and one
// piece must remain.
//
// List [New] or [Daily] among a host's games. Each board is dealt from the ticket's seed, and a solver proves
// that it can be won and belongs to its tier.
package solitaire

import (
	"math/rand/v2"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/internal/solo"
)

// The IDs of [New] and [Daily].
const (
	ID      challenge.GameID = "solitaire"
	DailyID challenge.GameID = "daily-solitaire"
)

// New returns the game, with the four usual tiers.
func New() challenge.Definition { return &kind }

// Daily returns the board of the day, which is the same for everyone. Only the first game on today's date pays.
func Daily() challenge.Definition { return kind.Daily(DailyID, "Daily Solitaire") }

// Any change to the tiers changes the deals, and needs a new version.
var kind = solo.Kind{
	Task:     solo.LeaveOne,
	EasyHelp: challenge.Help{Undos: 1}, // a hint would give away most of so short a game
	About: challenge.Info{
		ID: ID, Version: "1", Name: "Solitaire", Title: "Solitaire", Icon: "♛", Accent: challenge.Cool, Weight: 10,
		Story: challenge.Story{
			Discovery:   "A shepherd sets out a few carved pieces on a flat stone.",
			Description: "Capture with every move, until one piece is left. You need not know chess: each piece shows you how it moves.",
			Win:         challenge.Ending{Title: "ONE LEFT!", Text: "The shepherd nods slowly.", Log: "You left one piece on the shepherd's stone."},
			Loss:        challenge.Ending{Title: "DEAD END", Text: "The shepherd gathers up the strays.", Log: "Too many pieces were left on the shepherd's stone."},
			Forfeit:     challenge.Ending{Title: "FORFEIT", Text: "You gave up", Log: "You leave the shepherd to the pieces."},
		},
	},
	Tiers: [...]solo.Tier{
		tier(challenge.Novice, "Four pieces", 4, 4, 11*solo.Percent, 20*solo.Percent, "..../R.../.P.R/B..."),
		tier(challenge.Apprentice, "Five pieces", 4, 5, 4*solo.Percent, 10*solo.Percent, "..../PB../P..N/.B.."),
		tier(challenge.Journeyman, "Six pieces", 4, 6, 2*solo.Percent, 4*solo.Percent, ".QR./...P/...P/B.B."),
		tier(challenge.Master, "Eight pieces, and few ways", 6, 8, 0, 3*solo.Percent/2, "N....B/..PP../....../PR..../Q...../.B...."),
	},
}

// tier has square boards that random moves win with a chance from least to most.
func tier(id challenge.TierID, detail string, size, pieces int, least, most solo.Chance, reserve string) solo.Tier {
	return solo.Tier{
		ID: id, Detail: detail, Shortest: pieces - 1, Reserve: solo.Deal{Diagram: reserve, Moves: pieces - 1},
		Hardest: solo.Odds{Random: least}, Easiest: solo.Odds{Random: most, Greedy: most},
		Sketch: func(random *rand.Rand) solo.Position { return scatter(random, size, pieces) },
	}
}

// scatter draws pieces from a box. It has no king, since a king is never captured.
func scatter(random *rand.Rand, size, pieces int) solo.Position {
	box := [...]board.Kind{board.Queen, board.Rook, board.Rook, board.Bishop, board.Bishop, board.Knight, board.Knight, board.Pawn, board.Pawn, board.Pawn}
	p := solo.Position{Task: solo.LeaveOne, Files: size, Ranks: size, State: solo.State{MovesLeft: pieces - 1}}
	drawn := random.Perm(len(box))[:pieces]
	slices.Sort(drawn)
	for _, i := range slices.Backward(drawn) { // pawns first, while their ranks have room
		p.Put(board.NewPiece(board.White, box[i]), solo.AnyOf(random, p.Homes(box[i])))
	}
	// With few captures there is nothing to choose or no way to win, and with many nearly anything wins.
	if captures := len(p.Moves()); captures < pieces-2 || captures > pieces {
		p.MovesLeft = 0 // which no tier admits
	}
	return p
}
