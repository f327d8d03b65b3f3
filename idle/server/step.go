package server

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// step catches up, carries out a request if there is one, and commits. If another write comes first, it
// begins again. Its error says that nothing is known to have happened; a mere refusal is in the reply.
func (p *player) step(r *request, touch bool) (reply Reply, err error) {
	const tries = 8
	ctx, cancel := context.WithTimeout(context.Background(), databasePatience)
	defer cancel()
	for range tries {
		if reply, err = p.try(ctx, r, touch); err == nil {
			p.setAlarm()
			return reply, nil
		}
		if p.account, p.duel = nil, p.duel.rolledBack(); !errors.Is(err, errConflict) {
			break
		}
	}
	p.server.config.Log.Error("a step failed", "player", p.id, "error", err)
	p.wakeAt(p.server.clock.now().plus(2 * time.Second))
	if errors.Is(err, errPanic) {
		return Reply{}, refusal(wire.Internal, "the server has a fault, and has logged it")
	}
	return Reply{}, errUnavailable
}

var errPanic = errors.New("panic")

func (p *player) try(ctx context.Context, r *request, touch bool) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	if err := p.server.clock.catchUp(ctx); err != nil {
		return reply, err
	}
	var mark string
	if r != nil {
		mark = r.mark()
	}
	earlier, err := p.read(ctx, mark)
	if err != nil {
		return reply, err
	}
	p.account.touched = p.account.touched || touch
	if err := p.advance(ctx, 0); err != nil || r == nil {
		return reply, err
	}
	if earlier != "" {
		return reply, json.Unmarshal([]byte(earlier), &reply)
	}
	reply, err = p.carryOut(ctx, r)
	if isFailure(err) {
		return reply, err
	}
	if err != nil {
		reply.Error = wire.Describe(err, p.account.host)
	}
	if !r.from.isStudio() {
		reply.conceal()
	}
	return reply, p.commit(ctx, mark, reply)
}

// read brings the copies up to date, and returns the answer to a request if it has been given before.
func (p *player) read(ctx context.Context, mark string) (answer string, err error) {
	var ownVersion, duelVersion version = -1, -1
	if p.account != nil {
		ownVersion = p.account.stored.Version
	}
	var code DuelCode
	if p.duel != nil {
		code, duelVersion = p.duel.stored.Code, p.duel.stored.Version
	}
	var own, duel, earlier sql.NullString
	err = p.server.db.scan(ctx, `SELECT
		(SELECT state FROM intermezzo_players WHERE id = $1 AND version <> $2),
		(SELECT state FROM intermezzo_duels WHERE id = $3 AND version <> $4),
		(SELECT answer FROM intermezzo_requests WHERE id = $5)`, []any{p.id, ownVersion, code, duelVersion, mark}, &own, &duel, &earlier)
	if err == nil && (own.Valid || p.account == nil) {
		err = p.reopen(ctx, own.String)
	}
	if err == nil && p.duel != nil {
		err = p.duel.refresh(duel.String)
	}
	if err == nil {
		err = p.findDuel(ctx)
	}
	if i := slices.IndexFunc(p.lately, func(r remembered) bool { return r.mark == mark }); i >= 0 && !earlier.Valid {
		return p.lately[i].answer, err
	}
	return earlier.String, err
}

// reopen makes the host anew, with the finished game that was on its screen. That forgets a selection or
// an open menu, so it is not done if only the row's time has changed.
func (p *player) reopen(ctx context.Context, state string) error {
	row, err := p.server.readPlayerRow(state)
	if err != nil {
		return err
	}
	if p.known > 0 && row.Version == p.known+1 {
		p.untold = append(p.untold, row.Events...)
	}
	p.known = row.Version
	if a := p.account; a != nil && row.Save == a.stored.Save && row.whereabouts == a.stored.whereabouts {
		a.stored = row
		return nil
	}
	if p.account, err = p.server.world.openAccount(p.id, row); err != nil {
		return err
	}
	p.speak(cmp.Or(p.language, row.Language))
	if a := p.account; a.Past != "" && !a.host.Playing() {
		err = p.withPast(ctx, a.Past, func() error { return a.host.OpenPast(a.Past) })
	}
	if isFailure(err) {
		return err
	}
	return nil // a game that is no longer listed is simply not shown
}

func (p *player) speak(language string) {
	p.language = language
	translator := p.server.world.translator(language)
	if p.account != nil {
		p.account.language = language
		p.account.host.SetTranslator(translator)
	}
	p.duel.speak(translator)
}

// advance brings the host and the duel to the present, and beyond it by as much as the studio has asked.
func (p *player) advance(ctx context.Context, ahead time.Duration) error {
	a, present := p.account, p.server.clock.now()
	_ = a.host.SetDate(today()) // it is a real one
	a.events = append(a.events, a.host.Advance(max(present.since(a.at), 0)+ahead)...)
	a.at = max(a.at, present)
	p.duel.advance(present, ahead)
	if ahead > 0 {
		a.touched = true
		return nil // it is committed with its request
	}
	return p.commit(ctx, "", Reply{})
}

// commit writes what has changed, together with the answer to the request that has changed it.
func (p *player) commit(ctx context.Context, mark string, answer Reply) error {
	s, a := p.server, p.account
	a.events = append(a.events, a.host.Advance(0)...)
	a.Past = ""
	if record, _ := a.host.Record(); record.Result != challenge.Ongoing {
		a.Past = record.Ticket.ID
	}
	own, err := s.changesOf(a)
	if err == nil && p.duel.ends() { // settling reads this player's row, and writes it again
		err, own = s.db.commit(ctx, own...), nil
	}
	if err != nil {
		return err
	}
	shared, err := s.changesOfDuel(ctx, p.duel)
	if err != nil {
		return err
	}
	changes := slices.Concat(shared, own) // the duel first, so that two transactions lock in the same order
	if mark != "" && len(changes) > 0 {
		changes = append(changes, guarded(`INSERT INTO intermezzo_requests VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, mark, p.server.clock.now(), asJSON(answer)))
	} else if mark != "" {
		const kept = 32
		p.lately = append(p.lately[max(len(p.lately)-kept, 0):], remembered{mark, asJSON(answer)})
	}
	if err := s.db.commit(ctx, changes...); err != nil {
		return err
	}
	p.untold, a.events, p.known = append(p.untold, a.events...), nil, a.stored.Version
	if p.duel == nil {
		return nil
	}
	p.untold = append(p.untold, s.committed(p.duel, p)...)
	if p.duel.Code != a.Duel || p.duel.Rematch != "" {
		return p.findDuel(ctx)
	}
	return nil
}

// setAlarm has the player woken when something next happens by itself.
func (p *player) setAlarm() {
	p.wakeAt(min(p.account.at.plus(p.account.host.Quiet()), p.duel.quietUntil()))
}

// wakeAt leaves a player without a device to meetDeadlines, so that a server which has one comes first.
func (p *player) wakeAt(then moment) {
	if p.alarm != nil {
		p.alarm.Stop()
	}
	if then != never && len(p.devices) > 0 {
		p.alarm = time.AfterFunc(then.since(p.server.clock.now()), p.wake)
	}
}
