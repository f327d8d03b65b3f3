package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// carryOut does what a request asks of the copies in memory. Package wire does most of that.
func (p *player) carryOut(ctx context.Context, r *request) (reply Reply, err error) {
	a, w := p.account, p.server.world
	byHost := func() (err error) {
		reply.Reply, err = w.offer.CarryOut(a.host, w.config.Games, r.body)
		return err
	}
	switch r.Op {
	case "invite":
		reply.Code, err = p.invite(ctx, r)
	case "join", "watch":
		if err = p.join(ctx, r); err == nil {
			p.duel.advance(p.server.clock.now(), 0)
		}
	case "duels":
		reply.Duels, err = p.listDuels(ctx)
	case "rematch":
		err = p.duel.askForRematch()
	case "language":
		err = p.changeLanguage(r)
	case "advance":
		err = p.advanceAhead(ctx, r)
	case "input":
		if p.duel == nil {
			err = byHost()
		} else {
			err = p.playDuel(r)
		}
	case "actions":
		if err = byHost(); err == nil && p.duel != nil {
			reply.Actions = append(reply.Actions[:0], p.duel.session.Actions()...)
		}
	case "start", "ticket":
		if !r.from.isStudio() {
			reply.Ticket, err = p.accept(r)
		} else if err = p.refuseUsedID(ctx, r); err == nil {
			err = byHost()
		}
	case "history":
		err = p.withHistory(ctx, challenge.GameID(r.text("game")), byHost)
	case "past", "review", "record", "export":
		err = p.withNamedGame(ctx, r, byHost)
	default:
		err = byHost()
	}
	switch {
	case err != nil:
	case r.Op == "busy":
		a.Busy = string(r.keys["busy"]) == "true"
	case slices.Contains([]wire.Op{"start", "resume", "past", "review", "suspend"}, r.Op):
		a.Duel = ""
	}
	return reply, err
}

// accept is a player's "start", which can do no more than the menu.
func (p *player) accept(r *request) (*challenge.Ticket, error) {
	start, err := wire.Decode[struct {
		Envelope
		Game    challenge.GameID  `json:"game"`
		Tier    challenge.TierID  `json:"tier"`
		Options challenge.Options `json:"options"`
	}](r.body)
	if err == nil {
		err = p.account.host.Accept(start.Game, start.Tier, start.Options)
	}
	if errors.Is(err, idle.ErrNotOnOffer) {
		return nil, refusal(Forbidden, "%v, so only the studio may start it", err)
	}
	if err != nil {
		return nil, err
	}
	record, _ := p.account.host.Record()
	return &record.Ticket, nil
}

// refuseUsedID does for finished games what a host would, had it their records.
func (p *player) refuseUsedID(ctx context.Context, r *request) error {
	var whole struct {
		ID     challenge.TicketID
		Ticket struct{ ID challenge.TicketID }
	}
	_ = json.Unmarshal(r.body, &whole) // the host refuses what does not fit
	id := cmp.Or(whole.ID, whole.Ticket.ID)
	if id == "" {
		return nil
	}
	if !isID(id) {
		return fmt.Errorf("%w: an ID takes 1 to %d bytes", challenge.ErrBadSetup, longestID)
	}
	return p.withPast(ctx, id, func() error {
		if len(p.account.host.History()) > 0 {
			return fmt.Errorf("ticket %.40q %w", id, idle.ErrUsedTicket)
		}
		return nil
	})
}

func (p *player) changeLanguage(r *request) error {
	asked, err := wire.Decode[struct {
		Envelope
		Language string `json:"language"`
	}](r.body)
	if err == nil {
		p.speak(asked.Language)
	}
	return err
}

func (p *player) advanceAhead(ctx context.Context, r *request) error {
	const longest = 366 * 24 * time.Hour
	asked, err := wire.Decode[struct {
		Envelope
		Millis float64 `json:"ms"`
	}](r.body)
	if err != nil {
		return err
	}
	if asked.Millis < 1 || asked.Millis > float64(longest.Milliseconds()) {
		return fmt.Errorf(`%w: "advance" needs "ms", from 1 to a year's`, challenge.ErrBadInput)
	}
	return failed(p.advance(ctx, challenge.Millis(asked.Millis).Duration()))
}

// withNamedGame lends the host the finished game that a request is about, if it is not the one on screen.
func (p *player) withNamedGame(ctx context.Context, r *request, use func() error) error {
	id := challenge.TicketID(r.text("id"))
	shown, _ := p.account.host.Record()
	if r.Op == "export" && !r.from.isStudio() && shown.Result == challenge.Ongoing && (id == "" || id == shown.Ticket.ID) {
		return refusal(Forbidden, "a player may export only a finished game, by its id or from the host's screen")
	}
	return p.withPast(ctx, id, use)
}

func (p *player) withPast(ctx context.Context, id challenge.TicketID, use func() error) error {
	if !isID(id) {
		return use()
	}
	return p.lend(ctx, use, `SELECT record FROM intermezzo_games WHERE player = $1 AND id = $2`, p.id, id)
}

func (p *player) withHistory(ctx context.Context, game challenge.GameID, use func() error) error {
	game, _ = p.server.world.listed(game) // the host refuses an unknown one
	return p.lend(ctx, use, `SELECT record FROM intermezzo_games WHERE player = $1 AND (game = $2 OR $2 = '') ORDER BY finished DESC LIMIT $3`,
		p.id, game, p.server.world.history)
}

// lend gives the host finished games for the length of one call. It keeps only those that end meanwhile.
func (p *player) lend(ctx context.Context, use func() error, query string, args ...any) error {
	lent, err := listJSON[challenge.Record](ctx, p.server.db, query, args...)
	if err != nil {
		return err
	}
	host := p.account.host
	slices.Reverse(lent)
	host.SetHistory(slices.Clone(lent))
	err = use()
	host.SetHistory(slices.DeleteFunc(host.History(), func(record challenge.Record) bool {
		return slices.ContainsFunc(lent, func(old challenge.Record) bool { return old.Ticket.ID == record.Ticket.ID })
	}))
	return err
}
