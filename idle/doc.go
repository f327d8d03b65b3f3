// Package idle is what a game holds to offer minigames: discovery, the challenge menu, the game
// under way, rewards, stats, achievements and the save.
//
// Make one [Host] for each player and call it from your loop:
//
//	host.SetBusy(player.InDungeon)
//	if !host.Handle(input) { myGame.Handle(input) }
//	for _, event := range host.Advance(dt) {
//		if event.Log { myLog.Add(event.Text) }
//	}
//	if view, ok := host.View(); ok { draw(view) }
//	if err := host.Flush(); err != nil { warn(err) }
//
// Challenges are discovered from rank 1, and a new player has rank 0: set [Config.MinRank] to
// [NoRankGate] unless your game has ranks. [Host.Summon] brings a challenge at once.
//
// A host starts no goroutine and reads no clock. It is not safe for concurrent use, and
// separate hosts share no mutable state. Bad input gives an error, never a panic; a panic in your
// own Definition, Store or Rewarder passes through.
package idle
