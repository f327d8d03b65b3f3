package match

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

const (
	fullStrength = "full"
	fullNodes    = 100_000 // unless a limit is given
)

// ParseEntrant reads "NAME,KEY=VALUE,…", where NAME is one of the variant's tiers, "full" or a UCI program.
func ParseEntrant(text string, variant uci.Variant) (Entrant, error) {
	name, settings, err := split(text)
	if err != nil {
		return Entrant{}, err
	}
	entrant := Entrant{Name: text}
	for _, tier := range variant.Tiers {
		if strings.EqualFold(tier.Name, name) {
			level, err := adjust(tier.Level, settings)
			entrant.Seat = func(context.Context) (Player, error) { return tierPlayer{engine.New(level, variant.Evaluator)}, nil }
			return entrant, err
		}
	}
	config, err := ParseProgram(text)
	if err != nil {
		return Entrant{}, err
	}
	if !strings.EqualFold(name, fullStrength) {
		entrant.Seat = func(ctx context.Context) (Player, error) { return uci.Start(ctx, config) }
		return entrant, nil
	}
	if len(config.Settings) > 0 || config.MoveTime > 0 {
		return Entrant{}, fmt.Errorf("%s takes only depth and nodes", fullStrength)
	}
	limits := engine.Limits{Depth: config.Depth, Nodes: config.Nodes}
	if limits.Depth == 0 {
		limits.Nodes = cmp.Or(limits.Nodes, fullNodes)
	}
	entrant.Seat = func(context.Context) (Player, error) {
		return fullPlayer{engine.NewSearcher(engine.Options{Evaluator: variant.Evaluator}), limits}, nil
	}
	return entrant, nil
}

// ParseProgram reads "PROGRAM,KEY=VALUE,…". The keys depth, nodes, movetime and timeout (the last
// two in milliseconds) limit each search, and any other is one of the program's options.
func ParseProgram(text string) (uci.Config, error) {
	name, settings, err := split(text)
	config := uci.Config{Command: name}
	for _, setting := range settings {
		var n int
		switch strings.ToLower(setting.Name) {
		case "depth":
			config.Depth, err = number(setting, 1, math.MaxInt32)
		case "nodes":
			n, err = number(setting, 1, math.MaxInt32)
			config.Nodes = uint64(n)
		case "movetime":
			n, err = number(setting, 1, math.MaxInt32)
			config.MoveTime = time.Duration(n) * time.Millisecond
		case "timeout":
			n, err = number(setting, 1, math.MaxInt32)
			config.Timeout = time.Duration(n) * time.Millisecond
		default:
			config.Settings = append(config.Settings, setting)
		}
		if err != nil {
			break
		}
	}
	return config, err
}

func adjust(level engine.Level, settings []uci.Setting) (_ engine.Level, err error) {
	for _, setting := range settings {
		var n int
		switch strings.ToLower(setting.Name) {
		case "depth":
			level.Depth, err = number(setting, 1, engine.MaxDepth)
		case "nodes":
			n, err = number(setting, 1, math.MaxInt32)
			level.Nodes = uint64(n)
		case "sloppiness":
			n, err = number(setting, 0, int(engine.MaxSloppiness))
			level.Sloppiness = engine.Sloppiness(n)
		case "carelessness":
			n, err = number(setting, 0, 100)
			level.Carelessness = engine.Percent(n)
		default:
			err = fmt.Errorf("a tier takes depth, nodes, sloppiness and carelessness, not %q", setting.Name)
		}
		if err != nil {
			break
		}
	}
	return level, err
}

func split(text string) (name string, settings []uci.Setting, err error) {
	parts := strings.Split(text, ",")
	for _, part := range parts[1:] {
		key, value, ok := strings.Cut(part, "=")
		if !ok {
			return "", nil, fmt.Errorf("%q is not KEY=VALUE", part)
		}
		settings = append(settings, uci.Setting{Name: strings.TrimSpace(key), Value: strings.TrimSpace(value)})
	}
	return parts[0], settings, nil
}

func number(setting uci.Setting, least, most int) (int, error) {
	n, err := strconv.Atoi(setting.Value)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is %q, not a number from %d to %d", setting.Name, setting.Value, least, most)
	}
	return n, nil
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
