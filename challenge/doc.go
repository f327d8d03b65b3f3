// Package challenge is the contract between a minigame and the game that embeds it, and all
// that is the same for every minigame.
//
// A minigame supplies a [Definition], which deals and starts a [Game]: rules only. A [Session]
// wraps that game and adds the cursor, selection, choice dialog, forfeit confirmation, waiting,
// hints, undo, end overlay and [Record]. A front end draws a [View] and sends [Input]s.
//
// Time enters only through Advance and chance only through a [Seed], so the same ticket and
// inputs give the same game on every platform. Nothing here is safe for concurrent use, and
// separate sessions share no mutable state.
package challenge
