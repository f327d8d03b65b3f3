// Package challenge is the contract between a minigame and the game that embeds it, and all
// that is the same for every minigame.
//
// A minigame supplies a [Definition], which deals and starts a [Game]: rules only. A [Session] seats
// that game at a table, which holds its [Terms], clocks and [Record] and is the one judge in play, in
// loading and in verifying. A [Presenter] adds the cursor, selection, buttons and questions, and turns
// the game into a [View] for a front end, which draws it and sends [Input]s.
//
// Time enters only through Advance and chance only through a [Seed], so the same ticket and
// inputs give the same game on every platform. Nothing here is safe for concurrent use, and
// separate sessions share no mutable state.
package challenge
