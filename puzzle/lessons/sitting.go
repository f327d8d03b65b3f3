package lessons

import (
	"fmt"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

const (
	replyDelay   = 700 * time.Millisecond
	cheerDelay   = 1200 * time.Millisecond
	readingDelay = 2500 * time.Millisecond // for a board that comes with a sentence
)

// These are the steps that are not moves in UCI text.
const (
	nextAction  = "next"
	againAction = "again"
)

// The player is shown the piece to move after so many mistakes on a board, and its move after one more.
const mistakesBeforeHelp = 2

// spareMoves is how far beyond the shortest way the player may wander before being shown one.
const spareMoves = 6

type phase uint8

const (
	opening phase = iota // Black begins
	playing
	refuting // a wrong move is on the board, and Black answers it
	refuted  // the wrong move is about to be taken back
	solved
	finished
)

// A sitting is one lesson being played. It is a value: a copy is independent.
type sitting struct {
	lesson   *lesson
	narrator chessgame.Narrator
	index    int // of the exercise
	attempt
}

// An attempt is how far the player has come on one board.
type attempt struct {
	moment
	phase           phase
	moves, mistakes int
	fewest          int // moves that solve the board
	remark          challenge.Message
	reply           board.Move // that Black is about to play
	before          moment     // the wrong move
}

// A moment is a layout with the move that led to it.
type moment struct {
	layout
	last board.Move
}

func (s *sitting) exercise() *exercise { return &s.lesson.exercises[s.index] }

func (s *sitting) begin(index int) (err error) {
	s.index, s.attempt = index, attempt{phase: playing}
	e := s.exercise()
	if s.layout, err = e.diagram.layout(); err != nil {
		return err
	}
	if e.opening != "" {
		s.phase = opening
		s.reply, err = s.position.ParseUCI(e.opening)
		return err
	}
	s.fewest = len(e.solve(s.layout))
	return nil
}

func (s *sitting) SetTranslator(translator challenge.Translator) { s.narrator.Translator = translator }

func (s *sitting) Clone() challenge.Game { return new(*s) }

func (s *sitting) Actions() []challenge.Action {
	if s.phase != playing {
		return nil
	}
	return s.narrator.Actions(s.position)
}

func (s *sitting) Interpret(typed string) (string, error) {
	action, err := s.narrator.Interpret(s.position, typed)
	return action, chessgame.WithHowItMoves(s.position, err)
}

func (s *sitting) InterpretCells(from, to challenge.CellID) (string, error) {
	action, err := s.narrator.InterpretCells(s.position, from, to)
	return action, chessgame.WithHowItMoves(s.position, err)
}

// due returns what happens by itself next, and when. The action is empty if nothing does.
func (s *sitting) due() (action string, wait time.Duration) {
	switch s.phase {
	case opening:
		return s.reply.String(), cheerDelay
	case refuting:
		return s.reply.String(), replyDelay
	case refuted:
		return againAction, readingDelay
	case solved:
		if s.exercise().aim.praise.ID != "" {
			return nextAction, readingDelay
		}
		return nextAction, cheerDelay
	}
	return "", 0
}

func (s *sitting) onLastBoard() bool { return s.index == len(s.lesson.exercises)-1 }

func (s *sitting) Next(challenge.Seed) (challenge.Step, bool) {
	action, wait := s.due()
	if action == "" {
		return challenge.Step{}, false
	}
	step := challenge.Pause(wait, action)
	step.Closing = s.phase == solved && s.onLastBoard()
	return step, true
}

func (s *sitting) Apply(action string) ([]challenge.Event, error) {
	if s.phase == playing {
		move, err := s.position.ParseUCI(action)
		if err != nil {
			return nil, chessgame.WithHowItMoves(s.position, chessgame.Refusal(err))
		}
		return s.judge(move), nil
	}
	if due, _ := s.due(); due == "" || action != due {
		return nil, fmt.Errorf("%w: it is not the player's turn", challenge.ErrIllegalAction)
	}
	switch {
	case s.phase == opening:
		s.phase = playing
		return []challenge.Event{s.play(s.reply, challenge.Opponent)}, nil
	case s.phase == refuting:
		s.phase = refuted
		return []challenge.Event{s.play(s.reply, challenge.Opponent), s.event(challenge.Wrong, s.remark)}, nil
	case s.phase == refuted:
		s.phase, s.moment = playing, s.before
		return []challenge.Event{s.event(challenge.NewBoard, tryAgain)}, nil
	case s.onLastBoard():
		s.phase = finished
		return nil, nil
	}
	err := s.begin(s.index + 1)
	return []challenge.Event{s.event(challenge.NewBoard, s.exercise().task)}, err
}

// play puts a move on the board.
func (s *sitting) play(move board.Move, by challenge.Actor) challenge.Event {
	event, next := s.narrator.MoveEvent(s.position, move, by), s.after(move)
	if next.coins != s.coins {
		event.Motions = append(event.Motions, challenge.Motion{Piece: coin, From: cellOf(move.To())})
		event.Tags = append(event.Tags, challenge.CaptureTag)
	}
	s.moment = moment{next, move}
	return event
}

func (s *sitting) judge(move board.Move) []challenge.Event {
	t := s.try(move)
	verdict, fault := s.exercise().judge(t)
	s.before, s.remark = s.moment, challenge.Message{}
	events := []challenge.Event{s.play(move, challenge.Player)}
	switch verdict {
	case goesOn:
		s.moves, s.layout = s.moves+1, s.passed()
		if t.after.coins == t.before.coins && board.Between(move.From(), move.To())&s.coins != 0 {
			s.remark = challenge.Message{ID: "lessons.passed-coin", Text: "To pick up a coin, stop on it."}
		}
	case succeeds:
		s.moves++
		s.phase, s.remark = solved, s.praise()
		events = append(events, s.event(challenge.Correct, wellDone))
	case fails:
		s.mistakes++
		if s.phase, s.remark, s.reply = refuting, fault.why, fault.reply; s.reply == board.NoMove {
			s.phase = refuted
			events = append(events, s.event(challenge.Wrong, s.remark))
		}
	}
	return events
}

func (s *sitting) praise() challenge.Message {
	switch {
	case s.fewest <= 2:
		return s.exercise().aim.praise
	case s.moves == s.fewest:
		return challenge.Message{ID: "lessons.praise.fewest", Text: "Perfect: nobody does it in fewer moves."}
	}
	return challenge.Message{ID: "lessons.praise.moves", Text: "Your moves: {moves}. Fewest possible: {fewest}."}.
		With("moves", challenge.Number(s.moves)).With("fewest", challenge.Number(s.fewest))
}

func (s *sitting) event(kind challenge.EventKind, line challenge.Message) challenge.Event {
	return challenge.Event{Kind: kind}.Saying(line, s.narrator.Translator)
}

// learned is the reason of every win.
const learned challenge.Reason = "lesson-learned"

// This is what [challenge.Reason.Message] gives for it. It stands here for the template.
var _ = challenge.Message{ID: "reason.lesson-learned", Text: "lesson learned"}

func (s *sitting) Outcome() challenge.Outcome {
	if s.phase != finished {
		return challenge.Outcome{}
	}
	return challenge.Outcome{Result: challenge.Win, Reason: learned, Summary: s.say(s.lesson.moral)}
}
