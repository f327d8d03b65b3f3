package teaui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/locale/localetest"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

func arcadeIn(t *testing.T, translator challenge.Translator, game challenge.Definition, options Options) (*Model, *idle.Host) {
	t.Helper()
	host, err := idle.New(idle.Config{Games: []challenge.Definition{game}, Arcade: true, Seed: 1, Translator: translator})
	if err != nil {
		t.Fatal(err)
	}
	m := New(host, options)
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return m, host
}

func startPromotion(t *testing.T, host *idle.Host) {
	t.Helper()
	ticket, _ := host.Ticket(chessgame.ID)
	ticket.Options[chessgame.FENOption] = "8/4P2p/8/8/8/k7/7P/K7 w - -"
	if err := host.Start(ticket); err != nil {
		t.Fatal(err)
	}
	host.Handle(challenge.Click("e7"))
	host.Handle(challenge.Click("e8"))
}

// tour takes every game through every screen at 80×24, and calls look at each.
func tour(t *testing.T, translator challenge.Translator, ascii bool, look func(*Model)) {
	t.Helper()
	for _, game := range []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New(), chessOnAllTerms()} {
		m, host := arcadeIn(t, translator, game, Options{ASCII: ascii})
		visit := func(scripts ...string) {
			for _, script := range scripts {
				press(m, script)
				look(m)
			}
		}
		visit("", "enter", "down", "up enter", "a6", "enter", "esc", "up", "!")
		for m.view.Play.End == nil { // the first legal move, again and again, soon loses
			if actions := host.Actions(); len(actions) > 0 {
				host.Handle(challenge.Click(actions[0].From))
				look(m)
				host.Handle(challenge.Type(actions[0].Text))
			}
			look(m)
			host.Advance(time.Minute)
			look(m)
		}
		host.Handle(challenge.Press(challenge.Left))
		visit("", "enter")
	}
	for _, script := range []string{"enter tab right enter e4", "enter tab right tab right enter f1 f1"} {
		m, host := arcadeIn(t, translator, chessOnAllTerms(), Options{ASCII: ascii})
		for keys := range strings.FieldsSeq(script) {
			press(m, keys)
			look(m)
		}
		for range 2 { // the clock runs low, and then out
			host.Advance(55 * time.Second)
			look(m)
		}
	}
	m, host := arcadeIn(t, translator, chessgame.New(), Options{ASCII: ascii})
	startPromotion(t, host)
	look(m)
	host.Suspend()
	look(m)
}

func TestNoEnglishIsLeftOnAnyScreen(t *testing.T) {
	var shown []challenge.MessageID
	pseudo := challenge.TranslatorFunc(func(m challenge.Message) (string, bool) {
		if !slices.Contains(shown, m.ID) {
			shown = append(shown, m.ID)
		}
		return localetest.Pseudo().Translate(m)
	})
	for _, ascii := range []bool{false, true} {
		tour(t, pseudo, ascii, func(m *Model) {
			// A button is listed after the word to type for it, which is English in every language.
			text := ansi.Strip(m.View()) + strings.Replace(Text(m.view, Options{Translator: pseudo}), "  draw: ", "", 1)
			if m.view.Play == nil {
				m.SetBounds(0, 0, 25, 5)
				text += ansi.Strip(m.View())
				m.SetBounds(0, 0, 80, 24)
			}
			// Under ASCII, captured pieces are a row of letters.
			words := slices.DeleteFunc(localetest.English(text), func(word string) bool {
				return ascii && strings.Trim(strings.ToUpper(word), "QRBNP") == ""
			})
			if len(words) > 0 {
				t.Fatalf("%q in\n%s", words, text)
			}
		})
	}
	for _, id := range []challenge.MessageID{
		"terminal.difficulty", "terminal.unfinished", "terminal.practice", "terminal.clear", "terminal.too-small",
		"terminal.key.arrows", "terminal.key.any", "status.forfeit", "status.looking-back", "status.choose", "puzzle.summary",
		"terminal.rated-name", "terminal.speech", "status.timeout", "seat.two-players",
	} {
		if !slices.Contains(shown, id) {
			t.Errorf("the tour never came to %s", id)
		}
	}
}

func TestEveryShippedLanguageFitsUncut(t *testing.T) {
	for _, language := range languages.All() {
		t.Run(language.Tag, func(t *testing.T) {
			tour(t, languages.Translator(language.Tag), false, func(m *Model) {
				picture := m.View()
				checkPicture(t, picture, 80, 24)
				// An ellipsis that the view itself does not hold marks a cut.
				if strings.Count(picture, "…") > strings.Count(Text(m.view, Options{}), "…") {
					t.Fatalf("a text is cut:\n%s", ansi.Strip(picture))
				}
			})
		})
	}
}

func TestLabelsFollowTheSourceOrElseTheOptions(t *testing.T) {
	german := challenge.Reword(nil, map[challenge.MessageID]string{"terminal.key.enter": "Eingabe"})
	m, host := arcadeIn(t, nil, chessgame.New(), Options{})
	press(m, "enter enter e")
	before := m.View()
	host.SetTranslator(german)
	if after := ansi.Strip(m.View()); strings.Contains(before, "Eingabe") || !strings.Contains(after, "Eingabe Play") {
		t.Errorf("after the change:\n%s", after)
	}
	m = New(&still{view: detailView()}, Options{Translator: german})
	if m.SetBounds(0, 0, 80, 24); !strings.Contains(m.View(), "Eingabe") {
		t.Errorf("with the option:\n%s", m.View())
	}
}

func TestAnyScriptCanBeTyped(t *testing.T) {
	for script, want := range map[string]string{"Крр backspace e2": "Крe2", "马象 backspace f3": "马f3"} {
		m, source := show(chessView(), 80, 24, colorprofile.TrueColor, false)
		press(m, script)
		checkPicture(t, m.View(), 80, 24)
		find(t, m, "> "+want+"_")
		if press(m, "enter"); !slices.Equal(source.inputs, []challenge.Input{challenge.Type(want)}) {
			t.Errorf("%s sent %v", script, source.inputs)
		}
	}
}

func TestAPromotionTakesTheLanguagesLetters(t *testing.T) {
	type words = map[challenge.MessageID]string
	for _, test := range []struct {
		words     words
		key, want string
	}{
		{nil, "k", "e7e8n"},
		{words{"letter.queen": "D"}, "d", "e7e8q"},
		{words{"letter.queen": "D"}, "q", "e7e8q"},
		{words{"letter.rook": "Л"}, "л", "e7e8r"},
		{words{"letter.knight": "♘", "promotion.knight": "马"}, "马", "e7e8n"},
		{words{"letter.rook": "B", "letter.bishop": "F"}, "b", "e7e8r"},
		{words{"promotion.rook": "Turm", "promotion.bishop": "Tölpel"}, "t", ""},
	} {
		m, host := arcadeIn(t, challenge.Reword(nil, test.words), chessgame.New(), Options{})
		startPromotion(t, host)
		press(m, test.key)
		if record, _ := host.Record(); strings.Join(record.Actions, " ") != test.want {
			t.Errorf("%q with %v played %v, want %q", test.key, test.words, record.Actions, test.want)
		}
	}
}

func TestWrappingLosesNothingAndKeepsPunctuationInPlace(t *testing.T) {
	for text, want := range map[string][]string{
		"提示: 王在底线无路可逃。":             {"提示: 王在底", "线无路可逃。"},
		"白方走了一步，黑方（Nf3）应对":          {"白方走了一", "步，黑方", "（Nf3）应对"},
		"将军 Schwierigkeitsgrad":     {"将军", "Schwierigkei", "tsgrad"},
		"Der Schwierigkeitsgrad da": {"Der", "Schwierigkei", "tsgrad da"},
	} {
		if diff := cmp.Diff(want, charset{}.wrap(text, 12)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}
