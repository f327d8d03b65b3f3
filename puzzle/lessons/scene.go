package lessons

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

var coin = challenge.Piece{Name: "coin", Symbol: "$", Letter: "$"}

var (
	wellDone = challenge.Message{ID: "lessons.well-done", Text: "Well done!"}
	tryAgain = challenge.Message{ID: "lessons.try-again", Text: "Try again"}
)

func cellOf(square board.Square) challenge.CellID { return challenge.CellID(square.String()) }

func (s *sitting) say(message challenge.Message) string { return message.In(s.narrator.Translator) }

func (s *sitting) Scene() challenge.Scene {
	scene := s.narrator.Scene(s.position, board.White, s.last)
	scene.Turn, scene.Mover = "", "" // there are no turns to keep track of
	scene.Goal = s.say(s.exercise().task)
	scene.Heading = s.say(challenge.Message{ID: "lessons.heading", Text: "Board {number} of {total}"}.
		With("number", challenge.Number(s.index+1)).With("total", challenge.Number(len(s.lesson.exercises))))
	status, tone := s.status()
	scene.Status, scene.Tone = s.say(status), tone
	if s.phase != refuting && s.phase != finished {
		scene.Explanation = s.say(s.remark)
	}
	if own := s.position.Side(board.White); own != 0 {
		scene.Focus = cellOf(own.First())
	}
	for square := range s.coins.Squares() {
		for i := range scene.Grid.Cells {
			if cell := &scene.Grid.Cells[i]; cell.ID == cellOf(square) && s.position.At(square) == board.NoPiece {
				cell.Piece = coin
				cell.Label = s.say(challenge.Message{ID: "square.coin", Text: "{square}, coin"}.With("square", challenge.Plain(square.String())))
			}
		}
	}
	if s.phase == playing {
		for square := range s.position.Checkers().Squares() {
			scene.Grid.Mark(challenge.Danger, cellOf(square))
		}
		s.addHelp(&scene)
	}
	return scene
}

func (s *sitting) status() (challenge.Message, challenge.Tone) {
	switch {
	case s.phase == opening:
		return challenge.Message{ID: "lessons.watch", Text: "Watch Black's move"}, challenge.Neutral
	case s.phase == refuting, s.phase == refuted:
		return challenge.Message{ID: "lessons.not-quite", Text: "Not quite"}, challenge.Bad
	case s.phase != playing:
		return wellDone, challenge.Good
	case s.mistakes > 0 && s.moment == s.before:
		return tryAgain, challenge.Neutral
	case s.coins != 0:
		return challenge.Message{ID: "lessons.coins", Text: "{count} coin to go", Plural: "{count} coins to go"}.WithCount(int64(s.coins.Count())), challenge.Neutral
	}
	return challenge.Message{ID: "lessons.your-move", Text: "Your move"}, challenge.Neutral
}

// addHelp marks the way on for a player who is lost, unasked and for nothing.
func (s *sitting) addHelp(scene *challenge.Scene) {
	whole := s.exercise().guided || s.mistakes > mistakesBeforeHelp || s.moves >= s.fewest+spareMoves
	if !whole && s.mistakes < mistakesBeforeHelp {
		return
	}
	move := s.exercise().solve(s.layout)[0] // judge lets no move stand that leaves none
	if scene.Grid.Mark(challenge.Suggested, cellOf(move.From())); whole {
		scene.Grid.Mark(challenge.Suggested, cellOf(move.To()))
	}
}

// HowToPlay makes a sitting a [challenge.Guide].
func (s *sitting) HowToPlay() []challenge.Message {
	lines := []challenge.Message{{ID: "lessons.guide", Text: "You have the white pieces. A mistake costs nothing, and after a few the board shows you the way."}}
	if s.position.OfKind(board.King) != 0 {
		lines = append(lines, chessgame.HowToMate())
	}
	return append(lines, chessgame.HowToMove(s.position)...)
}

// Describe makes a sitting a [challenge.Coach]. It also helps the player who begins with the coin.
func (s *sitting) Describe(cell challenge.CellID) challenge.Advice {
	for square := range s.coins.Squares() {
		if cellOf(square) == cell {
			return challenge.Advice{Sentence: challenge.Message{ID: "lessons.piece-first", Text: "First choose your white piece, and then where it should go."}}
		}
	}
	return chessgame.Describe(s.position, board.White, cell)
}

// Doubt never warns: a mistake teaches more when it is played.
func (*sitting) Doubt(string) challenge.Advice { return challenge.Advice{} }
