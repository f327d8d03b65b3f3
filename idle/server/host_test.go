package server_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/server"
)

// untilOwnTurn has the studio skip the pauses of Ann's opponent.
func (r *rig) untilOwnTurn(d *device) {
	r.t.Helper()
	for d.do(`{"op":"view"}`); d.view.Play.Waiting; d.do(`{"op":"view"}`) {
		r.studio(`{"op":"advance","player":"ann","ms":5000}`)
	}
}

// followHint plays the move that the hint marks.
func (d *device) followHint() {
	d.t.Helper()
	d.press(challenge.Hint)
	d.press(challenge.Hint)
	marked := map[challenge.CellID]bool{}
	for _, cell := range d.view.Play.Grid.Cells {
		marked[cell.ID] = cell.Has(challenge.Suggested)
	}
	for _, action := range d.do(`{"op":"actions"}`).Actions {
		if marked[action.From] && marked[action.To] {
			d.play(action.Text)
			return
		}
	}
	d.t.Fatal("the hint marks no move")
}

func TestANewcomerIsWelcomedTaughtAndPaid(t *testing.T) {
	r := newRig(t, withTavern(t, ""))
	ann := r.open("ann")
	ann.refused(server.Forbidden, `{"op":"start","game":"chess","tier":"wren"}`)
	r.studio(`{"op":"advance","player":"ann","ms":36000000}`)
	ann.until("a discovery", func() bool { return ann.status.Pending > 0 })
	ann.press(challenge.ToggleMenu)
	equal(t, "the welcome", ann.view.List.Welcome, true)
	ann.do(`{"op":"input","input":{"control":"pick","index":0}}`)
	equal(t, "the game", ann.view.Game, "lessons")
	for random := rand.New(rand.NewPCG(1, 2)); ann.view.Play.End == nil; {
		actions := ann.do(`{"op":"actions"}`).Actions
		ann.play(actions[random.IntN(len(actions))].Text)
		r.untilOwnTurn(ann)
	}
	equal(t, "the payouts", r.gold(), gold{"ann": 5})

	r = r.restarted()
	ann = r.open("ann")
	equal(t, "the result after a restart", ann.view.Play.End.Result, challenge.Win)
	ann.press(challenge.Next)
	equal(t, "the next lesson", ann.view.Play.Tier, "bishop")
	ann.refused("locked", `{"op":"start","game":"chess","tier":"cup"}`)
	ann.do(`{"op":"start","game":"chess","tier":"wren"}`)
	ann.refused(server.Forbidden, `{"op":"start","game":"chess","tier":"wren"}`) // it was pending once
	equal(t, "the payouts", r.gold(), gold{"ann": 5})
}

func TestTheStudioSellsHelp(t *testing.T) {
	r := newRig(t, withTavern(t, `, "helpPrices": {"hint": {"gold": 7}}`))
	ann := r.open("ann")
	r.studio(`{"op":"start","player":"ann","game":"chess","tier":"wren","assistance":"","options":{"color":"white"}}`)
	for range 2 {
		ann.followHint()
		r.untilOwnTurn(ann)
	}
	ann.press(challenge.Hint)
	equal(t, "the price", ann.heard(challenge.HelpWanted)[0].Reward, challenge.Reward{"gold": -7})
	equal(t, "the hint before it is paid for", ann.view.Play.Hint, "")
	for range 2 {
		r.studio(`{"op":"grant","player":"ann","request":"order 17","hints":1}`)
	}
	ann.until("the hint", func() bool { return ann.view.Play.Hint != "" })
	equal(t, "the last actions", r.studio(`{"op":"record","player":"ann"}`).Record.Actions[8:], []string{"grant hints=1 undos=0", "hint"})
}

func TestTheStudioMayAskAnyServer(t *testing.T) {
	r := newRig(t, withSettings(`{"minRank": 0}`))
	other, ann := r.another(), r.open("ann")
	ann.do(`{"op":"language","language":"de"}`)
	r.studio(`{"op":"rank","player":"ann","rank":1}`)
	other.studio(`{"op":"start","player":"ann","game":"chess","options":{"color":"black"}}`)
	ann.until("the opponent's move", func() bool { return len(ann.heard(challenge.Moved)) == 1 })
	if started := ann.heard(challenge.Started); len(started) != 1 || !strings.Contains(started[0].Text, "Schach") {
		t.Errorf("the start was told as %+v", started)
	}
	ann.do(`{"op":"input","input":{"control":"click","cell":"e7"}}`)
	other.open("ann") // which writes the row
	ann.do(`{"op":"input","input":{"control":"click","cell":"e6"}}`)
	equal(t, "the moves", len(ann.moves()), 2)
}

func TestASeriesAndATournamentGoOnAcrossRestarts(t *testing.T) {
	for tier, rounds := range map[string]int{"regulars": 1, "cup": 4} { // the regulars must all be beaten
		t.Run(tier, func(t *testing.T) {
			r := newRig(t, withTavern(t, ""))
			r.studio(`{"op":"unlock","player":"ann","game":"chess"}`)
			r.studio(`{"op":"start","player":"ann","game":"chess","tier":%q}`, tier)
			ann, resigned := r.open("ann"), 0
			for r.untilOwnTurn(ann); ann.view.Play.End == nil; r.untilOwnTurn(ann) {
				if actions := ann.do(`{"op":"actions"}`).Actions; actions[0].To == "" {
					ann.play(actions[0].Text)
				} else {
					ann.press(challenge.Resign)
					resigned++
				}
				r = r.restarted()
				ann = r.open("ann")
			}
			equal(t, "the rounds", resigned, rounds)
			equal(t, "the history", len(ann.do(`{"op":"history"}`).History), 1)
		})
	}
}

func TestTheServerMovesTheOpponentAndReviews(t *testing.T) {
	r := newRig(t)
	ann := r.open("ann")
	ann.do(`{"op":"start","game":"chess","tier":"novice","options":{"color":"white"}}`)
	ann.play("e4")
	ann.until("the reply", func() bool { return len(ann.moves()) == 2 })
	ann.refused(server.Forbidden, `{"op":"export"}`)
	ann.do(`{"op":"games"}`)
	ann.press(challenge.Resign)
	ann.do(`{"op":"suspend"}`)
	ann.do(`{"op":"review","id":%q}`, ann.do(`{"op":"history","game":"CHESS"}`).History[0].Ticket.ID)
	ann.until("the review", func() bool { return ann.view.Play.End.Review.Percent == 100 })
}

func TestAStakedClockRunsOutWithNobodyThere(t *testing.T) {
	r := newRig(t, withSettings(`{"economy": "host"}`))
	const start = `{"op":"start","player":"ann","id":"bet 1","game":"chess","options":{"color":"white","clock":"0.01+0"},"stakes":{"loss":{"gold":-9}}}`
	r.studio(start)
	r = r.restarted()
	await(t, "the flag", func() bool { return len(r.gold()) > 0 })
	equal(t, "the payouts", r.gold(), gold{"ann": -9})
	_, again := r.post(studioToken, start)
	equal(t, "starting it again", again.Error.Code, "used-id")
}

func TestPrestigeGoesIntoTheProfileUnlessTheStudioPays(t *testing.T) {
	for economy, want := range map[string][2]int64{"profile": {3, 0}, "host": {0, 3}} {
		t.Run(economy, func(t *testing.T) {
			r := newRig(t, withSettings(fmt.Sprintf(`{"economy": %q}`, economy)))
			r.studio(`{"op":"start","player":"ann","game":"chess","stakes":{"forfeit":{"prestige":3,"gold":2}}}`)
			r.open("ann").press(challenge.Resign)
			r = r.restarted()
			owed := r.studio(`{"op":"payouts"}`).Payouts[0].Reward
			equal(t, "the rank, and the prestige owed", [2]int64{int64(r.open("ann").status.Rank), owed[challenge.Prestige]}, want)
			equal(t, "the gold owed", owed["gold"], 2)
		})
	}
}

func TestAPlayersRowDoesNotGrowWithTheirHistory(t *testing.T) {
	r := newRig(t)
	ann := r.open("ann")
	sizeAfter := func(games int) (size int) {
		for range games {
			ann.do(`{"op":"start","game":"chess","options":{"color":"white"}}`)
			ann.press(challenge.Resign)
		}
		must(t, r.config.DB.QueryRowContext(t.Context(), `SELECT length(state) FROM intermezzo_players`).Scan(&size))
		return size
	}
	if few, many := sizeAfter(2), sizeAfter(100); many > few+50 {
		t.Errorf("it has %d bytes after 2 games, and %d after 102", few, many)
	}
	equal(t, "the games shown", len(ann.do(`{"op":"history"}`).History), 50)
}

func TestReconnectingBringsNoDiscovery(t *testing.T) {
	r := newRig(t, withSettings(`{"minRank": 0, "meanWaitMs": 1000000, "maxPending": 1000}`))
	r.studio(`{"op":"advance","player":"ann","ms":20000000}`)
	pending := r.open("ann").status.Pending
	for range 3 {
		r = r.restarted()
		if now := r.open("ann").status.Pending; pending == 0 || now > pending+1 {
			t.Fatalf("%d challenges were pending, and now %d", pending, now)
		}
	}
}
