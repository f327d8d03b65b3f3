package match

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

// ratedEntrant plays as people of the rating do.
func ratedEntrant(name string, rating human.Rating, settings []uci.Setting) (_ Entrant, err error) {
	entrant, config := Entrant{Name: name}, human.Config{Rating: rating}
	for _, setting := range settings {
		switch strings.ToLower(setting.Name) {
		case "attack":
			config.Style.Attack, err = leaning(setting)
		case "trades":
			config.Style.Trades, err = leaning(setting)
		case "opening":
			config.Style.Opening = setting.Value
		case "model":
			entrant.File = setting.Value
			config.Model, err = readModel(setting.Value)
		default:
			err = fmt.Errorf("a rated player takes attack, trades, opening and model, not %q", setting.Name)
		}
		if err != nil {
			return Entrant{}, err
		}
	}
	player, err := human.New(config)
	entrant.NewPlayer = func(context.Context) (Player, error) { return tierPlayer{player}, nil }
	return entrant, err
}

func leaning(setting uci.Setting) (human.Leaning, error) {
	n, err := setting.Int(int(-human.MaxLeaning), int(human.MaxLeaning))
	return human.Leaning(n), err
}

func readModel(name string) (*human.Model, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	model, err := human.ReadModel(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return model, nil
}
