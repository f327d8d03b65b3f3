package microchess_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
)

var linesSeed = flag.Uint64("lines", 0, "measure how often memorised lines win, starting from this `seed`")

// A line is what a player repeats whatever the computer does. With Black, they restart until the
// computer makes the line's opening move.
type line struct {
	opening string // empty with White
	moves   []string
}

// shortTraps are lines that an engine would not choose.
var shortTraps = map[challenge.GameID][]line{
	microchess.ID: {
		{"", strings.Fields("a1a2 a2b2 b1a2 b2b5 d1c2 b5d5")},
		{"d2d3", strings.Fields("d5d4 a4a3 c5b4 b5c3 c3a4 a4b2")},
	},
	chessgame.ID: {
		{"", strings.Fields("e2e4 f1c4 d1h5 h5f7")},
		{"", strings.Fields("e2e4 d1f3 f1c4 f3f7")},
		{"e2e4", strings.Fields("e7e5 f8c5 d8f6 f6f2")},
	},
}

// A profile plays one tier, with a new seed for each game, and keeps the memory as a host does.
type profile struct {
	t       testing.TB
	def     challenge.Definition
	tier    challenge.TierID
	seed    challenge.Seed
	memory  challenge.Memory
	forgets bool
}

// play asks choose for each of the player's moves. An empty one gives the game up. An opening, if there
// is one, is made for the computer, which is the same as restarting until it comes.
func (p *profile) play(color board.Color, opening string, choose func(*board.Game) string) challenge.Record {
	p.seed++
	info := p.def.Info()
	record := challenge.Record{Format: 2, Ticket: challenge.Ticket{
		Game: info.ID, Version: info.Version, Tier: p.tier, Seed: p.seed, Memory: p.memory,
		Options: challenge.Options{chessgame.ColorOption: color.String()},
	}}
	var err error
	record.Setup, err = p.def.Deal(record.Ticket)
	p.must(err)
	game, err := p.def.Start(record.Setup)
	p.must(err)
	variant, err := board.ParseVariant(string(info.ID))
	p.must(err)
	for shown := board.NewGame(variant.Start()); !game.Outcome().Over(); {
		var action string
		if opening != "" && len(record.Actions) == 0 {
			action = opening
		} else if step, due := game.Next(p.seed.Derive("step", len(record.Actions))); due {
			action, err = step.Think(p.t.Context())
			p.must(err)
		} else if action = choose(shown); action == "" {
			return record
		}
		_, err = game.Apply(action)
		p.must(err)
		if move, err := shown.Position().ParseUCI(action); err == nil {
			p.must(shown.Play(move))
		}
		record.Actions = append(record.Actions, action)
	}
	record.Result, record.Reason = game.Outcome().Result, game.Outcome().Reason
	if learner, ok := challenge.As[challenge.Learner](p.def); ok && !p.forgets {
		p.memory = learner.Learn(record.Setup.NextMemory, record)
	}
	return record
}

func (p *profile) must(err error) {
	if err != nil {
		p.t.Fatal(err)
	}
}

// by chooses the player's moves with an engine.
func (p *profile) by(helper engine.Engine) func(*board.Game) string {
	return func(game *board.Game) string {
		move, err := helper.BestMove(p.t.Context(), engine.Request{Game: game, Seed: uint64(p.seed)})
		p.must(err)
		return move.String()
	}
}

// findLines beats the tier with an engine's help until it has so many different lines.
func (p *profile) findLines(count int) []line {
	helper := engine.New(engine.Level{Depth: 7, Nodes: 10_000, Technique: true}, nil)
	if p.def.Info().ID == microchess.ID {
		helper = engine.New(engine.Level{Depth: 10, Nodes: 10_000, Technique: true}, microchess.Evaluator())
	}
	lines := slices.Clone(shortTraps[p.def.Info().ID])
	for n := 0; len(lines) < count && n < 20*count; n++ {
		color := board.Color(n % 2)
		record := p.play(color, "", p.by(helper))
		var found line
		for ply, action := range record.Actions {
			if board.Color(ply%2) == color {
				found.moves = append(found.moves, action)
			} else if ply == 0 {
				found.opening = action
			}
		}
		same := func(l line) bool { return l.opening == found.opening && slices.Equal(l.moves, found.moves) }
		if record.Result == challenge.Win && !slices.ContainsFunc(lines, same) {
			lines = append(lines, found)
		}
	}
	return lines
}

// repeat plays a line once, passing over its illegal moves.
func (p *profile) repeat(l line) (won bool) {
	color, left := board.White, l.moves
	if l.opening != "" {
		color = board.Black
	}
	record := p.play(color, l.opening, func(game *board.Game) string {
		for len(left) > 0 {
			next := left[0]
			left = left[1:]
			if _, err := game.Position().ParseUCI(next); err == nil {
				return next
			}
		}
		return ""
	})
	return record.Result == challenge.Win
}

// cycle plays the lines in turn, and returns the percentage of its games that each has won.
func (p *profile) cycle(lines []line, rounds int) []float64 {
	wins := make([]float64, len(lines))
	for range rounds {
		for i, l := range lines {
			if p.repeat(l) {
				wins[i]++
			}
		}
	}
	for i := range wins {
		wins[i] *= 100 / float64(rounds)
	}
	return wins
}

// best returns the lines that win most often.
func (p *profile) best(lines []line, count, rounds int) (best []line) {
	rates, order := p.cycle(lines, rounds), make([]int, len(lines))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rates[b], rates[a]) })
	for _, i := range order[:min(count, len(order))] {
		best = append(best, lines[i])
	}
	return best
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value / float64(len(values))
	}
	return sum
}

func mostAllowed(tier challenge.TierID) float64 {
	if tier == challenge.Novice || tier == challenge.Apprentice {
		return 5
	}
	return 1
}

func TestALineThatHasWonStopsWinning(t *testing.T) {
	for tier, rounds := range map[challenge.TierID]int{challenge.Novice: 100, challenge.Master: 300} {
		elsewhere := &profile{t: t, def: microchess.New(), tier: tier, forgets: true}
		lines := elsewhere.best(elsewhere.findLines(6), 1, 20)
		here := &profile{t: t, def: microchess.New(), tier: tier, seed: 1 << 20}
		without, with := elsewhere.cycle(lines, 100)[0], here.cycle(lines, rounds)[0]
		if most := mostAllowed(tier); without <= most || with > most {
			t.Errorf("%s: %v wins %.1f%% without a memory, and %.1f%% with one", tier, lines, without, with)
		}
	}
}

// The lines are found and chosen in profiles that remember nothing, so each is new to the one that is measured.
func TestMemorisedLines(t *testing.T) {
	if *linesSeed == 0 {
		t.Skip("run with -lines 1")
	}
	for _, game := range []struct {
		def                     challenge.Definition
		lines, screened, rounds int
	}{{microchess.New(), 100, 20, 400}, {chessgame.New(), 16, 20, 150}} {
		for _, tier := range game.def.Info().Tiers {
			t.Run(fmt.Sprint(game.def.Info().ID, "/", tier.ID), func(t *testing.T) {
				fresh := func(purpose string, forgets bool) *profile {
					return &profile{t: t, def: game.def, tier: tier.ID, seed: challenge.Seed(*linesSeed).Derive(purpose, 0), forgets: forgets}
				}
				lines := fresh("find", true).findLines(game.lines)
				twelve := fresh("choose", true).best(lines, 12, game.screened)
				without := fresh("without", true).cycle(twelve[:3], game.rounds)
				with := fresh("with", false).cycle(twelve, game.rounds)
				many := fresh("many", false).cycle(lines, game.screened)
				t.Logf("the best line wins %.1f%% without a memory and %.1f%% with one; %d lines in turn win %.2f%%",
					slices.Max(without), slices.Max(with), len(lines), mean(many))
				if most := mostAllowed(tier.ID); slices.Max(with) > most || mean(many) > most {
					t.Errorf("want at most %v%%; the best line is %v", most, twelve[slices.Index(with, slices.Max(with))])
				}
			})
		}
	}
}

// Each tier of microchess plays the player's side against the one above it, and against itself.
func TestMemorisedLinesLeaveTheStrength(t *testing.T) {
	if *linesSeed == 0 {
		t.Skip("run with -lines 1")
	}
	const games, mostPoints = 600, 6
	tiers := microchess.Tiers()
	for i, tier := range tiers {
		rival := tiers[max(i-1, 0)]
		score := func(forgets bool) (percent float64) {
			p := &profile{t: t, def: microchess.New(), tier: tier.ID, seed: challenge.Seed(*linesSeed).Derive("strength", 0), forgets: forgets}
			for n := 0; !forgets && n < games; n++ { // an equal fills the memory
				p.play(board.Color(n%2), "", p.by(engine.New(tier.Level, microchess.Evaluator())))
			}
			for n := range games {
				result := p.play(board.Color(n%2), "", p.by(engine.New(rival.Level, microchess.Evaluator()))).Result
				percent += map[challenge.Result]float64{challenge.Loss: 100, challenge.Draw: 50}[result] / games
			}
			return percent
		}
		without, with := score(true), score(false)
		if t.Logf("%s scores %.1f%% against %s, and %.1f%% with a memory", tier.ID, without, rival.ID, with); max(with-without, without-with) > mostPoints {
			t.Errorf("want them within %d points", mostPoints)
		}
	}
}
