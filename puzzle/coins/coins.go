// Package coins is a one-minute minigame that needs only the moves of chess. A piece or two gather every coin,
// among walls and guarded squares, within a number of moves.
//
// List [New] or [Daily] among a host's games. Each board is dealt from the ticket's seed, and a solver proves
// that it can be won and belongs to its tier.
package coins

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/internal/solo"
)

// The IDs of [New] and [Daily].
const (
	ID      challenge.GameID = "coins"
	DailyID challenge.GameID = "daily-coins"
)

// New returns the game, with the four usual tiers.
func New() challenge.Definition { return &kind }

// Daily returns the board of the day, which is the same for everyone. Only the first game on today's date pays.
func Daily() challenge.Definition { return kind.Daily(DailyID, "Daily Coins") }

// Any change to the tiers or their plans changes the deals, and needs a new version.
var kind = solo.Kind{
	Task:     solo.TakeCoins,
	EasyHelp: challenge.Help{Hints: 1, Undos: 1},
	About: challenge.Info{
		ID: ID, Version: "1", Name: "Coins", Title: "Coins", Icon: "♝", Accent: challenge.Warm, Weight: 10,
		Story: challenge.Story{
			Discovery:   "A merchant's purse bursts over the flagstones.",
			Description: "Gather every coin before your moves run out. You need not know chess: each piece shows you how it moves.",
			Win:         challenge.Ending{Title: "ALL GATHERED!", Text: "The merchant counts them twice, and smiles.", Log: "You gathered every coin for the merchant."},
			Loss:        challenge.Ending{Title: "DEAD END", Text: "The magpies get the rest.", Log: "Some of the merchant's coins got away."},
			Forfeit:     challenge.Ending{Title: "FORFEIT", Text: "You gave up", Log: "You leave the coins to the magpies."},
		},
	},
	Tiers: [...]solo.Tier{
		{
			ID: challenge.Novice, Detail: "Three coins, and a move to spare", Shortest: 4, Spare: 1,
			Sketch:  plan{size: 5, walls: 3, coins: 3, moves: 5, pieces: [][]board.Kind{{board.Rook, board.Bishop, board.Queen}}}.sketch,
			Hardest: solo.Odds{Greedy: 15 * solo.Percent}, Easiest: solo.Odds{Random: 10 * solo.Percent, Greedy: 100 * solo.Percent},
			Reserve: solo.Deal{Diagram: "$$.../$*.Q./...*./...../...*.", Moves: 5},
		},
		{
			ID: challenge.Apprentice, Detail: "Four coins and a guard", Shortest: 6,
			Sketch:  plan{size: 5, walls: 3, guards: 1, coins: 4, moves: 7, pieces: [][]board.Kind{{board.Rook, board.Bishop, board.Knight}}}.sketch,
			Hardest: solo.Odds{Greedy: 3 * solo.Percent}, Easiest: solo.Odds{Random: 3 * solo.Percent, Greedy: 30 * solo.Percent},
			Reserve: solo.Deal{Diagram: "...../p**../...$$/.N*../..$$.", Moves: 6},
		},
		{
			ID: challenge.Journeyman, Detail: "Five coins and two guards", Shortest: 8,
			Sketch:  plan{size: 6, walls: 5, guards: 2, coins: 5, moves: 9, pieces: [][]board.Kind{{board.Rook, board.Queen, board.Knight}}}.sketch,
			Easiest: solo.Odds{Random: solo.Percent, Greedy: 3 * solo.Percent},
			Reserve: solo.Deal{Diagram: ".*$.$./.p..../*..$p*/*...$./..N.../$...*.", Moves: 8},
		},
		{
			ID: challenge.Master, Detail: "Two pieces, and no easy way", Shortest: 9,
			Sketch:  plan{size: 6, walls: 8, guards: 2, coins: 7, moves: 9, pieces: [][]board.Kind{{board.Knight}, {board.Rook, board.Bishop}}}.sketch,
			Easiest: solo.Odds{Random: solo.Percent / 10, Greedy: 2 * solo.Percent},
			Reserve: solo.Deal{Diagram: "**.N../$p*$../..$..*/.p$.../*R*$../*$.*.$", Moves: 9},
		},
	},
}
