package teaui

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// Text returns a view as plain lines, each ending in a newline, with no escapes, key help or
// cursor. Parts that the view leaves empty take no room, so a bare grid prints as a diagram.
func Text(view challenge.View, options Options) string {
	c := charsetFor(options)
	lines := []string{c.titled(view.Icon, view.Title)}
	switch {
	case view.Play != nil:
		lines[0] = joined(" - ", lines[0], tierNote(view.Play, options.Translator))
		lines = append(lines, c.playText(view.Play, options.Translator)...)
	case view.Detail != nil:
		lines = append(lines, c.detailText(view.Detail, options.Translator)...)
	case view.List != nil:
		for _, item := range view.List.Items {
			lines = append(lines, "  "+c.itemText(item, options.Translator))
		}
	}
	var out strings.Builder
	for _, text := range append(lines, view.Notice) {
		if text = strings.TrimRight(c.clean(text), " "); text != "" {
			out.WriteString(text + "\n")
		}
	}
	return out.String()
}

func (c charset) detailText(detail *challenge.DetailView, translator challenge.Translator) []string {
	lines := []string{detail.Description}
	for _, row := range c.tierRows(detail.Tiers, math.MaxInt) {
		lines = append(lines, "  "+row)
	}
	for _, option := range detail.Options {
		var values []challenge.Message
		for _, value := range option.Values {
			values = append(values, challenge.Plain(value.Label))
		}
		lines = append(lines, withColon(option.Label, translator)+" "+challenge.List(values...).In(translator))
	}
	return append(lines, detail.Terms...)
}

func (c charset) playText(play *challenge.PlayView, translator challenge.Translator) []string {
	lines := []string{play.Heading, play.Goal, c.seatText(play.Top, translator)}
	if hasGrid(play) {
		lines = append(lines, c.diagram(play.Grid)...)
	}
	lines = append(lines, c.seatText(play.Bottom, translator), speech(play, translator))
	for _, panel := range play.Panels {
		lines = append(lines, panelText(panel, translator)...)
	}
	lines = append(lines, joined(" - ", slices.Compact([]string{play.Turn, play.Status})...), play.Hint, play.Stake)
	if question := play.Question; question != nil {
		if len(question.Lines) > 0 {
			return append([]string{question.Text}, question.Lines...)
		}
		lines = append(lines, question.Price)
	}
	actions := play.Buttons
	if play.Dialog != nil {
		actions = play.Dialog.Choices
	}
	for _, action := range actions {
		lines = append(lines, "  "+joined(": ", slices.Compact([]string{action.Text, action.Label})...))
	}
	if end := play.End; end != nil {
		lines = slices.Concat(lines, []string{end.Title}, end.Lines, []string{end.Reward})
	}
	for _, row := range play.Rows {
		for _, move := range row.Moves {
			if move.Sentence != play.Hint {
				lines = append(lines, move.Sentence)
			}
		}
	}
	return lines
}

// panelText returns a panel as plain lines. It keeps only the end of a growing panel, since a view
// is printed after every move.
func panelText(panel challenge.Panel, translator challenge.Translator) []string {
	body := panel.Lines
	if panel.Growing {
		body = body[max(len(body)-minHistoryRows, 0):]
	}
	if len(body) == 0 || panel.Title == "" {
		return body
	}
	title := withColon(panel.Title, translator)
	if len(body) == 1 && !strings.ContainsAny(body[0], ":：") { // a line with a label of its own stands apart
		if body[0] == "" {
			return []string{panel.Title}
		}
		return []string{title + " " + body[0]}
	}
	lines := []string{title}
	for _, text := range body {
		lines = append(lines, "  "+text)
	}
	return lines
}

func (c charset) diagram(grid challenge.Grid) []string {
	symbols := make([]string, len(grid.Cells))
	for i, cell := range grid.Cells {
		symbols[i] = cmp.Or(c.symbol(cell.Piece), squareSign(cell), ".")
	}
	width, margin := max(c.widest(symbols), c.widest(grid.ColumnLabels))+1, c.widest(grid.RowLabels)
	for i, cell := range grid.Cells {
		if cell.Has(challenge.Goal) && cell.Piece != (challenge.Piece{}) {
			symbols[i] += "+" // in the gap, so that the columns stay in line
		}
	}
	row := func(label string, cells []string) string {
		var text strings.Builder
		if margin > 0 {
			text.WriteString(strings.Repeat(" ", margin-c.width(label)) + label + " ")
		}
		for _, cell := range cells {
			text.WriteString(c.pad(cell, width))
		}
		return text.String()
	}
	var lines []string
	for cells := range slices.Chunk(symbols, grid.Columns) {
		label := ""
		if len(lines) < len(grid.RowLabels) {
			label = grid.RowLabels[len(lines)]
		}
		lines = append(lines, row(label, cells))
	}
	return append(lines, row("", grid.ColumnLabels))
}

// joined leaves out the parts that are empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// Line makes one line of text, such as an event's, fit for the terminal as a view's text is:
// no escapes, no pawn that turns into an emoji, and plain characters under ASCII.
func Line(text string, options Options) string { return charsetFor(options).clean(text) }
