package human_test

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/human/train"
)

// gamesAt returns all the outside games in which a side had the rating. Openings are compared with
// the training games too, since the held-out ones are too few to show a trap's worth.
func gamesAt(t *testing.T, rating human.Rating, side board.Color) []train.Game {
	t.Helper()
	return slices.DeleteFunc(slices.Clone(allGames(t)), func(g train.Game) bool { return !near(g.Ratings[side], rating) })
}

// variety describes the first two moves of each side in some games.
func variety(openings [][4]board.Move) (kingsOrQueensPawn float64, different int) {
	seen := map[[4]board.Move]bool{}
	for _, opening := range openings {
		if first := opening[0].String(); first == "e2e4" || first == "d2d4" {
			kingsOrQueensPawn += 100 / float64(len(openings))
		}
		seen[opening] = true
	}
	return kingsOrQueensPawn, len(seen)
}

func ownOpenings(rating human.Rating, games int) (openings [][4]board.Move) {
	for seed := range uint64(games) {
		game := gameAfter("", "")
		for len(game.Moves()) < 4 {
			play(game, moveOf(newPlayer(rating), game, seed))
		}
		openings = append(openings, [4]board.Move(game.Moves()))
	}
	return openings
}

func TestOpeningsAreUsualAndVaried(t *testing.T) {
	for _, rating := range tierRatings {
		if usual, different := variety(ownOpenings(rating, 100)); usual < 75 || usual > 98 || different < 35 {
			t.Errorf("%d opens 1. e4 or 1. d4 in %.0f of 100 games, which begin in %d ways", rating, usual, different)
		}
	}
}

func TestOpeningsBesidePeople(t *testing.T) {
	optIn(t)
	for _, rating := range tierRatings {
		var theirs [][4]board.Move
		for _, game := range gamesAt(t, rating, board.White) {
			if len(game.Moves) >= 4 && len(theirs) < 1000 {
				theirs = append(theirs, [4]board.Move(game.Moves))
			}
		}
		theirUsual, theirWays := variety(theirs)
		usual, ways := variety(ownOpenings(rating, len(theirs)))
		t.Logf("%d, %d games: 1. e4 or 1. d4 in %.0f%% (people %.0f%%), %d beginnings (people %d)", rating, len(theirs), usual, theirUsual, ways, theirWays)
		if math.Abs(usual-theirUsual) > 5 {
			t.Error("the first moves differ from people's")
		}
	}
}

// A branch is a way that a game may have gone, with its chance.
type branch struct {
	game   *board.Game
	chance float64
}

// follow plays a move in each branch where it is legal, and then every reply of the player. It
// returns the chance that the move mates, and the branches that go on. Those below one in ten
// thousand are dropped.
func follow(t *testing.T, player *human.Player, branches []branch, m board.Move) (mates float64, next []branch) {
	t.Helper()
	for _, b := range branches {
		game := b.game.Clone()
		switch {
		case game.Play(m) != nil:
		case game.Status() == board.Checkmate:
			mates += b.chance
		case game.Status() == board.Ongoing:
			for reply, odds := range player.Odds(t.Context(), game)(player.Settings()) {
				if after := game.Clone(); b.chance*odds >= 1e-4 && after.Play(reply) == nil {
					next = append(next, branch{after, b.chance * odds})
				}
			}
		}
	}
	return mates, next
}

// A blindLine is White's moves, played whatever Black does.
type blindLine string

func lineOf(moves []board.Move) blindLine {
	var own []string
	for ply := 0; ply < len(moves); ply += 2 {
		own = append(own, moves[ply].String())
	}
	return blindLine(strings.Join(own, " "))
}

// against returns the percentage of games in which the line mates the player.
func (line blindLine) against(t *testing.T, player *human.Player) (total float64) {
	t.Helper()
	branches := []branch{{gameAfter("", ""), 100}}
	for text := range strings.FieldsSeq(string(line)) {
		square := func(name string) board.Square { return board.SquareAt(int(name[0]-'a'), int(name[1]-'1')) }
		var mates float64
		branches = slices.DeleteFunc(branches, func(b branch) bool { return b.chance < 0.01 })
		mates, branches = follow(t, player, branches, board.NewMove(square(text), square(text[2:]), board.NoKind))
		total += mates
	}
	return total
}

// TestBlindLines tries every line of up to six moves with which White mated in people's games.
func TestBlindLines(t *testing.T) {
	optIn(t)
	mated := map[blindLine]int{}
	for _, game := range allGames(t) {
		if plies := len(game.Moves); plies <= 11 && plies%2 == 1 && (turn{&game, plies}).game().Status() == board.Checkmate {
			mated[lineOf(game.Moves)]++
		}
	}
	lines := slices.SortedFunc(maps.Keys(mated), func(a, b blindLine) int { return cmp.Or(mated[b]-mated[a], cmp.Compare(a, b)) })
	lines = lines[:min(len(lines), 25)]
	for _, rating := range tierRatings {
		pays := map[blindLine]float64{}
		for _, line := range lines {
			pays[line] = line.against(t, newPlayer(rating))
		}
		best := slices.MaxFunc(lines, func(a, b blindLine) int { return cmp.Compare(pays[a], pays[b]) })
		t.Logf("%d: the best of %d lines, %s, mates in %.1f%% of games", rating, len(lines), best, pays[best])
	}
}

// TestScholarsMate takes every early position of people's games in which White's queen threatened
// mate on f7, and compares how often the person and the player allow it.
func TestScholarsMate(t *testing.T) {
	optIn(t)
	matesOnF7 := func(p board.Position) bool {
		m, err := p.ParseMove("Qxf7")
		return err == nil && board.NewGame(must(p.Play(m))).Status() == board.Checkmate
	}
	for _, rating := range tierRatings {
		player := newPlayer(rating)
		var threats, theirs, ours float64
		for _, source := range gamesAt(t, rating, board.Black) {
			for ply := 5; ply < min(len(source.Moves), 12); ply += 2 {
				game := turn{&source, ply}.game()
				p, passed := game.Position(), board.Position{}
				if p.InCheck() {
					continue
				}
				if p.PassUnchecked(&passed); !matesOnF7(passed) {
					continue
				}
				if threats++; matesOnF7(must(p.Play(source.Moves[ply]))) {
					theirs++
				}
				for m, odds := range player.Odds(t.Context(), game)(player.Settings()) {
					if odds > 0 && matesOnF7(must(p.Play(m))) {
						ours += odds
					}
				}
			}
		}
		if t.Logf("%d: of %.0f threats people overlook %.1f%% and the player %.1f%%", rating, threats, 100*theirs/threats, 100*ours/threats); ours > theirs {
			t.Error("the trap pays more than against people")
		}
	}
}

func TestScholarsMateSeldomPays(t *testing.T) {
	for rating, most := range map[human.Rating]float64{800: 8, 1550: 0.5} {
		if pays := blindLine("e2e4 f1c4 d1h5 h5f7").against(t, newPlayer(rating)); pays > most {
			t.Errorf("it mates %d in %.1f%% of games", rating, pays)
		}
	}
}
