package skins

import (
	"cmp"
	"errors"
	"image"
	"image/draw"
	"maps"
	"slices"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/examples/tavern"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/world"
)

// A still is one screen, as a source that never changes.
type still struct {
	view       challenge.View
	translator challenge.Translator
}

func (still) Handle(challenge.Input) bool        { return false }
func (s still) View() (challenge.View, bool)     { return s.view, true }
func (still) Revision() challenge.Revision       { return 0 }
func (s still) Translator() challenge.Translator { return s.translator }

// A tour plays through the tavern, which has every kind of screen, and keeps what it sees.
type tour struct {
	host   *idle.Host
	stills []still
	err    error
}

func (t *tour) keep(inputs ...challenge.Input) {
	for _, in := range inputs {
		t.host.Handle(in)
		for wait, ok := t.host.Wait(); ok && wait < 10*time.Second; wait, ok = t.host.Wait() { // but not for a clock to run out
			t.host.Advance(wait)
		}
		t.host.Advance(time.Second)
	}
	view, _ := t.host.View()
	t.stills = append(t.stills, still{view, t.host.Translator()})
}

func (t *tour) start(game challenge.GameID, tier challenge.TierID, options challenge.Options) {
	ticket, err := t.host.Ticket(game)
	ticket.Tier = tier
	maps.Copy(ticket.Options, options)
	t.err = errors.Join(t.err, err, t.host.Unlock(game, tier), t.host.Start(ticket))
}

func openTavern(translator challenge.Translator) (*idle.Host, error) {
	return world.Open(tavern.Files, tavern.Settings, idle.Config{Arcade: true, Seed: 1, Translator: translator})
}

// keepMenus begins anew, so that most tiers are locked. One game given up puts the welcome behind it.
func (t *tour) keepMenus() (err error) {
	if t.host, err = openTavern(t.host.Translator()); err != nil {
		return err
	}
	t.start("coins", "novice", nil)
	t.keep(challenge.Press(challenge.Resign), challenge.Press(challenge.Other))
	t.keep(challenge.Pick(1))
	t.keep(challenge.Pick(7))
	return nil
}

func everyScreen(s *skin.Skin, translator challenge.Translator) ([]still, error) {
	host, err := openTavern(translator)
	if err != nil {
		return nil, err
	}
	t, press, typed := &tour{host: host}, challenge.Press, challenge.Type
	t.keep()
	t.start("lessons", "rook", nil)
	t.keep()
	t.start("coins", "journeyman", nil)
	t.keep()
	t.start("chess", "cellar", nil)
	t.keep(challenge.Click("b1"))
	t.keep(press(challenge.HowToPlay))
	t.start("chess", "marta", nil)
	t.keep(press(challenge.Hint))
	t.start("chess", "soot", nil)
	t.keep(typed("Qb4"))
	t.start("chess", "lady", challenge.Options{"clock": "3+2"})
	t.keep(typed("e4"), challenge.Click("f1"))
	t.keep(press(challenge.GiveUp))
	t.keep(press(challenge.Resign), press(challenge.Last))
	t.start("chess", "lady", challenge.Options{"fen": "7k/P4ppp/8/8/8/8/8/K7 w - -"})
	t.keep(challenge.Click("a7"), challenge.Click("a8"))
	t.keep(challenge.Pick(0))
	t.start("chess", "lady", challenge.Options{"players": "two"})
	t.keep(typed("e4"), typed("e5"), typed("Bc4"), typed("Nc6"), typed("Qh5"), typed("Nf6"), typed("Qxf7"), press(challenge.Review), challenge.Seek(6))
	t.start("chess", "regulars", nil)
	t.keep(typed("b3"))
	t.start("chess", "cup", nil)
	t.keep()
	t.keep(press(challenge.Confirm), press(challenge.Resign))
	t.keep(press(challenge.Confirm))
	t.err = errors.Join(t.err, t.keepMenus())
	recast(t.stills, s)
	return t.stills, t.err
}

// recast gives the tavern's people the skin's own portraits, where it has none for them.
func recast(stills []still, s *skin.Skin) {
	own, next := slices.Sorted(maps.Keys(s.Portraits)), 0
	change := func(key *string) {
		if *key != "" && len(own) > 0 && !slices.Contains(own, *key) {
			*key, next = own[next%len(own)], next+1
		}
	}
	for _, each := range stills {
		if detail := each.view.Detail; detail != nil {
			for i := range detail.Tiers {
				change(&detail.Tiers[i].Portrait)
			}
		}
		if play := each.view.Play; play != nil {
			change(&cmp.Or(play.Top, &challenge.Seat{}).Portrait)
		}
	}
}

// sheet sets the screens in rows. Every third is as a player with a gamepad sees it.
func sheet(stills []still, theme pixelui.Theme, size image.Point) *image.RGBA {
	const margin = 4
	columns, pitch := 4, size.Add(image.Pt(margin, margin))
	if size.Y > size.X {
		columns = 10
	}
	whole := image.NewRGBA(image.Rect(0, 0, columns*pitch.X-margin, (len(stills)+columns-1)/columns*pitch.Y-margin))
	draw.Draw(whole, whole.Rect, image.Black, image.Point{}, draw.Src)
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i, each := range stills {
		ui := pixelui.New(each, theme)
		if i%3 == 0 {
			ui.Pad(pixelui.PadUp)
		}
		ui.Draw(picture)
		draw.Draw(whole, picture.Rect.Add(image.Pt(i%columns*pitch.X, i/columns*pitch.Y)), picture, image.Point{}, draw.Over)
	}
	return whole
}
