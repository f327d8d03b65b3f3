package puzzle

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/puzzle/internal/motif"
)

// The usual titles say how many pieces are left and nothing else, so they give no idea away.
var titlesByMen = []struct {
	atLeast int
	titles  []challenge.Message
}{
	{26, []challenge.Message{
		{ID: "puzzle.title.full-house", Text: "Full House"},
		{ID: "puzzle.title.early-days", Text: "Early Days"},
		{ID: "puzzle.title.crowded-board", Text: "A Crowded Board"},
	}},
	{16, []challenge.Message{
		{ID: "puzzle.title.thick-of-it", Text: "In the Thick of It"},
		{ID: "puzzle.title.turning-point", Text: "The Turning Point"},
		{ID: "puzzle.title.critical-moment", Text: "A Critical Moment"},
		{ID: "puzzle.title.one-chance", Text: "One Chance"},
	}},
	{0, []challenge.Message{
		{ID: "puzzle.title.late-in-the-day", Text: "Late in the Day"},
		{ID: "puzzle.title.few-remain", Text: "Few Remain"},
		{ID: "puzzle.title.last-act", Text: "The Last Act"},
	}},
}

func (r *run) title() challenge.Message {
	p := r.puzzle
	if p.Title != "" {
		usual, _ := motif.Describe(p.Position, p.Solution)
		return p.ownText("title", p.Title, usual)
	}
	var titles []challenge.Message
	for _, group := range titlesByMen {
		if titles = group.titles; p.Position.Occupied().Count() >= group.atLeast {
			break
		}
	}
	return titles[uint64(p.Position.Key())%uint64(len(titles))]
}

func (r *run) hintLine() challenge.Message {
	_, hint := motif.Describe(r.puzzle.Position, r.puzzle.Solution)
	if r.puzzle.Hint != "" {
		hint = r.puzzle.ownText("hint", r.puzzle.Hint, hint)
	}
	return challenge.Message{ID: "puzzle.hint", Text: "Hint: {hint}"}.With("hint", hint)
}

// ownText makes a message of a text that came with the puzzle, so that a host can translate it.
// In a run of the first release it may be the English of one of our own.
func (p Puzzle) ownText(part, text string, ours challenge.Message) challenge.Message {
	if text == ours.String() {
		return ours
	}
	return challenge.Message{ID: challenge.MessageID("pack." + p.ID + "." + part), Text: text}
}
