// Package driver_test calls the programs of the second release's manual, which lie in the folders
// beside it, word for word. This file may follow today's API. The files named program.go never change.
package driver_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	loop "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/embedding-1"
	economy "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/embedding-2"
	history "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/embedding-3"
	pixels "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/graphics-1"
	theme "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/graphics-2"
	words "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/languages"
	contract "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/minigames"
	opponent "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/opponent"
	frontend "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/own-front-end"
	door "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/puzzles"
	server "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/server"
	character "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/terms-1"
	wager "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/terms-2"
	blitz "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/terms-3"
	ratings "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/terms-4"
	upgrading "github.com/intermezzo/intermezzo/cmd/intermezzo/internal/manual/testdata/release2/upgrading"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/puzzle"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func newHost(t *testing.T, config idle.Config, games ...challenge.Definition) *idle.Host {
	t.Helper()
	config.Games, config.Seed = games, 1
	host, err := idle.New(config)
	must(t, err)
	return host
}

// start begins a game of chess, as White.
func start(t *testing.T, host *idle.Host, tier challenge.TierID) {
	t.Helper()
	ticket, err := host.Ticket("chess")
	must(t, err)
	ticket.Tier, ticket.Seed = tier, 1
	must(t, host.Start(ticket))
}

// play makes moves, waits for the answer to each, and returns what happened.
func play(t *testing.T, host *idle.Host, moves ...string) (events []challenge.Event) {
	t.Helper()
	for _, move := range moves {
		must(t, host.Try(challenge.Type(move)))
		events = append(events, host.Advance(time.Minute)...)
	}
	return events
}

func resign(t *testing.T, host *idle.Host) {
	t.Helper()
	must(t, host.Try(challenge.Press(challenge.Resign)))
	host.Advance(time.Second)
	must(t, host.Flush())
}

// win lets the engine play for White, against a weak opponent.
func win(t *testing.T, host *idle.Host) challenge.Record {
	t.Helper()
	player := engine.New(chessgame.Tiers()[3].Level, nil)
	for {
		record, _ := host.Record()
		if record.Result != "" {
			equal(t, "the engine's result", record.Result, challenge.Win)
			must(t, host.Flush())
			return record
		}
		game := board.NewGame(board.Chess.Start())
		for _, action := range record.Actions {
			position := game.Position()
			move, err := position.ParseMove(action)
			must(t, err)
			must(t, game.Play(move))
		}
		move, err := player.BestMove(t.Context(), engine.Request{Game: game})
		must(t, err)
		play(t, host, move.String())
	}
}

func shows(t *testing.T, host *idle.Host, texts ...string) {
	t.Helper()
	view, _ := host.View()
	data, err := json.Marshal(view)
	must(t, err)
	for _, text := range texts {
		if !bytes.Contains(data, []byte(text)) {
			t.Errorf("the view lacks %q: %.300s", text, data)
		}
	}
}

// A world is a host game that counts the inputs that it is left with.
type world struct{ handled, drawn int }

func (*world) Busy() bool                   { return false }
func (w *world) Handle(challenge.Input)     { w.handled++ }
func (*world) Fight(time.Duration)          {}
func (*world) Log(string)                   {}
func (w *world) DrawWorld(string)           { w.drawn++ }
func (*world) DrawChallenge(challenge.View) {}

func TestTheLoopPassesKeysOnAndReleasesItsSave(t *testing.T) {
	t.Chdir(t.TempDir())
	for range 2 {
		inputs, game := make(chan challenge.Input, 1), &world{}
		inputs <- challenge.Press(challenge.Up)
		close(inputs)
		must(t, loop.Run(game, inputs))
		equal(t, "keys passed on", game.handled, 1)
		equal(t, "the world was drawn", game.drawn > 0, true)
	}
	_, err := os.Stat("saves")
	must(t, err)
}

// A wallet holds the gold of each payout.
type wallet map[string]int64

func (w wallet) Add(id string, gold int64) error {
	w[id] = gold
	return nil
}

func (w wallet) Pay(payout idle.Payout) error { return w.Add(string(payout.ID), payout.Reward["gold"]) }

func (w wallet) total() (gold int64) {
	for _, amount := range w {
		gold += amount
	}
	return gold
}

func TestAWinPaysIntoTheHostsWallet(t *testing.T) {
	purse := wallet{}
	host, err := economy.NewHost(&idle.MemoryStore{}, purse)
	must(t, err)
	start(t, host, "novice")
	win(t, host)
	equal(t, "gold", purse.total(), 100)
}

func TestTheHistoryKeepsFiveGames(t *testing.T) {
	host, err := history.Open(idle.Config{Games: []challenge.Definition{chessgame.New()}})
	must(t, err)
	for range 7 {
		start(t, host, "novice")
		play(t, host, "e4")
		resign(t, host)
	}
	equal(t, "games kept", len(host.History()), 5)
}

func TestAClickInThePictureMovesAPiece(t *testing.T) {
	host := newHost(t, idle.Config{}, chessgame.New())
	ui := pixelui.New(host, pixelui.Dark())
	screen := pixels.NewBoard(host, ui, image.NewRGBA(image.Rect(0, 0, 640, 480)))
	start(t, host, "novice")
	cues, uploads := 0, 0
	frame := func() {
		must(t, screen.Frame(time.Second, func(pixelui.Cue) { cues++ }, func(*image.RGBA, image.Rectangle) { uploads++ }))
	}
	for _, cell := range []challenge.CellID{"e2", "e4"} {
		frame()
		at := ui.CellBounds(cell).Inset(5).Min
		equal(t, "the board takes the pointer", screen.Pointer(pixelui.Down, at.X, at.Y), true)
		screen.Pointer(pixelui.Up, at.X, at.Y)
	}
	frame()
	record, _ := host.Record()
	equal(t, "the move, a cue and a picture", slices.Contains(record.Actions, "e2e4") && cues > 0 && uploads > 0, true)
}

func TestAThemeDrawsItsOwnSprite(t *testing.T) {
	pink, sprite := color.RGBA{255, 0, 255, 255}, image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(sprite, sprite.Rect, image.NewUniform(pink), image.Point{}, draw.Src)
	own, err := theme.Theme(gomono.TTF, map[string]image.Image{"white-pawn": sprite})
	must(t, err)
	host := newHost(t, idle.Config{}, chessgame.New())
	start(t, host, "novice")
	ui, picture := pixelui.New(host, own), image.NewRGBA(image.Rect(0, 0, 640, 480))
	ui.Update(time.Second, host.Advance(time.Second))
	ui.Draw(picture)
	cell := ui.CellBounds("e2")
	middle := cell.Min.Add(cell.Max).Div(2)
	equal(t, "the pawn on e2", picture.RGBAAt(middle.X, middle.Y), pink)
}

func TestEachWayOfTranslating(t *testing.T) {
	host := newHost(t, idle.Config{}, chessgame.New())
	start(t, host, "novice")
	words.German(host)
	shows(t, host, "Springer")
	words.Pirate(host)
	shows(t, host, "Yer move, matey")
	words.FromTable(host, map[string]string{"status.your-move": "From the table"})
	shows(t, host, "From the table")
	must(t, words.Load(host, strings.NewReader(`msgid ""
msgstr "Language: de\n"
msgctxt "status.your-move"
msgid "Your move"
msgstr "Nur zu"`)))
	shows(t, host, "Nur zu", "Springer")
}

func TestTheContract(t *testing.T) { contract.TestContract(t) }

func TestThePiratePlaysHisOpening(t *testing.T) {
	pirate, err := opponent.Pirate()
	must(t, err)
	move, err := pirate.BestMove(t.Context(), engine.Request{Game: board.NewGame(board.Chess.Start())})
	must(t, err)
	equal(t, "his first move", move.String(), "e2e4")
}

func TestAFrontEndOfOnesOwnSeesBothMoves(t *testing.T) {
	var slides []challenge.Motion
	screen := frontend.Board{
		Host: newHost(t, idle.Config{DeferThinking: true}, chessgame.New()), Answers: make(chan challenge.Answer, 1),
		Slide: func(motion challenge.Motion) { slides = append(slides, motion) },
	}
	start(t, screen.Host, "novice")
	screen.Frame(t.Context(), 0)
	screen.Click(image.Pt(4*64, 6*64))
	screen.Click(image.Pt(4*64, 4*64))
	for giveUp := time.Now().Add(time.Minute); len(slides) < 2; time.Sleep(time.Millisecond) {
		if screen.Frame(t.Context(), time.Second); time.Now().After(giveUp) {
			t.Fatalf("only %v slid", slides)
		}
	}
	equal(t, "the first motion", slides[0].From+slides[0].To, "e2e4")
}

func TestTheDoorOpens(t *testing.T) {
	host := newHost(t, idle.Config{}, door.Games...)
	id, err := door.LockedDoor(host)
	must(t, err)
	record, _ := host.Record()
	var dealt struct{ Puzzles []puzzle.Puzzle }
	must(t, json.Unmarshal(record.Setup.Data, &dealt))
	var events []challenge.Event
	for ply, move := range dealt.Puzzles[0].Solution {
		if ply%2 == 0 {
			events = append(events, play(t, host, move.String())...)
		}
	}
	opens := func(e challenge.Event) bool { return e.Kind == "end" && e.Ticket == id && e.Result == challenge.Win }
	equal(t, "the door opens", slices.ContainsFunc(events, opens), true)
}

func TestAServerRedeemsAnHonestRecordOnly(t *testing.T) {
	ticket, host := server.Issue("novice"), newHost(t, idle.Config{}, chessgame.New())
	ticket.Seed = 1
	must(t, host.Start(ticket))
	data, err := json.Marshal(win(t, host))
	must(t, err)
	reward, err := server.Redeem(t.Context(), ticket, bytes.NewReader(data))
	must(t, err)
	equal(t, "prestige", reward["prestige"], 1)
	ticket.Tier = "master"
	_, err = server.Redeem(t.Context(), ticket, bytes.NewReader(data))
	equal(t, "under another ticket it is altered", errors.Is(err, challenge.ErrAltered), true)
}

func TestOlgaGreets(t *testing.T) {
	host := newHost(t, idle.Config{}, character.Chess)
	start(t, host, "olga")
	shows(t, host, "Olga", "Sit. The tide can wait.")
}

func TestAWagerPaysAndCosts(t *testing.T) {
	purse := wallet{}
	host := newHost(t, idle.Config{Rewarder: purse}, chessgame.New())
	must(t, wager.Wager(host, 30))
	win(t, host)
	equal(t, "gold after a win", purse.total(), 30)
	must(t, wager.Wager(host, 7))
	play(t, host, "e4")
	resign(t, host)
	equal(t, "gold after a loss", purse.total(), 23)
}

func TestTwoPeoplePlayBlitz(t *testing.T) {
	host := newHost(t, idle.Config{}, blitz.Chess)
	must(t, blitz.Blitz(host))
	shows(t, host, "Red", "Blue", "3:00")
	play(t, host, "f3", "e5", "g4", "Qh4")
	shows(t, host, "Qh4#", "Blue wins")
}

func TestAGameGivesARating(t *testing.T) {
	host, err := ratings.NewHost()
	must(t, err)
	before := ratings.Rating(host)
	start(t, host, "adaptive")
	play(t, host, "e4", "Ke2")
	resign(t, host)
	if after := ratings.Rating(host); after == before || !strings.ContainsAny(after, "123456789") {
		t.Errorf("the rating went from %q to %q", before, after)
	}
}

// The moves are those that the release played.
func TestTheEngineStaysTheOpponent(t *testing.T) {
	host := newHost(t, idle.Config{}, upgrading.EngineChess())
	start(t, host, "master")
	play(t, host, "a3", "h3", "Ra2", "Rh2")
	record, _ := host.Record()
	data, err := json.Marshal(record.Actions)
	must(t, err)
	equal(t, "moves", string(data), `["a2a3","e7e6","h2h3","b8c6","a1a2","f8d6","h1h2","d6h2"]`)
}
