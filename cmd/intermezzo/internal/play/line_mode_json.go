package play

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/puzzle"
)

// A replyLine is a line of play --json.
type replyLine struct {
	Position  string              `json:"position"`
	Error     string              `json:"error,omitempty"`
	ErrorID   challenge.MessageID `json:"errorId,omitempty"`
	Result    challenge.Result    `json:"result,omitempty"`
	Reason    challenge.Reason    `json:"reason,omitempty"`
	Winner    challenge.Side      `json:"winner,omitempty"`
	Solved    *int                `json:"solved,omitempty"`
	Attempted *int                `json:"attempted,omitempty"`
	Legal     []string            `json:"legal"`
	Events    []challenge.Event   `json:"events"`
	View      challenge.View      `json:"view"`
}

func jsonPrinter(cmd *cobra.Command) printer {
	return func(r reply) error { return cli.WriteJSON(cmd.OutOrStdout(), newReplyLine(r, cli.Language(cmd))) }
}

func newReplyLine(r reply, translator challenge.Translator) replyLine {
	facts := r.view.Play.Facts
	line := replyLine{
		Position: facts[chessgame.PositionFact],
		Solved:   number(facts[puzzle.SolvedFact]), Attempted: number(facts[puzzle.AttemptedFact]),
		Legal: []string{}, Events: append([]challenge.Event{}, r.events...), View: r.view,
	}
	for _, action := range r.actions {
		if action.To != "" {
			line.Legal = append(line.Legal, action.Text)
		}
	}
	for i := range line.Events {
		line.Events[i].Ticket = "" // it is random, and a seed promises the same output every time
	}
	slices.Sort(line.Legal)
	if err := cmp.Or(r.refusal, r.unsaved); err != nil {
		message := challenge.MessageOf(err)
		line.Error, line.ErrorID = challenge.Printable(message.In(translator)), message.ID
	}
	if end := r.view.Play.End; end != nil {
		line.Result, line.Reason, line.Winner = end.Result, end.Reason, end.Winner
	}
	return line
}

// number is nil for a fact that the game does not have.
func number(fact string) *int {
	n, err := strconv.Atoi(fact)
	if err != nil {
		return nil
	}
	return &n
}
