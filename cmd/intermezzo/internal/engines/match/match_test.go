package match

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
	"github.com/intermezzo/intermezzo/chessgame/uci"
)

var variant = uci.Variant{Tiers: []uci.Tier{{Name: "novice", Level: engine.Novice()}}, Ratings: map[string]human.Rating{"novice": 800}}

func TestEloAndItsInterval(t *testing.T) {
	inf := math.Inf(1)
	for score, want := range map[Score][3]float64{
		{Wins: 300, Losses: 100}:             {191, 153, 233},
		{Wins: 100, Draws: 200, Losses: 100}: {0, -24, 24},
		{Wins: 10}:                           {inf, 265, inf},
	} {
		elo, low, high := score.Elo()
		if got := [3]float64{math.Round(elo), math.Round(low), math.Round(high)}; got != want {
			t.Errorf("%+v: got %v, want %v", score, got, want)
		}
	}
}

func TestAMatchIsFairAndRepeatable(t *testing.T) {
	play := func(workers int) (Score, []string) {
		m := Match{Openings: AllOpenings(board.Chess.Start(), 1), Games: 6, Seed: 5, Workers: workers}
		for i, text := range []string{"full,depth=4", "Novice,sloppiness=1000"} {
			entrant, err := ParseEntrant(text, board.Chess, variant)
			if err != nil {
				t.Fatal(err)
			}
			m.Entrants[i] = entrant
		}
		var finals []string
		score, err := m.Play(t.Context(), func(game Game) error {
			if game.Round != len(finals) || game.First != board.Color(game.Round%2) || game.Moves()[0] != m.Openings[game.Round/2].Moves()[0] {
				t.Errorf("round %d came as number %d, as %v, from %v", game.Round, len(finals), game.First, game.Moves()[0])
			}
			finals = append(finals, game.Position().FEN())
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		return score, finals
	}
	score, alone := play(1)
	_, together := play(3)
	if diff := cmp.Diff(alone, together); diff != "" || score != (Score{Wins: 6}) {
		t.Errorf("score %+v; games (-one worker +three):\n%s", score, diff)
	}
}

func TestBadEntrantsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"novice,depth":            "KEY=VALUE",
		"novice,elo=5":            `not "elo"`,
		"99":                      "from 100 to 2200",
		"1500,depth=3":            `not "depth"`,
		"1500,attack=101":         "from -100 to 100",
		"1500,opening=e4 e4":      "move 1 of the opening",
		"1500,model=absent":       "absent",
		"1500,model=match.go":     "match.go: ",
		"novice,depth=2,trades=5": `not "trades"`,
		"novice,depth=0":          "from 1 to",
		"full,Hash=4":             "only depth and nodes",
		"program,nodes=many":      `nodes is "many"`,
	} {
		if _, err := ParseEntrant(text, board.Chess, variant); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestReadOpenings(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/R3K3 w - -"
	openings, err := ReadOpenings(strings.NewReader("\ufeff# book\r\n"+fen+" bm Ra7; id \"x\";\r\n\r\n"+fen+" 0 1"), board.Chess)
	if err != nil || len(openings) != 2 {
		t.Errorf("got %d openings and %v", len(openings), err)
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(fen+"\r"+fen+"\r", ""), "\x00") + "\x00"
	if openings, err := ReadOpenings(strings.NewReader(utf16), board.Chess); err != nil || len(openings) != 2 {
		t.Errorf("from UTF-16 with CR, got %d openings and %v", len(openings), err)
	}
	if _, err := ReadOpenings(strings.NewReader(fen+"\n\nnonsense"), board.Chess); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
		t.Errorf("got %v", err)
	}
}

func TestOpeningsKeepTheirMoveCounters(t *testing.T) {
	const position = "4k3/8/8/8/8/8/8/R3K3 w - -"
	for rest, want := range map[string]string{
		"":                               "0 1",
		" 98 70":                         "98 70",
		"\t98\t70; id \"x\";":            "98 70",
		" 98 bm Ra7;":                    "98 1",
		" hmvc 98; fmvn 70;":             "98 70",
		" bm Ra7;fmvn  70 ;hmvc 98":      "98 70",
		" hmvc 98 fmvn 70":               "98 70",
		` c0 "a; hmvc 5"; dm 3; fmvn 70`: "0 70",
		" 1-0":                           "0 1",
	} {
		openings, err := ReadOpenings(strings.NewReader(position+rest), board.Chess)
		if err != nil || openings[0].Position().FEN() != position+" "+want {
			t.Errorf("%q: got %v, %v; want the counters %s", rest, openings, err, want)
		}
	}
	for rest, want := range map[string]string{" hmvc many;": "halfmove clock", " fmvn;": "move number", " 100 70": "already over"} {
		if _, err := ReadOpenings(strings.NewReader(position+rest), board.Chess); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", rest, err, want)
		}
	}
}
