package puzzle_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/puzzle"
)

const (
	twoRooks   = `{"fen":"6k1/5ppp/8/8/8/8/8/RR4K1 w - -","solution":"Ra8"}`
	ladder     = `{"fen":"7k/8/8/8/8/8/R7/KR6 w - -","solution":"Ra7 Kg8 Rb8"}`
	knightFork = `{"fen":"r3k3/7p/8/3N4/8/8/7P/4K3 w - -","solution":"Nc7 Kd7 Nxa8"}`
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func withPack(t testing.TB, rows ...string) challenge.Definition {
	t.Helper()
	pack, err := puzzle.Sampler{}.Sample(puzzle.Read(strings.NewReader(strings.Join(rows, "\n"))))
	must(t, err)
	return puzzle.New(puzzle.WithSource(pack))
}

func start(t testing.TB, rows ...string) *challenge.Session {
	t.Helper()
	session, err := challenge.NewSession(withPack(t, rows...), challenge.Ticket{})
	must(t, err)
	return session
}

// play makes the moves, each followed by whatever happens by itself.
func play(t testing.TB, session *challenge.Session, moves ...string) {
	t.Helper()
	for _, move := range moves {
		must(t, session.Try(challenge.Type(move)))
		session.Advance(time.Minute)
	}
}

func TestJudging(t *testing.T) {
	for name, tc := range map[string]struct {
		row, moves string
		want       challenge.Result
	}{
		"the stored mate":           {twoRooks, "Ra8", challenge.Win},
		"the other mate":            {twoRooks, "Rb8", challenge.Win},
		"a slower mate":             {twoRooks, "Ra7", challenge.Loss},
		"castling":                  {`4rkr1/4p1p1/8/8/8/8/8/4K2R w K - dm 1;`, "0-0", challenge.Win},
		"underpromotion":            {`6nb/5Ppk/6pp/8/8/8/8/K7 w - - dm 1;`, "f8N", challenge.Win},
		"the wrong promotion":       {`6nb/5Ppk/6pp/8/8/8/8/K7 w - - dm 1;`, "f8Q", challenge.Loss},
		"another first move":        {ladder, "Rb7 Ra8", challenge.Win},
		"a wrong second move":       {ladder, "Ra7 Rb2", challenge.Loss},
		"mate sooner than asked":    {`{"fen":"6k1/5ppp/8/8/8/8/8/RR4K1 w - -","solution":"Kf1 Kh8 Ra8"}`, "Rb8", challenge.Win},
		"a best move":               {knightFork, "Nc7", challenge.Win},
		"another move":              {knightFork, "Nf6", challenge.Loss},
		"any of EPD's best moves":   {`r3k3/7p/8/3N4/8/8/7P/4K3 w - - bm Nc7+ Nf6+;`, "Nf6", challenge.Win},
		"mate beats a best move":    {`6k1/5ppp/8/8/8/8/q7/RR4K1 w - - bm Rxa2;`, "Rb8", challenge.Win},
		"a long mate, as stored":    {`{"fen":"8/8/8/7k/R7/1R6/8/K7 w - -","solution":"Rb5 Kg6 Ra6 Kf7 Rb7 Ke8 Ra8"}`, "Rb5", challenge.Ongoing},
		"a long mate, off its line": {`{"fen":"8/8/8/7k/R7/1R6/8/K7 w - -","solution":"Rb5 Kg6 Ra6 Kf7 Rb7 Ke8 Ra8"}`, "Kb1", challenge.Loss},
	} {
		session := start(t, tc.row)
		play(t, session, strings.Fields(tc.moves)...)
		equal(t, name, session.Outcome().Result, tc.want)
	}
}

func TestTheOpponentHoldsOutLongest(t *testing.T) {
	// The stored Kg8 allows mate at once, which Kh6 puts off.
	session := start(t, `{"fen":"8/7k/8/8/5K2/8/R7/1R6 w - -","solution":"Ra7 Kg8 Rb2 Kh8 Rb8"}`)
	play(t, session, "Ra7")
	if session.Try(challenge.Type("Rb8")) != nil || session.View().Play.Status == "Correct!" {
		t.Errorf("the defence in %v allows mate at once", session.Played())
	}
}

func TestTiming(t *testing.T) {
	session := start(t, ladder, ladder)
	status := func(after time.Duration) string {
		session.Advance(after)
		return session.View().Play.Status
	}
	equal(t, "at the start", status(0), "Mate in 2")
	must(t, session.Try(challenge.Type("Ra7")))
	equal(t, "before the defence", status(799*time.Millisecond), "Opponent responds...")
	equal(t, "after it", status(time.Millisecond), "Mate in 1")
	must(t, session.Try(challenge.Type("Rb8")))
	equal(t, "feedback", status(999*time.Millisecond), "Correct!")
	equal(t, "the mate stays on the board", session.View().Play.Facts[chessgame.PositionFact], "1R4k1/R7/8/8/8/8/8/K7 b - - 3 2")
	equal(t, "the next puzzle", status(time.Millisecond), "Mate in 2")
	equal(t, "heading", session.View().Play.Heading, "Puzzle 2/2 — Solved: 1")
}

func TestABestMoveIsJudgedFirstAndThenPlayedOut(t *testing.T) {
	session := start(t, knightFork)
	must(t, session.Try(challenge.Type("Nc7")))
	var got []string
	for _, event := range session.Advance(time.Minute)[:4] {
		got = append(got, event.Text)
	}
	equal(t, "events", got, []string{"White plays Nc7+", "Correct!", "Black plays Kd7", "White plays Nxa8"})
}

func TestAWrongMoveShowsTheRightOne(t *testing.T) {
	session := start(t, twoRooks, twoRooks)
	if session.Try(challenge.Type("Ra9")) == nil || session.Try(challenge.Type("Kg3")) == nil {
		t.Fatal("a mistyped or illegal move was taken")
	}
	equal(t, "attempts after refusals", session.Outcome().Counters[puzzle.Attempted], 0)
	must(t, session.Try(challenge.Type("Kg2")))
	equal(t, "right move", session.Advance(0)[1].Action, "a1a8")
	equal(t, "status", session.View().Play.Status, "Wrong move. It was Ra8#")
	session.Advance(2800 * time.Millisecond)
	equal(t, "a8 is marked once the board has gone back", session.View().Play.Grid.Cells[0].Has(challenge.Suggested), true)
}

func TestAMissedLineStaysInSight(t *testing.T) {
	session := start(t, ladder, ladder, ladder)
	must(t, session.Try(challenge.Type("Kb2")))
	equal(t, "at once", session.View().Play.Panels[0], challenge.Panel{ID: puzzle.AnswerPanel, Title: "Answer", Lines: []string{"Ra7 Kg8 Rb8#"}})
	session.Advance(time.Minute)
	equal(t, "later", session.View().Play.Panels[2], challenge.Panel{ID: puzzle.AnswerPanel, Title: "Previous answer", Lines: []string{"Ra7 Kg8 Rb8#"}})
}

func TestTheBoardFacesTheSolver(t *testing.T) {
	view := start(t, `r5k1/8/8/8/8/8/5PPP/6K1 b - - dm 1;`).View().Play
	equal(t, "turn", view.Turn, "Black to move")
	equal(t, "top left", view.Grid.Cells[0].ID, "h1")
}

func TestARunEndsOnceItsResultIsSettled(t *testing.T) {
	for moves, want := range map[string]challenge.Result{
		"Ra8 Ra8":                 challenge.Ongoing,
		"Ra8 Ra8 Ra8":             challenge.Win,
		"Kg2 Kg2 Kg2":             challenge.Ongoing,
		"Kg2 Kg2 Kg2 Kg2":         challenge.Loss,
		"Kg2 Kg2 Kg2 Ra8 Ra8 Ra8": challenge.Win,
		"Ra8 resign":              challenge.Forfeit,
	} {
		session := start(t, slices.Repeat([]string{twoRooks}, 9)...)
		play(t, session, strings.Fields(moves)...)
		equal(t, moves, session.Outcome().Result, want)
		equal(t, moves+": solved", session.Outcome().Counters[puzzle.Solved], strings.Count(moves, "Ra8"))
		equal(t, moves+": overlay", session.View().Play.End != nil && !session.Dismissed(), want != challenge.Ongoing)
	}
}

func TestRunLengthsAndTargets(t *testing.T) {
	shape := func(def challenge.Definition, tier challenge.TierID) string {
		session, err := challenge.NewSession(def, challenge.Ticket{Tier: tier})
		must(t, err)
		facts := session.View().Play.Facts
		return facts["target"] + " of " + facts["total"]
	}
	for tier, want := range map[challenge.TierID]string{"novice": "3 of 6", "apprentice": "4 of 6", "journeyman": "3 of 5", "master": "3 of 5"} {
		equal(t, string(tier), shape(puzzle.New(), tier), want)
	}
	for size, want := range map[int]string{1: "1 of 1", 2: "2 of 2", 3: "2 of 3", 4: "3 of 4"} {
		equal(t, "a short pack", shape(withPack(t, slices.Repeat([]string{knightFork}, size)...), ""), want)
	}
	if _, err := withPack(t, knightFork).Deal(challenge.Ticket{Tier: challenge.Master}); !errors.Is(err, puzzle.ErrNoPuzzles) {
		t.Errorf("an empty tier: %v", err)
	}
}

func Example() {
	file := strings.NewReader(`6k1/5ppp/8/8/8/8/8/RR4K1 w - - dm 1; id "two rooks";`)
	pack, err := puzzle.Sampler{}.Sample(puzzle.Read(file))
	if err != nil {
		log.Fatal(err)
	}
	session, err := challenge.NewSession(puzzle.New(puzzle.WithSource(pack)), challenge.Ticket{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(session.View().Play.Status)
	if err := session.Try(challenge.Type("Rb8")); err != nil {
		log.Fatal(err)
	}
	fmt.Println(session.View().Play.Status)
	// Output:
	// Mate in 1
	// Correct!
}
