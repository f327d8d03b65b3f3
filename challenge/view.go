package challenge

import (
	"strings"
	"unicode"
)

// A Revision grows whenever a view would differ from the one before.
type Revision uint64

// A View is one screen as plain data that shares nothing with the game.
// Exactly one of List, Detail and Play is set.
type View struct {
	Game   GameID `json:"game,omitempty"`
	Title  string `json:"title"`
	Icon   string `json:"icon,omitempty"`
	Accent Accent `json:"accent,omitempty"`

	List   *ListView   `json:"list,omitempty"`
	Detail *DetailView `json:"detail,omitempty"`
	Play   *PlayView   `json:"play,omitempty"`

	// Notice says why the last input was refused, or what went wrong.
	Notice string `json:"notice,omitempty"`
	// NoticeID names the notice for programs, whatever the language.
	NoticeID MessageID `json:"noticeId,omitempty"`
	// Controls are the keys that apply now, most important first.
	Controls []Prompt `json:"controls"`
	// Buttons are the same for a pointer. They keep their order and their places throughout a game.
	Buttons []Button `json:"buttons,omitempty"`
}

// A Prompt says what a control does now. Directions that do the same share a label.
type Prompt struct {
	Control Control `json:"control"`
	Label   string  `json:"label"`
}

// A Button is for a front end to draw, whatever its ID.
type Button struct {
	ID      ButtonID    `json:"id"`
	Label   string      `json:"label"`
	Input   Input       `json:"input"`
	Enabled bool        `json:"enabled"`
	Group   ButtonGroup `json:"group"`
	Primary bool        `json:"primary,omitempty"` // the likeliest choice
}

// A ButtonID tells a button from the others of its group, in every language.
type ButtonID string

// A ButtonGroup is buttons that belong side by side. They follow each other in a view.
type ButtonGroup string

// The groups. Draw one that you do not know as one more row.
const (
	HelpButtons  ButtonGroup = "help"
	GameButtons  ButtonGroup = "game" // the game's own actions that touch no cell
	StepButtons  ButtonGroup = "steps"
	TableButtons ButtonGroup = "table"
	// SequelButtons say what is to follow a finished game.
	SequelButtons ButtonGroup = "sequel"
	// AnswerButtons belong to a menu, a dialog or a question. While there are any, no other is enabled.
	AnswerButtons ButtonGroup = "answers"
)

// A ListView is the menu's list of challenges.
type ListView struct {
	Items    []ListItem `json:"items"`
	Selected int        `json:"selected"`
	// Welcome says that the items answer the view's title, which asks a new player where to begin.
	Welcome bool `json:"welcome,omitempty"`
}

// A ListItem is one challenge in a [ListView].
type ListItem struct {
	Game       GameID `json:"game"`
	Title      string `json:"title"`
	Icon       string `json:"icon"`
	Accent     Accent `json:"accent,omitempty"`
	Unfinished bool   `json:"unfinished,omitempty"` // choosing it resumes a game

}

// A DetailView is one challenge with its tiers, before it is accepted.
type DetailView struct {
	Description string     `json:"description"`
	Tiers       []TierView `json:"tiers"`
	Selected    int        `json:"selected"`
	// NoOpponent says that the tiers play no part with the options as they are set. They keep their room, greyed out.
	NoOpponent bool         `json:"noOpponent,omitempty"`
	Options    []OptionView `json:"options,omitempty"`
	Terms      []string     `json:"terms"` // "Lose: No penalty"

}

// A TierView is one row of a [DetailView].
type TierView struct {
	ID       TierID `json:"id"`
	Label    string `json:"label"`
	Detail   string `json:"detail,omitempty"`
	Portrait string `json:"portrait,omitempty"`
	Reward   string `json:"reward"` // for a win: "+2 Prestige Ranks"
	Beaten   bool   `json:"beaten,omitempty"`
	// Locked says that the tier is shut. Its Detail then says what opens it.
	Locked bool `json:"locked,omitempty"`
}

// An OptionView is an option and the index of its chosen value.
type OptionView struct {
	Option
	Selected int `json:"selected"`
	// Focused marks, among several options, the one that Left and Right change.
	Focused bool `json:"focused,omitempty"`
}

// A PlayView is a game's scene with all that the session adds to it.
type PlayView struct {
	Scene
	Tier      TierID `json:"tier"`
	TierLabel string `json:"tierLabel"`
	Cursor    CellID `json:"cursor,omitempty"`
	// Waiting is set while a step is due: the time for a spinner.
	Waiting bool `json:"waiting,omitempty"`
	// ForfeitPending is set when one more Cancel forfeits.
	ForfeitPending bool   `json:"forfeitPending,omitempty"`
	Flipped        bool   `json:"flipped,omitempty"`
	Practice       bool   `json:"practice,omitempty"`
	Hint           string `json:"hint,omitempty"` // "Suggest: Nb3"
	// Top and Bottom are who sits at those edges of the grid. They are set for a character, an adaptive
	// tier, a clock or two players. A game that is no [Duel] has at most its character, at the top.
	Top    *Seat `json:"top,omitempty"`
	Bottom *Seat `json:"bottom,omitempty"`
	// Stake says what winning and losing bring, while something can be lost.
	Stake string `json:"stake,omitempty"`
	// Held is the piece under a pointer that is down; see [Point].
	Held CellID `json:"held,omitempty"`
	// Rows are the scene's Moves, set as a score sheet.
	Rows []MoveRow `json:"rows,omitempty"`
	// Question is set while the view's buttons answer it.
	Question *Question `json:"question,omitempty"`
	// Buttons are the game's actions that touch no cell and can be played now. Send one with [Type].
	Buttons []Action    `json:"buttons,omitempty"`
	Dialog  *DialogView `json:"dialog,omitempty"`
	End     *EndView    `json:"end,omitempty"`
}

// A Question is asked before something that has a price. With Lines, it is a page to read.
type Question struct {
	Text  string   `json:"text"`
	Price string   `json:"price,omitempty"`
	Lines []string `json:"lines,omitempty"`
	// AboutBoard says that the board shows the reason, so nothing should cover it.
	AboutBoard bool `json:"aboutBoard,omitempty"`
}

// A MoveRow is one line of a score sheet.
type MoveRow struct {
	Number string `json:"number,omitempty"` // "12."
	// Indented says that the first column is empty, as when Black begins.
	Indented bool        `json:"indented,omitempty"`
	Moves    []SheetMove `json:"moves"`
}

// A SheetMove is one move of a [MoveRow].
type SheetMove struct {
	Text    string `json:"text"` // after a review, with its fault's sign: "Nf6??"
	Step    int    `json:"step"` // [Seek] takes it
	Current bool   `json:"current,omitempty"`
	// Fault and Sentence are the review's.
	Fault    Fault  `json:"fault,omitempty"`
	Sentence string `json:"sentence,omitempty"`
}

// A Seat is one of those who play.
type Seat struct {
	Name     string     `json:"name"`
	Side     Side       `json:"side,omitempty"`
	Rating   Rating     `json:"rating,omitempty"`
	Portrait string     `json:"portrait,omitempty"` // the key from [Tier.Portrait]
	Speech   string     `json:"speech,omitempty"`   // what a character is saying
	Occasion Occasion   `json:"occasion,omitempty"` // why it says that, which gives a portrait its mood
	Clock    *ClockView `json:"clock,omitempty"`
}

// A ClockView is one side's clock. While it runs, the revision grows once a second, as Text changes.
type ClockView struct {
	Text    string `json:"text"` // "2:59"
	Left    Millis `json:"left"`
	Running bool   `json:"running,omitempty"`
	Low     bool   `json:"low,omitempty"`
}

// A DialogView asks which of several actions on the same cells is meant, as for a promotion.
type DialogView struct {
	Choices  []Action `json:"choices"`
	Selected int      `json:"selected"`
}

// An EndView is the overlay of a finished game. Draw it so that the board stays visible.
type EndView struct {
	Result Result   `json:"result"`
	Reason Reason   `json:"reason"`
	Winner Side     `json:"winner,omitempty"` // between two people
	Title  string   `json:"title"`
	Lines  []string `json:"lines"`
	// Reward is the last line: "+3 Prestige Ranks (P5 → P8)", "No penalty incurred."
	Reward string `json:"reward,omitempty"`
	// Rating is how the game has moved the player's, if it has. It is also the last of the Lines.
	Rating string `json:"rating,omitempty"`
	// The scene shows the game after Step of its Steps actions. Asides do not count; see [AsideMarker].
	Step  int `json:"step"`
	Steps int `json:"steps"`
	// Review is set once the player has asked for one.
	Review *ReviewView `json:"review,omitempty"`
}

// Printable makes text from a file safe to print on one line: control characters, and with
// them terminal escapes, become spaces or U+FFFD, as do the marks that reorder text.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
