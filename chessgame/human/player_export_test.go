package human

import (
	"context"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
)

// Settings are the two numbers of a skill that are fitted.
type Settings struct{ Focus, Haste int }

func (pl *Player) Settings() Settings { return Settings{pl.skill.focus, int(pl.skill.haste)} }

var FacesRunner = facesRunner

// Odds looks at a position once. Its result says for what share of all seeds the player would make
// each move, with any settings. One seed stands for all in the moves left to the finisher.
func (pl *Player) Odds(ctx context.Context, game *board.Game) func(Settings) map[board.Move]float64 {
	p := game.Position()
	finishing, finish := float64(min(pl.skill.resolve(&p), 100))/100, board.NoMove
	if finishing > 0 {
		finish, _ = finisher(finishingNodes).BestMove(ctx, engine.Request{Game: game})
	}
	deeper := float64(pl.skill.foresight%onePly) / onePly
	shares := [2]float64{1 - deeper, deeper}
	var considered [2]options
	for extra, share := range shares {
		if share > 0 {
			considered[extra] = pl.consider(ctx, game, pl.skill.foresight/onePly+extra)
		}
	}
	return func(settings Settings) map[board.Move]float64 {
		tuned, odds := *pl, map[board.Move]float64{finish: finishing}
		tuned.skill.focus, tuned.skill.haste = settings.Focus, appeal(settings.Haste)
		for extra, o := range considered {
			if o.count == 0 {
				continue
			}
			weights, total := tuned.weigh(&p, &o), 0
			for _, weight := range weights {
				total += weight
			}
			for i, option := range o.moves[:o.count] {
				odds[option.Move] += (1 - finishing) * shares[extra] * float64(weights[i]) / float64(total)
			}
		}
		return odds
	}
}

// Searching plays chess as the player does the games that the model does not know.
type Searching struct{ *Player }

func (s Searching) BestMove(ctx context.Context, req engine.Request) (board.Move, error) {
	p := req.Game.Position()
	rng := diceFor(req.Seed, &p)
	return s.bySearch(ctx, req, &rng)
}
