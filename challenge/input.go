package challenge

// A Control is something the player can do, whatever key, button or gesture stands for it.
type Control string

// Controls for [Press].
const (
	Up         Control = "up"
	Down       Control = "down"
	Left       Control = "left"
	Right      Control = "right"
	Confirm    Control = "confirm"
	Cancel     Control = "cancel" // back, deselect; twice with nothing selected, forfeit
	ToggleMenu Control = "menu"
	Decline    Control = "decline"
	Hint       Control = "hint"
	Undo       Control = "undo"
	Resign     Control = "resign"  // at once, without confirmation
	GiveUp     Control = "give-up" // asks first
	First      Control = "first"   // the start of a finished game
	Last       Control = "last"
	Flip       Control = "flip"
	Review     Control = "review"      // analyse the finished game
	NextOption Control = "next-option" // in a menu, the option that Left and Right change
	HowToPlay  Control = "how-to-play"
	Retry      Control = "retry" // play on as practice from the step of the finished game that is on the board
	Next       Control = "next"  // go on to the next tier of a course
	Later      Control = "later" // leave a series between its rounds, to go on another time
	Other      Control = "other" // any key that means nothing else
)

// Controls that carry a value; see [Click], [Drop], [Pick], [Type], [Choose] and [Seek].
const (
	Clicked Control = "click"
	Dropped Control = "drop"
	Picked  Control = "pick"
	Typed   Control = "type"
	Chosen  Control = "choose"
	Sought  Control = "seek"
)

// Controls for [Point]. The presenter makes clicks and drags of them.
const (
	PointerDown Control = "pointer-down"
	PointerMove Control = "pointer-move"
	PointerUp   Control = "pointer-up"
)

// MaxTypedBytes is the longest text that [Type] may carry.
const MaxTypedBytes = 4 << 10

// An Input is one thing that the player did.
type Input struct {
	Control Control  `json:"control"`
	Cell    CellID   `json:"cell,omitempty"`
	Index   int      `json:"index,omitempty"`
	Option  OptionID `json:"option,omitempty"`
	Text    string   `json:"text,omitempty"`
	// Seat is whom it comes from. Where two people share a screen, an input without one is the mover's.
	Seat Side `json:"seat,omitempty"`
	// Again marks the second half of a double click or tap: a press soon after the last, and close to it.
	// It is ignored wherever the first half has changed what it would mean.
	Again bool `json:"again,omitempty"`
}

// Press is the input for a control that carries no value.
func Press(control Control) Input { return Input{Control: control} }

// Click moves the cursor to a cell and confirms.
func Click(cell CellID) Input { return Input{Control: Clicked, Cell: cell} }

// Drop ends a drag that began with a [Click]. It plays the selected piece to a cell, or says why not.
// Unlike a click, it never changes the selection.
func Drop(cell CellID) Input { return Input{Control: Dropped, Cell: cell} }

// Point tells of a pointer that goes down, moves or comes up over a cell, or over none. Moves matter only
// while the view has a piece Held.
func Point(gesture Control, cell CellID) Input { return Input{Control: gesture, Cell: cell} }

// Pick chooses an item of the list on screen: it opens a challenge, selects a tier (and accepts
// one that is already selected), or answers a dialog.
func Pick(index int) Input { return Input{Control: Picked, Index: index} }

// Type plays an action by its text, or as a person would write it. The words "hint", "undo",
// "resign" and "help" act as those controls.
func Type(text string) Input { return Input{Control: Typed, Text: text} }

// Choose sets an option in the menu's detail view.
func Choose(option OptionID, value string) Input {
	return Input{Control: Chosen, Option: option, Text: value}
}

// Seek winds a finished game to the position after so many of its steps; see [EndView].
// A step beyond either end means that end.
func Seek(step int) Input { return Input{Control: Sought, Index: step} }

func (in Input) validate() error {
	switch in.Control {
	case Up, Down, Left, Right, Confirm, Cancel, ToggleMenu, Decline, Hint, Undo, Resign, GiveUp, First, Last, Flip, Review, NextOption,
		HowToPlay, Retry, Next, Later, Other,
		Clicked, Dropped, Picked, Typed, Chosen, Sought, PointerDown, PointerMove, PointerUp:
	default:
		return Message{ID: "refused.unknown-control", Text: "Unknown control {control}."}.
			With("control", quoted(string(in.Control))).Err(ErrBadInput)
	}
	if len(in.Text) > MaxTypedBytes {
		return Message{ID: "refused.long-line", Text: "The line is longer than {limit} KiB."}.
			With("limit", Number(MaxTypedBytes>>10)).Err(ErrBadInput)
	}
	return nil
}

// bearsRepeating reports whether two quick presses mean this twice, as with stepping through a game.
func (in Input) bearsRepeating() bool {
	switch in.Control {
	case Up, Down, Left, Right, Flip, Clicked, Dropped, Picked, Chosen, Sought, PointerDown, PointerMove, PointerUp:
		return true
	}
	return false
}

func noSuchChoice(index int) error {
	return Message{ID: "refused.no-choice", Text: "There is no choice {index}."}.With("index", Number(index)).Err(ErrBadInput)
}
