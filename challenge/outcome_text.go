package challenge

import "strings"

var resultWords = map[Result]Message{
	Win:     {ID: "result.win", Text: "win"},
	Loss:    {ID: "result.loss", Text: "loss"},
	Draw:    {ID: "result.draw", Text: "draw"},
	Forfeit: {ID: "result.forfeit", Text: "forfeit"},
}

// resultTitles head an overlay for which the story has no title.
var resultTitles = map[Result]Message{
	Win:     {ID: "ending.win", Text: "WIN"},
	Loss:    {ID: "ending.loss", Text: "LOSS"},
	Draw:    {ID: "ending.draw", Text: "DRAW"},
	Forfeit: {ID: "ending.forfeit", Text: "RESIGNED"},
}

// Message names the reason in a word or two, as in a list of past games. The reason "fifty-move"
// has the ID "reason.fifty-move" and the text "fifty move".
func (r Reason) Message() Message {
	switch r {
	case Resignation:
		return Message{ID: "reason.resignation", Text: "resignation"}
	case Timeout:
		return Message{ID: "reason.timeout", Text: "timeout"}
	}
	return named("reason."+string(r), strings.ReplaceAll(string(r), "-", " "))
}
