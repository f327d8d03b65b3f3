package motif

import (
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A wording is the choice of titles and hints for one motif. Each must hold for every board that
// has the motif. {Piece} and {target} stand for those of the [Finding].
type wording struct{ titles, hints []string }

// Describe returns a title of at most 22 columns and a one-sentence hint. Both are true of the
// line, and neither names a square. The same puzzle always gets the same words.
func Describe(position board.Position, line []board.Move) (title, hint string) {
	s := replay(nil, position, line)
	var main Finding
	for _, found := range s.tactics() {
		// In a mating line, naming a fork or skewer would mislead the solver into looking for
		// material.
		if !s.mates || found.Theme != Fork && found.Theme != Skewer {
			main = found
			break
		}
	}
	var w wording
	switch {
	case main.Theme != "":
		w = s.tacticWording(main)
	case s.mates:
		w = s.mateWording()
	default:
		w = s.plainWording()
	}
	piece := main.Piece.String()
	names := strings.NewReplacer("{Piece}", strings.ToUpper(piece[:1])+piece[1:], "{target}", main.Target.String())
	key := uint64(position.Key())
	pick := func(texts []string, by uint64) string { return names.Replace(texts[by%uint64(len(texts))]) }
	return pick(w.titles, key), pick(w.hints, key>>32)
}

func texts(all ...string) []string { return all }

func (s solution) tacticWording(f Finding) wording {
	switch f.Theme {
	case BackRankMate:
		return wording{
			texts("Back-Rank Mate", "Weak Back Rank", "No Air"),
			texts("The king has no way off its back rank.", "The king's shelter is also its prison.", "Is the back rank guarded well enough?"),
		}
	case SmotheredMate:
		return wording{texts("Smothered Mate", "No Room to Breathe"), texts("The king's own men can leave it no square.")}
	case Sacrifice:
		if s.mates {
			return wording{
				texts("Mating Sacrifice", "At Any Price", "Give and Mate"),
				texts("Material does not count if the king falls.", "Give something up to get at the king.", "Mate is worth more than any piece."),
			}
		}
		return wording{
			texts("A Sacrifice", "An Investment", "Give to Get"),
			texts("Give something up first.", "Look at moves that seem to lose material.", "What happens if a gift is accepted?"),
		}
	case DoubleCheck:
		return wording{texts("Double Check"), texts("Against two checks at once, only the king can move.")}
	case DiscoveredAttack:
		if f.Target == board.King {
			return wording{
				texts("Discovered Check", "Masked Battery"),
				texts("A check can come from a piece that stands still.", "One of your men can unmask a check."),
			}
		}
		hints := texts("One of your men is in another's way.", "Open a line, and gain time as you do.")
		if !s.mates {
			hints = append(hints, "Their {target} is less safe than it looks.")
		}
		return wording{texts("Discovered Attack", "Ambush", "Masked Battery"), hints}
	case Fork:
		return wording{
			texts("{Piece} Fork", "Double Attack", "Two at Once"),
			texts("Attack two things at once.", "Their {target} is one target. Find a second.", "They can answer one threat, but not two."),
		}
	case Skewer:
		return wording{
			texts("{Piece} Skewer", "Run Through", "One Behind Another"),
			texts("Drive one piece off, and take what is behind.", "Their {target} may have to step aside.", "Look for two targets on one line."),
		}
	default:
		return s.pinWording(f)
	}
}

func (s solution) pinWording(f Finding) wording {
	titles := texts("The Pin", "Pinned Down", "Nailed in Place")
	if s.takesLater(f.Ply, s.after(f.Ply).Pinned(s.opponent)) {
		return wording{titles, texts("A pinned piece cannot run.", "A {target} that shields its king must stay in line.", "What is in line with their king?")}
	}
	return wording{titles, texts("A pinned piece is a poor defender.", "A {target} that shields its king guards little else.")}
}

// mateWording describes the final picture of a mate that has no named tactic.
func (s solution) mateWording() wording {
	end, last := s.end(), len(s.moves)-1
	king, checker := end.King(s.opponent), end.Checkers().First()
	around := board.KingAttacks(king)
	const cornerSquares, edgeSquares = 3, 5
	switch {
	case s.promotes():
		return wording{texts("Crowning Touch", "New Recruit"), texts("Even the smallest man has a part to play.")}
	case !s.after(0).InCheck():
		return wording{texts("Threat First", "Closing the Net"), texts("Checks can wait.", "Set up a mate that cannot be stopped.")}
	case last > 0 && s.moves[last].To() == s.moves[last-1].To():
		return wording{texts("Thin Defence", "One Guard Too Few"), texts("Whatever defends the king needs defending too.", "A defender will step in, but to no avail.")}
	case king != s.before(0).King(s.opponent) && around.Count() == cornerSquares:
		return wording{texts("Into the Corner", "Cornered"), texts("Drive the king to where it has least room.")}
	case king != s.before(0).King(s.opponent):
		return wording{
			texts("King Hunt", "Driven Home", "Into the Net"),
			texts("The king can run, but not far.", "Force the king onto a worse square.", "See where the king must go, and be ready."),
		}
	case around.Count() == cornerSquares:
		return wording{texts("Cornered", "Dead End"), texts("A king in the corner has three ways out at most.", "The king has run out of board.")}
	case around.Has(checker):
		return wording{
			texts("Close Quarters", "Face to Face", "With Support"),
			texts("A king cannot take a protected piece.", "Two of your men must work together.", "Which squares near the king do you control?"),
		}
	case (around & end.Side(s.opponent)).Several():
		return wording{texts("Boxed In", "Crowded Court"), texts("The king's own men are in its way.", "The king has fewer squares than it needs.")}
	case around.Count() == edgeSquares:
		return wording{texts("On the Edge", "Against the Wall"), texts("The edge of the board does half the work.", "Keep the ways out covered as you check.")}
	default:
		return wording{texts("Caught in the Open", "No Shelter"), texts("The king has space, but is any of it safe?", "Keep the ways out covered as you check.")}
	}
}

func (s solution) plainWording() wording {
	switch {
	case s.promotes():
		return wording{texts("Promotion", "The Last Rank"), texts("A pawn can become much more.")}
	case len(s.moves) > 2 && Lead(s.end(), s.solver) > Lead(s.before(0), s.solver):
		return wording{texts("Win Material", "Something to Gain"), texts("There is material to be won.", "Look at checks, captures and threats.")}
	default:
		return wording{texts("The Best Move", "Your Move"), texts("Ask what each side threatens.", "Weigh the forcing moves, then the quiet ones.")}
	}
}

func (s solution) promotes() bool {
	for ply := 0; ply < len(s.moves); ply += 2 {
		if _, promotes := s.moves[ply].Promotion(); promotes {
			return true
		}
	}
	return false
}
