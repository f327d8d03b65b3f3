package motif_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

func parse(t *testing.T, fen, moves string) (start board.Position, line []board.Move) {
	t.Helper()
	start, err := board.ParseFEN(board.Chess, fen)
	if err != nil {
		t.Fatal(err)
	}
	position := start
	for text := range strings.FieldsSeq(moves) {
		move, err := position.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		line = append(line, move)
		position.PlayUnchecked(move, &position)
	}
	return start, line
}

func TestDetectAndDescribe(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, themes, titles string }{
		{"fork", "r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", "fork", "Knight Fork|Double Attack|Two at Once"},
		{"a fork that can be taken", "r2bk3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", "", "Win Material|Something to Gain"},
		{"pin", "4k3/8/2q5/8/P7/8/8/4KB2 w", "Bb5 Kd7 Bxc6+", "pin", "The Pin|Pinned Down|Nailed in Place"},
		{"skewer", "8/8/8/3k3q/8/8/8/RK6 w", "Ra5+ Kc4 Rxh5", "skewer", "Rook Skewer|Run Through|One Behind Another"},
		{"discovery", "3q2k1/5ppp/8/8/8/3B4/8/3R2K1 w", "Bxh7+ Kxh7 Rxd8", "discoveredAttack", "Discovered Attack|Ambush|Masked Battery"},
		{"double check", "4k3/8/8/8/4N3/8/8/4RK2 w", "Nf6+", "doubleCheck", "Double Check"},
		{"back rank", "r5k1/5ppp/8/8/8/8/4Q3/4R1K1 w", "Qe8+ Rxe8 Rxe8#", "backRankMate sacrifice mateIn2 mate", "Back-Rank Mate|Weak Back Rank|No Air"},
		{"smothered", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#", "smotheredMate sacrifice mateIn2 mate", "Smothered Mate|No Room to Breathe"},
		{"a ladder is no back-rank mate", "6k1/R7/8/8/8/8/8/1R4K1 w", "Rb8#", "mateIn1 mate", "On the Edge|Against the Wall"},
		{"underpromotion", "8/5P2/8/8/8/8/k7/4K3 w", "f8=R", "promotion underPromotion", "Promotion|The Last Rank"},
		{"castling uncovers nothing", "5k2/8/8/8/8/8/8/4K2R w K -", "O-O+", "castling", "The Best Move|Your Move"},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "enPassant", "The Best Move|Your Move"},
		{"no line", "4k3/8/8/8/8/8/8/4K2R w", "", "", "The Best Move|Your Move"},
	} {
		t.Run(c.name, func(t *testing.T) {
			position, line := parse(t, c.fen, c.moves)
			var themes []string
			for _, theme := range motif.Detect(position, line) {
				themes = append(themes, string(theme))
			}
			if diff := cmp.Diff(c.themes, strings.Join(themes, " ")); diff != "" {
				t.Error(diff)
			}
			if title, _ := motif.Describe(position, line); !slices.Contains(strings.Split(c.titles, "|"), title.String()) {
				t.Errorf("the title is %q, want one of %s", title, c.titles)
			}
		})
	}
}

var giveaway = regexp.MustCompile(`[a-h][1-8]|[a-h]-file|O-O|[{}]|\bnone\b`)

func checkWords(t *testing.T, position board.Position, line []board.Move) {
	t.Helper()
	titleMessage, hintMessage := motif.Describe(position, line)
	title, hint := titleMessage.String(), hintMessage.String()
	if title == "" || len(title) > 22 || hint == "" || len(hint) > 60 || giveaway.MatchString(title+" "+hint) {
		t.Errorf("%v %v: %q, %q", position, line, title, hint)
	}
}

func TestAnyLegalLineHasWords(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		positions, moves := []board.Position{board.Chess.Start()}, []board.Move{}
		for position := positions[0]; len(moves) < 200 && position.HasLegalMove(); {
			legal := position.LegalMoves()
			moves = append(moves, legal[random.IntN(len(legal))])
			position.PlayUnchecked(moves[len(moves)-1], &position)
			positions = append(positions, position)
		}
		for i := range moves {
			checkWords(t, positions[i], moves[i:min(i+1+random.IntN(10), len(moves))])
		}
	}
}

func TestLichessPuzzlesHaveWords(t *testing.T) {
	for _, p := range lichessHalves(t)[0] {
		checkWords(t, p.Position, p.Solution)
	}
}
