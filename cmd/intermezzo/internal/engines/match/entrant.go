package match

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

const (
	fullStrength = "full"
	fullNodes    = 100_000 // unless a limit is given
)

// ParseEntrant reads "NAME,KEY=VALUE,…", where NAME is a rating, one of the board's tiers, "full" or
// a UCI program.
func ParseEntrant(text string, played board.Variant, variant uci.Variant) (Entrant, error) {
	name, settings, err := uci.SplitSettings(text)
	if err != nil {
		return Entrant{}, err
	}
	if rating, err := strconv.Atoi(name); err == nil {
		if !played.Orthodox() {
			return Entrant{}, fmt.Errorf("%v has tiers, but no ratings", played)
		}
		return ratedEntrant(text, human.Rating(rating), settings)
	}
	entrant := Entrant{Name: text}
	for _, tier := range variant.Tiers {
		if !strings.EqualFold(tier.Name, name) {
			continue
		}
		if rating, rated := variant.Ratings[tier.Name]; rated && !slices.ContainsFunc(settings, adjustsLevel) {
			return ratedEntrant(text, rating, settings)
		}
		level, err := adjust(tier.Level, settings)
		entrant.NewPlayer = func(context.Context) (Player, error) { return tierPlayer{engine.New(level, variant.Evaluator)}, nil }
		return entrant, err
	}
	config, err := uci.ParseConfig(text)
	if err != nil {
		return Entrant{}, err
	}
	if !strings.EqualFold(name, fullStrength) {
		entrant.File, _ = uci.LookPath(config.Command) // starting it reports a missing program
		entrant.NewPlayer = func(ctx context.Context) (Player, error) { return uci.Start(ctx, config) }
		return entrant, nil
	}
	if len(config.Settings) > 0 || config.MoveTime > 0 {
		return Entrant{}, fmt.Errorf("%s takes only depth and nodes", fullStrength)
	}
	limits := engine.Limits{Depth: config.Depth, Nodes: config.Nodes}
	if limits.Depth == 0 {
		limits.Nodes = cmp.Or(limits.Nodes, fullNodes)
	}
	entrant.NewPlayer = func(context.Context) (Player, error) {
		return fullPlayer{engine.NewSearcher(engine.Options{Evaluator: variant.Evaluator}), limits}, nil
	}
	return entrant, nil
}

func adjustsLevel(setting uci.Setting) bool {
	return slices.Contains([]string{"depth", "nodes", "sloppiness", "carelessness"}, strings.ToLower(setting.Name))
}

func adjust(level engine.Level, settings []uci.Setting) (_ engine.Level, err error) {
	for _, setting := range settings {
		var n int
		switch strings.ToLower(setting.Name) {
		case "depth":
			level.Depth, err = setting.Int(1, engine.MaxDepth)
		case "nodes":
			n, err = setting.Int(1, math.MaxInt32)
			level.Nodes = uint64(n)
		case "sloppiness":
			n, err = setting.Int(0, int(engine.MaxSloppiness))
			level.Sloppiness = engine.Sloppiness(n)
		case "carelessness":
			n, err = setting.Int(0, 100)
			level.Carelessness = engine.Percent(n)
		default:
			err = fmt.Errorf("a tier that is a search takes depth, nodes, sloppiness and carelessness, not %q", setting.Name)
		}
		if err != nil {
			break
		}
	}
	return level, err
}

type tierPlayer struct{ engine.Engine }

func (tierPlayer) NewGame(context.Context) error { return nil }
func (tierPlayer) Close()                        {}

type fullPlayer struct {
	searcher *engine.Searcher
	limits   engine.Limits
}

func (p fullPlayer) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	result, err := p.searcher.Search(ctx, req.Game, p.limits)
	return result.Best(), err
}

func (p fullPlayer) NewGame(ctx context.Context) error {
	p.searcher.Clear()
	return ctx.Err()
}

func (fullPlayer) Close() {}
