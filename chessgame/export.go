package chessgame

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
)

// IsMatch reports whether a record is of chess, microchess or another [Variant], and so has a PGN.
// A puzzle run is not.
func IsMatch(record challenge.Record) bool {
	_, err := readSetup(record.Setup)
	if len(record.Setup.Cast) > 0 {
		_, err = readSeries(record.Setup)
	}
	return err == nil
}

// PGN returns a record of chess, microchess or another [Variant] as a PGN game, without the
// moves that were taken back, and the player's side in it. It has the ticket's date, if any, and
// on a clock the time left after each move. Of several rounds it returns the player's latest; [WritePGN] has them all.
func PGN(record challenge.Record) (game pgn.Game, player board.Color, err error) {
	games, err := gamesIn(record)
	for _, each := range games {
		if each.own {
			game, player = each.Game, each.player
		}
	}
	return game, player, err
}

// WritePGN writes every game that a record holds, and in a tournament the others' games too.
func WritePGN(w io.Writer, record challenge.Record) error {
	games, err := gamesIn(record)
	for _, game := range games {
		err = cmp.Or(err, pgn.Write(w, game.Game))
	}
	return err
}

// An exportedGame is the player's own, or else one between two rivals.
type exportedGame struct {
	pgn.Game
	own    bool
	player board.Color
}

func gamesIn(record challenge.Record) ([]exportedGame, error) {
	if !IsMatch(record) {
		return nil, fmt.Errorf("%w: a %.40q record holds no game of chess, so it has no PGN", challenge.ErrBadRecord, record.Ticket.Game)
	}
	session, err := replay(record)
	if err != nil {
		return nil, err
	}
	if len(record.Setup.Cast) > 0 {
		return gamesOfSeries(record, session)
	}
	return []exportedGame{exportMatch(record, session.Played(), session.Clocks())}, nil
}

// exportMatch takes the actions that stand in a match that has been replayed, and the clock after each.
func exportMatch(record challenge.Record, actions []string, clocks []challenge.Millis) exportedGame {
	dealt, _ := readSetup(record.Setup)
	played, notes := board.NewGame(dealt.start), map[int]pgn.Note{}
	for i, action := range actions {
		// What is not a move is an offer of a draw, its answer or a resignation.
		if move, err := played.Position().ParseUCI(action); err == nil && played.Play(move) == nil && clocks != nil {
			seconds := clocks[i] / 1000
			notes[len(notes)] = pgn.Note{Comment: fmt.Sprintf("[%%clk %d:%02d:%02d]", seconds/3600, seconds/60%60, seconds%60)}
		}
	}
	game := pgn.FromBoard(played)
	if clocks != nil {
		game.Notes = notes
	}
	setResult(&game, record, dealt.player)
	setTags(&game, record, dealt)
	return exportedGame{game, true, dealt.player}
}

// replay opens the record of any match. That runs no engine, so a tier of its name is all it takes.
func replay(record challenge.Record) (*challenge.Session, error) {
	return challenge.Resume(anyMatch(record.Ticket), record)
}

func anyMatch(ticket challenge.Ticket) challenge.Definition {
	tier := Tier{Tier: challenge.Tier{ID: ticket.Tier, Label: "any"}}
	return Variant{Info: challenge.Info{ID: ticket.Game, Title: "any"}, Tiers: []Tier{tier}}.Define()
}

// Export makes a match a [challenge.Exporter]: it writes the PGN.
func (d *definition) Export(record challenge.Record) (challenge.File, error) {
	var text strings.Builder
	err := WritePGN(&text, record)
	name := fileName(record)
	return challenge.File{Name: name, MediaType: "application/x-chess-pgn", Text: text.String()}, err
}

func setResult(game *pgn.Game, record challenge.Record, player board.Color) {
	if record.Winner != "" {
		player, _ = parseColor(string(record.Winner))
	}
	switch record.Result {
	case challenge.Win:
		game.Result = pgn.WinFor(player)
	case challenge.Loss, challenge.Forfeit:
		game.Result = pgn.WinFor(player.Other())
	case challenge.Draw:
		game.Result = pgn.Draw
	}
}

func setTags(game *pgn.Game, record challenge.Record, dealt dealtMatch) {
	own, other := capitalized(dealt.player.String()), capitalized(dealt.player.Other().String())
	player, opponent := "Player", cmp.Or(record.Opponent, fmt.Sprintf("Intermezzo (%s)", record.Ticket.Tier))
	switch {
	case dealt.betweenPeople():
		player, opponent = record.Setup.PlayerName(side(dealt.player)).String(), record.Setup.PlayerName(side(dealt.player.Other())).String()
	case record.Setup.Unrepeatable:
		opponent = cmp.Or(record.Opponent, "Outside engine")
	case dealt.rating != 0:
		game.SetTag(other+"Elo", strconv.Itoa(int(dealt.rating)))
	}
	game.SetTag("Event", "Intermezzo "+string(record.Ticket.Game))
	game.SetTag(own, player)
	game.SetTag(other, opponent)
	if date := record.Ticket.Date; date != "" && date.Validate() == nil {
		game.SetTag("Date", strings.ReplaceAll(string(date), "-", "."))
	}
	if clock := record.Setup.Clock; clock.Base > 0 {
		game.SetTag("TimeControl", timeControlTag(clock))
	}
	if record.Reason == challenge.Timeout {
		game.SetTag("Termination", "time forfeit")
	}
}

// timeControlTag rounds to the positive whole seconds that the PGN standard asks for. A clock without
// an increment is its "sudden death", a single number.
func timeControlTag(clock challenge.TimeControl) string {
	seconds := func(ms challenge.Millis) int64 { return int64(ms.Duration().Round(time.Second) / time.Second) }
	base, increment := max(seconds(clock.Base), 1), seconds(clock.Increment)
	if clock.PerMove {
		return fmt.Sprintf("1/%d", base)
	}
	if increment == 0 {
		return strconv.FormatInt(base, 10)
	}
	return fmt.Sprintf("%d+%d", base, increment)
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// fileName differs from game to game, as in "chess-2027-01-31-novice-win-5f3a9c.pgn".
func fileName(record challenge.Record) string {
	ticket := record.Ticket
	parts := []string{string(ticket.Game), string(ticket.Date), string(ticket.Tier), cmp.Or(string(record.Result), "unfinished")}
	if len(record.Setup.Players) > 0 {
		parts[2] = "two-players"
	}
	parts = append(slices.DeleteFunc(parts, func(part string) bool { return part == "" }),
		fmt.Sprintf("%06x", crc32.ChecksumIEEE(fmt.Append(nil, ticket.ID, ticket.Seed))>>8))
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, strings.Join(parts, "-")) + ".pgn"
}
