package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	chance "math/rand/v2"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// usualClock is for a duel that names none, since every duel must end some day.
const usualClock = "3d"

var (
	errUnknownDuel = refusal(UnknownDuel, "there is no duel with that code")
	errSeatsTaken  = challenge.Message{ID: "duel.taken", Text: "No seat is free in that game."}.Err(challenge.ErrNotNow)
)

// invite makes a duel that waits for its second player.
func (p *player) invite(ctx context.Context, r *request) (DuelCode, error) {
	asked, err := wire.Decode[inviteRequest](r.body)
	if err == nil {
		err = asked.check(r.from, p.id)
	}
	if err == nil {
		asked.Game, err = p.server.world.listed(asked.Game)
	}
	if err == nil {
		err = p.refuseOneMoreDuel(ctx)
	}
	if err != nil {
		return "", err
	}
	seat := challenge.Side(strings.ToLower(cmp.Or(asked.Options[chessgame.ColorOption], "random")))
	if seat == "random" {
		seat = sides[chance.IntN(len(sides))]
	}
	if !slices.Contains(sides, seat) {
		return "", fmt.Errorf("%w: no color %.40q: choose white, black or random", challenge.ErrBadOption, seat)
	}
	var names both[string]
	*names.of(seat) = p.nameIn(r)
	d, err := p.server.newDuel(asked.Game, asked.Options, names)
	if err != nil {
		return "", err
	}
	*d.Seats.of(seat), d.Invited, d.Stakes = p.id, asked.Opponent, asked.Stakes
	return d.Code, p.show(d)
}

func (asked inviteRequest) check(from caller, inviter PlayerID) error {
	for option := range asked.Options {
		if !from.isStudio() && !slices.Contains(duelOptions, option) {
			return refusal(Forbidden, "a player's invitation cannot have the option %.40q, only %q", option, duelOptions)
		}
	}
	for result := range asked.Stakes {
		if result != challenge.Win && result != challenge.Draw && result != challenge.Loss {
			return fmt.Errorf("%w: the stakes of a duel name %.40q, which is not win, loss or draw", challenge.ErrBadSetup, result)
		}
	}
	if asked.Opponent == inviter || asked.Opponent != "" && !isID(asked.Opponent) {
		return fmt.Errorf("%w: the opponent must be another player", challenge.ErrBadSetup)
	}
	return nil
}

// nameIn is what the player is to be called in a duel.
func (p *player) nameIn(r *request) string {
	if r.from.id() == p.id {
		return shownName(cmp.Or(r.text("name"), r.from.Name))
	}
	return shownName(r.text("name"))
}

// newDuel deals a game with both seats free.
func (s *Server) newDuel(game challenge.GameID, chosen challenge.Options, names both[string]) (*duel, error) {
	options := challenge.Options{"draw-offers": "allowed"}
	maps.Copy(options, chosen)
	options[chessgame.PlayersOption], options[chessgame.ColorOption] = chessgame.TwoPlayers, string(challenge.White)
	if strings.EqualFold(options[chessgame.VariantOption], string(game)) { // which is no other board than the usual one
		delete(options, chessgame.VariantOption)
	}
	if clock := options[chessgame.ClockOption]; clock == "" || strings.EqualFold(clock, chessgame.NoClock) {
		options[chessgame.ClockOption] = usualClock
	}
	ticket := challenge.Ticket{ID: challenge.TicketID(rand.Text()), Seed: challenge.Seed(chance.Uint64()), Date: today()}
	ticket.Options = challenge.Options{chessgame.PlayersOption: chessgame.TwoPlayers}
	if trial, err := challenge.NewSession(s.world.boards[game], ticket); err != nil || len(trial.Record().Setup.Players) == 0 {
		return nil, fmt.Errorf("%w: %s is not for two players", challenge.ErrBadSetup, game)
	}
	ticket.Options = options
	session, err := challenge.NewSession(s.world.boards[game], ticket)
	if err != nil {
		return nil, err
	}
	d := &duel{server: s, changed: true, duelRow: duelRow{Code: DuelCode(rand.Text()), State: Waiting, Record: session.Record(), Mover: session.Mover(), At: s.clock.now()}}
	d.Record.Setup.Players = map[challenge.Side]string{challenge.White: names.White, challenge.Black: names.Black}
	return d, nil
}

// join shows a duel, and for "join" takes its free seat unless the player has one.
func (p *player) join(ctx context.Context, r *request) error {
	asked, err := wire.Decode[joinRequest](r.body)
	if err != nil {
		return err
	}
	d, err := p.server.readDuel(ctx, DuelCode(strings.ToUpper(strings.TrimSpace(string(asked.Code)))))
	if err != nil {
		return err
	}
	if r.Op == "watch" || d.seatOf(p.id) != challenge.Onlooker {
		return p.show(d)
	}
	switch {
	case d.State != Waiting || p.server.clock.now() >= d.expiry():
		return errSeatsTaken
	case d.Invited != "" && d.Invited != p.id:
		return refusal(Forbidden, "the free seat is kept for another player")
	}
	if err := p.refuseOneMoreDuel(ctx); err != nil {
		return err
	}
	free := challenge.White
	if d.Seats.White != "" {
		free = challenge.Black
	}
	d.Record = d.Record.Clone()
	*d.Seats.of(free), d.Record.Setup.Players[free] = p.id, p.nameIn(r)
	d.State, d.At, d.changed = Playing, p.server.clock.now(), true
	return p.show(d)
}

// show puts a duel on the screen, in front of the host.
func (p *player) show(d *duel) error {
	d.viewer, d.translator = p.id, p.account.host.Translator()
	if err := d.setUp(); err != nil {
		return err
	}
	p.account.host.Suspend()
	p.duel, p.account.Duel = d, d.Code
	return nil
}

// findDuel shows the duel that the player's row names, or the rematch that has followed it.
func (p *player) findDuel(ctx context.Context) error {
	for a := p.account; ; {
		if p.duel != nil && p.duel.Code == a.Duel && p.duel.Rematch != "" {
			a.Duel = p.duel.Rematch
		}
		if p.duel != nil && p.duel.Code == a.Duel {
			return nil
		}
		if p.duel = nil; a.Duel == "" {
			return nil
		}
		d, err := p.server.readDuel(ctx, a.Duel)
		if err == nil {
			err = p.show(d)
		}
		if isFailure(err) {
			return err
		}
		if err != nil { // it is long over, or its game is gone
			a.Duel = ""
		}
	}
}

func (s *Server) readDuel(ctx context.Context, code DuelCode) (*duel, error) {
	if !isID(code) {
		return nil, errUnknownDuel
	}
	rows, err := listJSON[duelRow](ctx, s.db, `SELECT state FROM intermezzo_duels WHERE id = $1`, code)
	if err != nil || len(rows) == 0 {
		return nil, cmp.Or(err, errUnknownDuel)
	}
	return &duel{server: s, duelRow: rows[0], stored: rows[0]}, nil
}

func (p *player) listDuels(ctx context.Context) ([]Duel, error) {
	rows, err := listJSON[duelRow](ctx, p.server.db,
		`SELECT state FROM intermezzo_seats JOIN intermezzo_duels ON id = duel WHERE player = $1 ORDER BY due`, p.id)
	duels := make([]Duel, len(rows))
	for i, row := range rows {
		duels[i] = (&duel{duelRow: row, viewer: p.id}).describe()
	}
	return duels, err
}

func (p *player) refuseOneMoreDuel(ctx context.Context) error {
	var open int
	if err := p.server.db.scan(ctx, `SELECT count(*) FROM intermezzo_seats WHERE player = $1`, []any{p.id}, &open); err != nil {
		return failed(err)
	}
	if open >= maxOpenDuels {
		return refusal(TooMany, "a player may have %d unfinished duels", maxOpenDuels)
	}
	return nil
}

// askForRematch begins one when both have asked: the same game with the colours changed, and no stakes.
func (d *duel) askForRematch() (err error) {
	if d == nil || d.State != Over || d.seat() == challenge.Onlooker {
		return fmt.Errorf("%w: a rematch follows a finished duel of your own that is on the screen", challenge.ErrNotNow)
	}
	if d.WantsRematch != opposite(d.seat()) {
		d.WantsRematch, d.changed = d.seat(), d.WantsRematch == ""
		return nil
	}
	names := d.Record.Setup.Players
	d.sequel, err = d.server.newDuel(d.Record.Ticket.Game, d.Record.Ticket.Options, both[string]{names[challenge.Black], names[challenge.White]})
	if err != nil {
		return err
	}
	d.sequel.State, d.sequel.Seats = Playing, both[PlayerID]{d.Seats.Black, d.Seats.White}
	d.Rematch, d.changed = d.sequel.Code, true
	return failed(d.sequel.setUp())
}
