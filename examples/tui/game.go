package main

import (
	"errors"
	"fmt"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

const (
	turnLength = 500 * time.Millisecond
	logLength  = 100

	gold challenge.Currency = "gold"
)

var quit = key.NewBinding(key.WithKeys("q", "ctrl+c"), key.WithHelp("q", "Quit"))

type turnMsg struct{}

type game struct {
	hero          hero
	heroStore     idle.Store
	host          *idle.Host
	challenges    *teaui.Model
	log           []string
	summoned      int
	options       teaui.Options
	width, height int
}

func newGame(host *idle.Host, heroStore *savefile.Store, ascii bool) (*game, error) {
	hero, damaged, err := loadHero(heroStore)
	if err != nil {
		return nil, err
	}
	g := &game{hero: hero, heroStore: heroStore, host: host, options: teaui.Options{ASCII: ascii, ParentKeys: []key.Binding{quit}}}
	g.challenges = teaui.New(host, g.options)
	if damaged != "" {
		g.say("The hero's save could not be read and is kept as " + damaged)
	}
	return g, nil
}

func (g *game) Init() tea.Cmd { return tea.Batch(g.challenges.Init(), nextTurn()) }

func nextTurn() tea.Cmd { return tea.Tick(turnLength, func(time.Time) tea.Msg { return turnMsg{} }) }

// Update offers every message to the challenges first.
func (g *game) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	handled, cmd := g.challenges.Update(msg)
	if handled {
		return g, cmd
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		g.width, g.height = msg.Width, msg.Height
		g.challenges.SetBounds(g.leftWidth(), 0, g.width-g.leftWidth(), g.height)
	case teaui.EventsMsg:
		for _, event := range msg {
			if event.Log {
				g.say(event.Text)
			}
			if event.Kind == challenge.HelpWanted {
				g.sell(event)
			}
		}
		g.save()
	case turnMsg:
		g.turn()
		cmd = tea.Batch(cmd, nextTurn())
	case tea.KeyPressMsg:
		if key.Matches(msg, quit) {
			return g, tea.Quit
		}
		g.press(msg.String())
	}
	return g, cmd
}

func (g *game) turn() {
	if g.host.Playing() {
		return
	}
	if line := g.hero.turn(g.host.Rank()); line != "" {
		g.say(line)
		g.save()
	}
	g.host.SetBusy(g.hero.fishing > 0)
}

func (g *game) press(name string) {
	switch name {
	case "c":
		if games := g.host.Games(); g.host.Summon(games[g.summoned%len(games)].Info.ID) != nil {
			g.say("That challenge is already waiting.")
		}
		g.summoned++
	case "e":
		g.say(exportLastGame(g.host.History()))
	case "f":
		g.hero.fishing = fishingTurns
		g.host.SetBusy(true)
		g.say("You cast a line.")
	case "p":
		if g.hero.level() < prestigeLevel {
			g.say(fmt.Sprintf("Prestige needs level %d.", prestigeLevel))
			return
		}
		g.hero.XP, g.hero.wounds = 0, 0
		g.host.PrestigeReset(g.host.Rank() + 1)
		g.say(fmt.Sprintf("You begin again at prestige %d.", g.host.Rank()))
		g.save()
	}
}

func (g *game) purse() int64 {
	purse := -g.hero.Spent
	for _, stats := range g.host.Profile().Games {
		purse += stats.Earned[gold]
	}
	return purse
}

// sell grants the hint or the undo that the player wants, if the hero can pay.
func (g *game) sell(wanted challenge.Event) {
	help, price := challenge.Help{Hints: 1}, -wanted.Reward[gold]
	if wanted.Action == string(challenge.Undo) {
		help = challenge.Help{Undos: 1}
	}
	if g.purse() < price {
		g.say("You have too little gold.")
	} else if g.host.Grant(help) == nil {
		g.hero.Spent += price
	}
}

func (g *game) save() { g.warn(errors.Join(g.host.Flush(), g.hero.save(g.heroStore))) }

func (g *game) warn(err error) {
	if err != nil {
		g.say(err.Error())
	}
}

func (g *game) say(line string) {
	g.log = append(g.log[max(len(g.log)-logLength, 0):], teaui.Line(line, g.options))
}
