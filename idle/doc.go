// Package idle is what a game holds to offer minigames: discovery, the challenge menu, the game
// under way, rewards, stats, achievements and the save.
//
// Make one [Host] for each player and call it from your loop:
//
//	host.SetBusy(player.InDungeon)
//	if !host.Handle(input) { myGame.Handle(input) }
//	for _, event := range host.Advance(dt) { myLog.Add(event.Text) }
//	if view, ok := host.View(); ok { draw(view) }
//	if err := host.Flush(); err != nil { warn(err) }
//
// A host starts no goroutine and reads no clock. It is not safe for concurrent use, and
// separate hosts share no mutable state.
package idle
