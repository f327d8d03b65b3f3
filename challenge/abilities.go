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

// An ableGame is a game with its optional interfaces, each nil if the game lacks it.
type ableGame struct {
	Game
	hinter          Hinter
	interpreter     Interpreter
	cellInterpreter CellInterpreter
	asides          AsideMarker
	critic          Critic
	duel            Duel
	answerer        Answerer
	reviewable      Reviewable
	translatable    Translatable
}

func withAbilities(game Game) ableGame {
	able := ableGame{Game: game}
	able.hinter, _ = GameAs[Hinter](game)
	able.interpreter, _ = GameAs[Interpreter](game)
	able.cellInterpreter, _ = GameAs[CellInterpreter](game)
	able.asides, _ = GameAs[AsideMarker](game)
	able.critic, _ = GameAs[Critic](game)
	able.duel, _ = GameAs[Duel](game)
	able.answerer, _ = GameAs[Answerer](game)
	able.reviewable, _ = GameAs[Reviewable](game)
	able.translatable, _ = GameAs[Translatable](game)
	return able
}

func (g *ableGame) setTranslator(translator Translator) {
	if g.translatable != nil {
		g.translatable.SetTranslator(translator)
	}
}

func (g *ableGame) isAside(action string) bool { return g.asides != nil && g.asides.IsAside(action) }
