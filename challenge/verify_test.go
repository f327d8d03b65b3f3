package challenge_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/microchess"
	"github.com/intermezzo/intermezzo/puzzle"
)

var allGames = []challenge.Definition{chessgame.New(), microchess.New(), puzzle.New()}

// playOut makes random choices to the end, or until the record has so many actions.
func playOut(t testing.TB, def challenge.Definition, ticket challenge.Ticket, actions int) *challenge.Session {
	t.Helper()
	session, err := challenge.NewSession(def, ticket)
	if err != nil {
		t.Fatal(err)
	}
	random := ticket.Seed.Rand()
	for session.Advance(longWait); !session.Outcome().Over() && session.Progress().Actions < actions; session.Advance(longWait) {
		choices := session.Actions()
		if err := session.Try(challenge.Type(choices[random.IntN(len(choices))].Text)); err != nil {
			t.Fatal(err)
		}
	}
	return session
}

func TestHonestRecordsVerify(t *testing.T) {
	for _, def := range allGames {
		for seed := range challenge.Seed(5) {
			ticket := challenge.Ticket{ID: "t", Seed: seed, Tier: challenge.Journeyman}
			session := playOut(t, def, ticket, challenge.MaxActions)
			// Another language's JSON library may sort the keys and add spaces.
			var loose map[string]any
			data, _ := json.Marshal(session.Record())
			_ = json.Unmarshal(data, &loose)
			data, _ = json.MarshalIndent(loose, "", " ")
			record, err := challenge.ReadRecord(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			verdict, err := challenge.Verify(t.Context(), def, ticket, record)
			if err != nil {
				t.Fatal(err)
			}
			equal(t, "verdict", verdict, challenge.Verdict{Outcome: session.Outcome(), Reward: session.Reward(), Tally: session.Tally()})
		}
	}
}

func TestVerifyTellsAlteredFromUnverifiable(t *testing.T) {
	chess := chessgame.New()
	issued := challenge.Ticket{ID: "t", Version: chess.Info().Version, Tier: challenge.Master, Seed: 1}
	honest := playOut(t, chess, issued, 6).Record()
	foolsMate := func(r *challenge.Record) {
		r.Actions, r.Result, r.Reason = []string{"e2e4", "f7f6", "d2d4", "g7g5", "d1h5"}, challenge.Win, "checkmate"
	}
	for name, tc := range map[string]struct {
		alter func(*challenge.Record)
		want  error
	}{
		"result":          {func(r *challenge.Record) { r.Result, r.Reason = challenge.Win, "checkmate" }, challenge.ErrAltered},
		"tier of ticket":  {func(r *challenge.Record) { r.Ticket.Tier = challenge.Novice }, challenge.ErrAltered},
		"tier of setup":   {func(r *challenge.Record) { r.Setup.Tier = challenge.Novice }, challenge.ErrAltered},
		"seed":            {func(r *challenge.Record) { r.Ticket.Seed++ }, challenge.ErrAltered},
		"claimed version": {func(r *challenge.Record) { r.Ticket.Version = "0" }, challenge.ErrAltered},
		"setup": {func(r *challenge.Record) {
			r.Setup.Data = bytes.Replace(r.Setup.Data, []byte("rnbq"), []byte("rnb1"), 1)
		}, challenge.ErrAltered},
		"opponent's moves":  {foolsMate, challenge.ErrAltered},
		"a forbidden undo":  {func(r *challenge.Record) { r.Actions = append(r.Actions, "undo") }, challenge.ErrAltered},
		"claims a fallback": {func(r *challenge.Record) { foolsMate(r); r.Fallback = true }, challenge.ErrUnverifiable},
		"newer format":      {func(r *challenge.Record) { r.Format = 99 }, challenge.ErrUnverifiable},
	} {
		record := honest.Clone()
		tc.alter(&record)
		expectRefusal(t, name, chess, issued, record, tc.want)
	}

	expectRefusal(t, "another version", chessgame.New(chessgame.WithTiers(chessgame.Tiers()[:1]...)), issued, honest, challenge.ErrUnverifiable)
	outside := playOut(t, chessgame.New(chessgame.WithEngine(engine.New(engine.Novice(), nil))), issued, 6).Record()
	expectRefusal(t, "an outside engine", chess, issued, outside, challenge.ErrUnverifiable)

	expectRefusal(t, "a server that cannot deal", cannotDeal{chess}, issued, honest, challenge.ErrUnverifiable)

	ticket := challenge.Ticket{Seed: 1}
	easier := playOut(t, puzzle.New(), challenge.Ticket{Seed: 2}, 0).Record()
	easier.Ticket.Seed = ticket.Seed
	expectRefusal(t, "other puzzles", puzzle.New(), ticket, easier, challenge.ErrAltered)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := challenge.Verify(ctx, chess, issued, honest); !errors.Is(err, context.Canceled) || errors.Is(err, challenge.ErrAltered) {
		t.Errorf("cancelled: %v", err)
	}
}

type cannotDeal struct{ challenge.Definition }

func (cannotDeal) Deal(challenge.Ticket) (challenge.Setup, error) {
	return challenge.Setup{}, errors.New("the database is down")
}

func expectRefusal(t *testing.T, name string, def challenge.Definition, issued challenge.Ticket, record challenge.Record, want error) {
	t.Helper()
	verdict, err := challenge.Verify(t.Context(), def, issued, record)
	if !errors.Is(err, want) || errors.Is(err, challenge.ErrAltered) && errors.Is(err, challenge.ErrUnverifiable) || verdict.Reward != nil {
		t.Errorf("%s: got %+v and %v, want %v", name, verdict, err, want)
	}
}

func FuzzRecord(f *testing.F) {
	for _, def := range allGames {
		record := playOut(f, def, challenge.Ticket{Tier: challenge.Novice, Assistance: challenge.CostlyHelp}, 4).Record()
		for _, more := range [][]string{nil, {"undo", "hint"}} {
			record.Actions = append(record.Actions, more...)
			data, _ := json.Marshal(record)
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := challenge.ReadRecord(bytes.NewReader(data))
		if err != nil {
			return
		}
		for _, def := range allGames {
			session, err := challenge.Resume(def, record)
			if _, refusal := challenge.Verify(t.Context(), def, record.Ticket, record); refusal == nil && err != nil {
				t.Fatalf("it verifies, but does not load: %v", err)
			}
			if err != nil {
				continue
			}
			// Whatever loads can be played on.
			for range 3 {
				session.Advance(longWait)
				session.View()
				if actions := session.Actions(); len(actions) > 0 {
					send(t, session, challenge.Type(actions[0].Text))
				}
			}
		}
	})
}

// BenchmarkRecordLength shows loading and verifying to be linear: the time an action stays level.
func BenchmarkRecordLength(b *testing.B) {
	const longest = 200
	def := chessgame.New()
	long := longGame(b, def, longest)
	ticket := long.Ticket
	for _, length := range []int{longest / 10, longest / 2, longest} {
		record := long.Clone()
		record.Actions = record.Actions[:length]
		for name, read := range map[string]func() error{
			"load":   func() error { _, err := challenge.Resume(def, record); return err },
			"verify": func() error { _, err := challenge.Verify(b.Context(), def, ticket, record); return err },
		} {
			b.Run(fmt.Sprintf("%s/%d", name, length), func(b *testing.B) {
				for b.Loop() {
					if err := read(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(record.Actions)), "ns/action")
			})
		}
	}
}

// longGame sets Novice against Novice until some game is still going after so many actions.
func longGame(b *testing.B, def challenge.Definition, actions int) challenge.Record {
	player := engine.New(engine.Novice(), nil)
	for seed := range challenge.Seed(1000) {
		session, _ := challenge.NewSession(def, challenge.Ticket{Seed: seed})
		for len(session.Actions()) > 0 {
			if session.Progress().Actions >= actions {
				return session.Record()
			}
			position, _ := board.ParseFEN(board.Chess, session.View().Play.Facts[chessgame.PositionFact])
			move, _ := player.BestMove(b.Context(), engine.Request{Game: board.NewGame(position), Seed: uint64(seed)})
			if err := session.Try(challenge.Type(move.String())); err != nil {
				b.Fatal(err)
			}
			session.Advance(longWait)
		}
	}
	b.Fatal("no game lasted long enough")
	return challenge.Record{}
}
