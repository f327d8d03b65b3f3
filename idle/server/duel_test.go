package server_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle/server"
)

type gold = map[server.PlayerID]int64

func TestADuelAcrossTwoServersSettlesBothPlayers(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r.another(), "5+0")
	equal(t, "the stake", bob.view.Play.Stake, "Stake: +50 gold / -50 gold")
	equal(t, "Bob's own end of the board", []string{bob.view.Play.Bottom.Name, bob.view.Play.Top.Name}, []string{"Bob", "Ann"})
	bob.refused("not-now", "%s", typed("e5"))
	alternate(ann, bob, foolsMate...)
	ann.untilState(server.Over)

	equal(t, "the results", []challenge.Result{ann.view.Play.End.Result, bob.view.Play.End.Result}, []challenge.Result{challenge.Loss, challenge.Win})
	equal(t, "Ann's sound", ann.heard(challenge.Ended)[0].Cue, challenge.LossCue)
	equal(t, "the moves that Ann saw", len(ann.heard(challenge.Moved)), 4)
	for _, move := range bob.heard(challenge.Moved) {
		equal(t, "whether an engine has judged "+move.Action, move.Has(challenge.BlunderTag), false)
	}
	equal(t, "the rewards", []string{ann.view.Play.End.Reward, bob.view.Play.End.Reward}, []string{"-50 gold", "+50 gold"})
	equal(t, "the payouts", r.gold(), gold{"ann": -50, "bob": 50})
	loser, winner := ann.do(`{"op":"profile"}`).Profile.Games["chess"], bob.do(`{"op":"profile"}`).Profile.Games["chess"]
	if loser.Lost != 1 || winner.Won != 1 || loser.Rating >= 1300 || winner.Rating <= 1300 || ann.view.Play.End.Rating == "" {
		t.Errorf("the loser has %+v, and the winner %+v", loser, winner)
	}
	past := ann.do(`{"op":"history"}`).History[0]
	if pgn := ann.do(`{"op":"export","id":%q}`, past.Ticket.ID).File.Text; !strings.Contains(pgn, `[Black "Bob"]`) || !strings.Contains(pgn, "0-1") {
		t.Error(pgn)
	}
	for _, payout := range r.studio(`{"op":"payouts","player":"ann"}`).Payouts {
		for range 2 {
			r.studio(`{"op":"paid","player":"ann","id":%q}`, payout.ID)
		}
	}
	equal(t, "what is left", r.gold(), gold{"bob": 50})
}

func TestEveryVariantIsADuelEvenAmongEncounters(t *testing.T) {
	r := newRig(t, withTavern(t, ""))
	ann, bob := r.open("ann"), r.open("bob")
	for _, variant := range board.Variants() {
		bob.do(`{"op":"join","code":%q}`, ann.do(`{"op":"invite","game":"chess","options":{"variant":%q,"color":"white"}}`, variant).Code)
		for _, d := range []*device{ann, bob} {
			d.until("the turn", func() bool { return d.duel.YourTurn })
			d.play(d.do(`{"op":"actions"}`).Actions[0].Text)
		}
		equal(t, variant.String(), len(bob.moves()), 2)
	}
	equal(t, "the duels under way", len(ann.do(`{"op":"duels"}`).Duels), len(board.Variants()))
	ann.refused("bad-setup", `{"op":"invite","game":"lessons"}`)
	ann.refused("bad-option", `{"op":"invite","game":"chess","options":{"clock":"soon"}}`)
	ann.refused("unknown-game", `{"op":"invite","game":"go"}`)
	ann.refused(server.UnknownDuel, `{"op":"join","code":"\u0000"}`)
}

func TestASelectionStaysWithItsSeat(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "5+0")
	eve := r.open("eve")
	eve.refused("not-now", `{"op":"join","code":%q}`, ann.duel.Code)
	eve.do(`{"op":"watch","code":%q}`, ann.duel.Code)
	ann.do(`{"op":"input","input":{"control":"pointer-down","cell":"g1"}}`)
	for d, want := range map[*device]bool{ann: true, bob: false, eve: false} {
		view := string(d.do(`{"op":"view"}`).View)
		equal(t, "whether the knight shows as picked up", strings.Contains(view, `["selected"`) || strings.Contains(view, `"held"`) || d.view.Play.Cursor == "g1", want)
	}
	ann.do(`{"op":"input","input":{"control":"pointer-up","cell":"f3"}}`)
	eve.until("the move", func() bool { return len(eve.moves()) == 1 })

	bob.refused(server.Forbidden, `{"op":"input","input":{"control":"resign","seat":"white"}}`)
	for _, text := range []string{"resign white", "timeout", "concede", "undo", "hint", "accept-draw", "grant hints=1 undos=1"} {
		for _, d := range []*device{ann, bob, eve} {
			if d.ask("%s", typed(text)).Error == nil {
				t.Errorf("%s was allowed %q", d.duel.Seat, text)
			}
		}
	}
	eve.refused("not-now", `{"op":"input","input":{"control":"resign"}}`)
	eve.refused("not-now", "%s", typed("e5"))
}

func TestADrawAndARematch(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r.another(), "3d")
	eve := r.open("eve")
	eve.do(`{"op":"watch","code":%q}`, ann.duel.Code)
	alternate(ann, bob, "e4", "e5", "draw")
	equal(t, "Black's time for the next move", bob.view.Play.Bottom.Clock.Text, "72:00:00")
	bob.until("the offer", func() bool { return len(bob.view.Play.Buttons) == 2 })
	bob.play("accept-draw")
	ann.untilState(server.Over)
	equal(t, "the payouts", r.gold(), gold{"ann": 1, "bob": 1})

	first := ann.duel.Code
	ann.press(challenge.Next)
	ann.do(`{"op":"rematch"}`) // asking twice is no agreement
	bob.until("the offer", func() bool { return bob.duel.Rematch == challenge.White })
	bob.do(`{"op":"rematch"}`)
	for _, d := range []*device{ann, bob, eve} {
		d.until("the rematch", func() bool { return d.duel.Code != first })
	}
	alternate(bob, ann, "d4", "d5")
	ann.press(challenge.Resign)
	eve.untilState(server.Over)
	equal(t, "the winner", eve.view.Play.End.Title, "Bob wins")
	equal(t, "the payouts after a rematch without stakes", r.gold(), gold{"ann": 1, "bob": 1})
}

func TestTheClockStartsWhenBothHaveMovedAndFallsWithNobodyThere(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "0.01+0")
	for i, d := range []*device{ann, bob} {
		time.Sleep(700 * time.Millisecond)
		d.do(`{"op":"view"}`)
		equal(t, "the clock", *d.view.Play.Bottom.Clock, challenge.ClockView{Text: "0:01", Left: 600, Low: true})
		d.play([]string{"e4", "e5"}[i])
	}
	r = r.restarted()
	await(t, "the flag", func() bool { return len(r.gold()) > 0 })
	equal(t, "the payouts", r.gold(), gold{"ann": -50, "bob": 50})
	equal(t, "what Ann finds", r.open("ann").view.Play.End.Reason, challenge.Timeout)
}

func TestAFlagIsToldToBothOnce(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r.another(), "0.005+0")
	alternate(ann, bob, "e4", "e5")
	for _, d := range []*device{ann, bob} {
		d.untilState(server.Over)
		d.do(`{"op":"view"}`)
		equal(t, "the ends heard", len(d.heard(challenge.Ended)), 1)
	}
	ann.refused("not-now", "%s", typed("d4"))
	equal(t, "the payouts", r.gold(), gold{"ann": -50, "bob": 50})
}

func TestDaysAreForEachMove(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "2d")
	alternate(ann, bob, "e4", "e5")
	const day = 24 * 60 * 60 * 1000
	for _, moves := range [][]string{{"d4", "d5"}, {"c4", "c5"}} {
		r.studio(`{"op":"advance","player":"ann","ms":%d}`, day*3/2)
		alternate(ann, bob, moves...)
	}
	r.studio(`{"op":"advance","player":"ann","ms":%d}`, 2*day)
	bob.untilState(server.Over)
	equal(t, "the payouts", r.gold(), gold{"ann": -50, "bob": 50})
}

func TestADuelThatNeverBeginsCostsNothing(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "5+0")
	ann.play("e4")
	bob.press(challenge.Resign)
	ann.untilState(server.CalledOff)
	ann.press(challenge.Cancel)
	equal(t, "what follows", ann.view.List != nil, true)

	withdrawn := ann.do(`{"op":"invite","game":"microchess"}`).Code
	ann.refused("not-now", "%s", typed("b3"))
	ann.press(challenge.Cancel)
	bob.refused("not-now", `{"op":"join","code":%q}`, withdrawn)

	r.config.Expiry = 100 * time.Millisecond
	r = r.restarted()
	abandoned := r.studio(`{"op":"invite","player":"ann","game":"chess"}`).Code
	r = r.restarted()
	await(t, "the expiry", func() (expired bool) {
		must(t, r.config.DB.QueryRowContext(t.Context(), `SELECT count(*) = 0 FROM intermezzo_seats`).Scan(&expired))
		return expired
	})
	if r.open("bob").ask(`{"op":"join","code":%q}`, abandoned).Error == nil {
		t.Error("an expired invitation was taken up")
	}
	equal(t, "the payouts", r.gold(), gold{})
}

func TestOneOfManyGetsTheSeat(t *testing.T) {
	r := newRig(t)
	code, servers := r.open("ann").do(`{"op":"invite","game":"chess"}`).Code, []*rig{r, r.another()}
	seated := make(chan bool)
	for n := range 8 {
		d := servers[n%2].open(fmt.Sprint("guest", n))
		go func() { seated <- d.ask(`{"op":"join","code":%q}`, code).Error == nil }()
	}
	count := map[bool]int{}
	for range 8 {
		count[<-seated]++
	}
	equal(t, "who was seated", count, map[bool]int{true: 1, false: 7})

	kept := r.studio(`{"op":"invite","player":"ann","opponent":"bob","game":"chess"}`).Code
	r.open("eve").refused(server.Forbidden, `{"op":"join","code":%q}`, kept)
}

func TestARequestSentTwiceActsOnce(t *testing.T) {
	r := newRig(t)
	const invite = `{"op":"invite","request":"1","game":"chess","options":{"color":"white"}}`
	ann, bob := r.open("ann"), r.open("bob")
	code := ann.do(invite).Code
	bob.do(`{"op":"join","code":%q}`, code)
	const knight, flip = `{"op":"input","request":"2","input":{"control":"type","text":"Nf3"}}`, `{"op":"input","request":"3","input":{"control":"flip"}}`
	ann.do(knight)
	alternate(bob, ann, "Nf6", "Ng1", "Ng8")
	ann.do(flip)
	equal(t, "the ID of the answer", ann.do(flip).Request, "3")
	equal(t, "whether the board is flipped", ann.view.Play.Flipped, true)

	for range 2 {
		equal(t, "the code", ann.do(invite).Code, code)
		ann.do(knight)
		ann.do(`{"op":"view"}`)
		equal(t, "the moves", ann.moves(), []string{"Nf3", "Nf6", "Ng1", "Ng8"})
		r = r.restarted()
		ann = r.open("ann")
	}
}

func TestTwoDevicesAndTwoLanguages(t *testing.T) {
	r := newRig(t)
	other := r.another()
	ann, bob := r.stakedDuel(r, "5+0")
	phone, tablet := r.open("ann"), other.open("ann")
	bob.do(`{"op":"language","language":"de"}`)
	alternate(ann, bob, "e4", "e5")
	alternate(tablet, bob, "Nf3", "Nc6")
	for _, d := range []*device{ann, phone, tablet} {
		d.until("four moves", func() bool { return len(d.moves()) == 4 })
	}
	equal(t, "the knights", []string{ann.moves()[2], bob.moves()[2]}, []string{"Nf3", "Sf3"})

	ann.do(`{"op":"start","game":"microchess"}`)
	tablet.until("the other game", func() bool { return tablet.view.Game == "microchess" })
	duels, err := json.Marshal(tablet.do(`{"op":"duels"}`).Duels)
	must(t, err)
	equal(t, "the duels", string(duels), fmt.Sprintf(`[{"code":%q,"game":"chess","state":"playing","seat":"white","opponent":"Bob","yourTurn":true}]`, bob.duel.Code))
}

func TestAnOutageCostsNobodyTheirTime(t *testing.T) {
	r := newRig(t)
	ann, bob := r.stakedDuel(r, "0.125+0") // seven and a half seconds
	alternate(ann, bob, "e4", "e5")
	r.stop()
	time.Sleep(8 * time.Second)
	r = r.another()
	ann = r.open("ann")
	ann.play("d4")
	r.studio(`{"op":"advance","player":"ann","ms":8000}`)
	ann.untilState(server.Over)
	equal(t, "the payouts once Bob's own time is up", r.gold(), gold{"ann": 50, "bob": -50})
}
