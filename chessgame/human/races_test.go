package human_test

import (
	"fmt"
	"testing"

	"github.com/intermezzo/intermezzo/chessgame/human"
)

// TestRacesBesidePeople looks at the endings in which a short look-ahead is least use.
func TestRacesBesidePeople(t *testing.T) {
	optIn(t)
	judge, games := newJudge(t), heldOutGames(t)
	var sample []turn
	for i := range games {
		p := games[i].Start
		for ply, m := range games[i].Moves {
			if human.FacesRunner(&p) {
				sample = append(sample, turn{&games[i], ply})
			}
			p = must(p.Play(m))
		}
	}
	for _, rating := range []human.Rating{1100, 1350, 1550, 1800} {
		t.Run(fmt.Sprint(rating), func(t *testing.T) {
			player := newPlayer(rating)
			trials := trials(t, player, rating, sample)
			c := judge.compare(trials, player.Settings())
			t.Logf("%d positions; same move %v, loss %v, blunders %v", len(trials), c.same, c.loss, c.blunders)
			if c.loss.value() > 1.25 {
				t.Error("it gives away much more than its people")
			}
		})
	}
}
