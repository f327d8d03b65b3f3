package webui

import "github.com/intermezzo/intermezzo/challenge"

// messages are those that the scripts ask for by ID. The host puts them into its language.
var messages = []challenge.Message{
	// What a screen reader calls the row of tabs.
	{ID: "page.games", Text: "Games"},
	// The tab of the chess puzzles, beside those of Microchess and Chess. One short word.
	{ID: "page.puzzles", Text: "Puzzles"},
	// The tab of the daily puzzle. One short word.
	{ID: "page.daily", Text: "Daily"},

	{ID: "page.failed", Text: "The game could not run. Reload the page to try again."},
	// It stands above a progress bar while the opponent or the puzzles are downloaded.
	{ID: "page.fetching", Text: "Loading…"},
	{ID: "page.fetching-again", Text: "The download has failed. Trying again…"},
	{ID: "page.failed-command", Text: "That did not work: {error}."},
	{ID: "page.save.newer", Text: "Your save comes from a newer version and is left untouched. You can play, but nothing is saved."},
	{ID: "page.save.damaged", Text: "Your save is damaged, and could not be set aside. You can play, but nothing is saved."},
	{ID: "page.save.blocked", Text: "This browser blocks storage. You can play, but nothing is saved."},
	{ID: "page.save.full", Text: "Storage is full or blocked, so your latest moves are not saved ({error})."},
	{ID: "warning.save-damaged", Text: "The save could not be read and is kept as {name} ({error})."},
	{ID: "seat.white", Text: "White"},
	{ID: "seat.black", Text: "Black"},
	{ID: "ending.winner", Text: "{name} wins"},

	{ID: "page.language-failed", Text: "{language} could not be loaded, so the page is in English ({error})."},
	// A button that closes a warning.
	{ID: "page.dismiss", Text: "Dismiss"},
	{ID: "page.stale", Text: "The game is open in another tab, so this one is paused."},
	{ID: "page.take-over", Text: "Continue here"},
	{ID: "remote.reconnecting", Text: "The connection is lost. Reconnecting…"},

	// A badge on a game that pays no reward.
	{ID: "page.practice", Text: "Practice"},
	// It shares one line of a phone with "White to move".
	{ID: "page.you-play.white", Text: "You play white."},
	{ID: "page.you-play.black", Text: "You play black."},
	{ID: "page.board", Text: "Board"},
	{ID: "page.controls", Text: "Controls"},
	// It stands in the empty list of moves.
	{ID: "page.none-yet", Text: "None yet"},
	{ID: "page.keys.playing", Text: "On the board, arrow keys move, Enter selects and Esc lets go."},
	{ID: "page.keys.stepping", Text: "On the board, Left and Right step through the game; Home and End jump."},

	// What the buttons of a gamepad do, in one line: choose, go back, change between the board and the buttons, and step through a finished game.
	{ID: "page.pad.press", Text: "Select"},
	{ID: "page.pad.back", Text: "Back"},
	{ID: "page.pad.switch", Text: "Buttons"},
	{ID: "page.pad.step", Text: "Step"},

	// New Game, History and Flip are buttons that share one row of a phone.
	{ID: "page.new-game", Text: "New Game"},
	// The list of past games.
	{ID: "page.history", Text: "History"},
	{ID: "page.export", Text: "Export PGN"},
	{ID: "page.resume", Text: "Back to your game"},

	{ID: "page.difficulty", Text: "Difficulty"},
	{ID: "page.no-reward", Text: "No reward"},
	{ID: "puzzle.target", Text: "Target: {target}/{total}"},
	{ID: "page.price.new-game", Text: "Starting resigns a game you have begun."},
	{ID: "page.cancel", Text: "Cancel"},
	// A button that starts the new game.
	{ID: "page.start", Text: "Start"},
	// The title above the four pieces that a pawn can become.
	{ID: "page.promote", Text: "Promote to"},
	// What a screen reader calls the bar that shows how far the analysis of a game has come.
	{ID: "page.review", Text: "Review"},
	// The name of the graph in the review of a finished game.
	{ID: "page.chances", Text: "Your chances, move by move"},
	// The same for a game between two people.
	{ID: "page.chances.white", Text: "White's chances, move by move"},
	{ID: "page.rating", Text: "Your rating: {rating}"},
	{ID: "page.again", Text: "Play again"},
	{ID: "page.close", Text: "Close"},

	// The game is Microchess, Chess or Puzzles.
	{ID: "page.history.title", Text: "{game} history"},
	{ID: "page.history.empty", Text: "No finished games yet."},
	// The arguments are the messages page.history.won, drawn and lost.
	{ID: "page.history.summary", Text: "{won}, {drawn}, {lost}. Open a game to step through it."},
	{ID: "page.history.won", Text: "{count} won", Plural: "{count} won"},
	{ID: "page.history.drawn", Text: "{count} drawn", Plural: "{count} drawn"},
	{ID: "page.history.lost", Text: "{count} lost", Plural: "{count} lost"},
	// How one past game ended for the player.
	{ID: "page.result.win", Text: "Won"},
	{ID: "page.result.loss", Text: "Lost"},
	{ID: "page.result.draw", Text: "Drawn"},
	{ID: "page.result.forfeit", Text: "Resigned"},

	// It ends a line for a screen reader with the language's full stop.
	{ID: "page.sentence", Text: "{text}."},
	// What a screen reader says while the player steps through a finished game.
	{ID: "page.step", Text: "Step {step} of {count}", Plural: "Step {step} of {count}"},
	// A screen reader's label for a square with a mark: "e4, white pawn" and "selected".
	{ID: "page.marked", Text: "{square}, {mark}"},
	{ID: "page.mark.selected", Text: "selected"},
	{ID: "page.mark.target", Text: "possible move"},
	{ID: "page.mark.premove", Text: "your next move"},
	{ID: "page.mark.hint", Text: "suggested"},
	{ID: "page.mark.last-move", Text: "last move"},
	{ID: "page.mark.check", Text: "in check"},
	// Marks an opponent or a lesson that the player has won.
	{ID: "page.beaten", Text: "Won"},
	{ID: "page.mark.goal", Text: "goal"},
	{ID: "page.mark.danger", Text: "in danger"},
	// What a screen reader calls the picture of a piece.
	{ID: "page.piece.white.king", Text: "white king"},
	{ID: "page.piece.white.queen", Text: "white queen"},
	{ID: "page.piece.white.rook", Text: "white rook"},
	{ID: "page.piece.white.bishop", Text: "white bishop"},
	{ID: "page.piece.white.knight", Text: "white knight"},
	{ID: "page.piece.white.pawn", Text: "white pawn"},
	{ID: "page.piece.black.king", Text: "black king"},
	{ID: "page.piece.black.queen", Text: "black queen"},
	{ID: "page.piece.black.rook", Text: "black rook"},
	{ID: "page.piece.black.bishop", Text: "black bishop"},
	{ID: "page.piece.black.knight", Text: "black knight"},
	{ID: "page.piece.black.pawn", Text: "black pawn"},
}
