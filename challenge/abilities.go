package challenge

// As finds an optional interface, or a concrete type, in def or in what def wraps.
// A wrapper of your own takes part by having the method Unwrap() Definition.
func As[T any](def Definition) (found T, ok bool) { return unwrapTo[T](def) }

// GameAs is [As] for a game, whose wrapper has the method Unwrap() Game.
func GameAs[T any](game Game) (found T, ok bool) { return unwrapTo[T](game) }

func unwrapTo[T, Wrapped any](value Wrapped) (found T, ok bool) {
	for {
		if found, ok = any(value).(T); ok {
			return found, true
		}
		wrapper, wraps := any(value).(interface{ Unwrap() Wrapped })
		if !wraps {
			return found, false
		}
		value = wrapper.Unwrap()
	}
}

// An ableGame is a game with the optional interfaces that every action needs, each nil if the game lacks it.
// The others are looked up when they are used, which keeps thousands of tables small.
type ableGame struct {
	Game
	asides AsideMarker
	duel   Duel
	series Series
}

func withAbilities(game Game) ableGame {
	return ableGame{Game: game, asides: ability[AsideMarker](game), duel: ability[Duel](game), series: ability[Series](game)}
}

// ability is nil if the game lacks it.
func ability[T any](game Game) T {
	found, _ := GameAs[T](game)
	return found
}

func (g *ableGame) hinter() Hinter                   { return ability[Hinter](g.Game) }
func (g *ableGame) interpreter() Interpreter         { return ability[Interpreter](g.Game) }
func (g *ableGame) cellInterpreter() CellInterpreter { return ability[CellInterpreter](g.Game) }
func (g *ableGame) critic() Critic                   { return ability[Critic](g.Game) }
func (g *ableGame) answerer() Answerer               { return ability[Answerer](g.Game) }
func (g *ableGame) reviewable() Reviewable           { return ability[Reviewable](g.Game) }

func (g *ableGame) setTranslator(translator Translator) {
	if translatable, ok := GameAs[Translatable](g.Game); ok {
		translatable.SetTranslator(translator)
	}
}

// replayer does not look inside a wrapper, which would pass by the wrapper's Apply.
func (g *ableGame) replayer() Replayer {
	replayer, _ := g.Game.(Replayer)
	return replayer
}

func (g *ableGame) isAside(action string) bool { return g.asides != nil && g.asides.IsAside(action) }

// round is the whole game, unless that is a series.
func (g *ableGame) round() Round {
	if g.series == nil {
		return Round{Playing: true}
	}
	return g.series.Round()
}
