package motif

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
)

// A wording is the choice of titles and hints for one motif. Each must hold for every board that
// has the motif. Their arguments {piece} and {target} are those of the [Finding].
type wording struct{ titles, hints []challenge.Message }

// Describe returns a title of at most 22 columns and a one-sentence hint. Both are true of the
// line, and neither names a square. The same puzzle always gets the same words.
//
// The first release stored their English in its records, so neither that nor the choice may change.
func Describe(position board.Position, line []board.Move) (title, hint challenge.Message) {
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
	key := uint64(position.Key())
	pick := func(texts []challenge.Message, by uint64) challenge.Message {
		return texts[by%uint64(len(texts))].With("piece", chessgame.PieceName(main.Piece)).With("target", chessgame.PieceName(main.Target))
	}
	return pick(w.titles, key), pick(w.hints, key>>32)
}

func texts(all ...challenge.Message) []challenge.Message { return all }

func (s solution) tacticWording(f Finding) wording {
	switch f.Theme {
	case BackRankMate:
		return wording{
			texts(backRankMateTitle, weakBackRankTitle, noAirTitle),
			texts(kingNoWayHint, kingsShelterAlsoHint, backRankGuardedHint),
		}
	case SmotheredMate:
		return wording{texts(smotheredMateTitle, noRoomBreatheTitle), texts(kingsOwnMenHint)}
	case Sacrifice:
		if s.mates {
			return wording{
				texts(matingSacrificeTitle, atAnyPriceTitle, giveAndMateTitle),
				texts(materialDoesNotHint, giveSomethingUpHint, mateWorthMoreHint),
			}
		}
		return wording{
			texts(aSacrificeTitle, anInvestmentTitle, giveToGetTitle),
			texts(giveSomethingUpFirstHint, lookMovesThatHint, whatHappensIfHint),
		}
	case DoubleCheck:
		return wording{texts(doubleCheckTitle), texts(againstTwoChecksHint)}
	case DiscoveredAttack:
		if f.Target == board.King {
			return wording{
				texts(discoveredCheckTitle, maskedBatteryTitle),
				texts(checkComeFromHint, oneMenUnmaskHint),
			}
		}
		hints := texts(oneMenAnothersHint, openLineGainHint)
		if !s.mates {
			hints = append(hints, targetLessSafeHint)
		}
		return wording{texts(discoveredAttackTitle, ambushTitle, maskedBatteryTitle), hints}
	case Fork:
		return wording{
			texts(pieceForkTitle, doubleAttackTitle, twoAtOnceTitle),
			texts(attackTwoThingsHint, targetOneTargetHint, theyAnswerOneHint),
		}
	case Skewer:
		return wording{
			texts(pieceSkewerTitle, runThroughTitle, oneBehindAnotherTitle),
			texts(driveOnePieceHint, targetMayHaveHint, lookForTwoHint),
		}
	default:
		return s.pinWording(f)
	}
}

func (s solution) pinWording(f Finding) wording {
	titles := texts(thePinTitle, pinnedDownTitle, nailedInPlaceTitle)
	if s.takesLater(f.Ply, s.after(f.Ply).Pinned(s.opponent)) {
		return wording{titles, texts(pinnedPieceCannotHint, targetThatShieldsHint, whatLineWithHint)}
	}
	return wording{titles, texts(pinnedPiecePoorHint, targetThatShieldsKingHint)}
}

// mateWording describes the final picture of a mate that has no named tactic.
func (s solution) mateWording() wording {
	end, last := s.end(), len(s.moves)-1
	king, checker := end.King(s.opponent), end.Checkers().First()
	around := board.KingAttacks(king)
	const cornerSquares, edgeSquares = 3, 5
	switch {
	case s.promotes():
		return wording{texts(crowningTouchTitle, newRecruitTitle), texts(evenSmallestManHint)}
	case !s.after(0).InCheck():
		return wording{texts(threatFirstTitle, closingTheNetTitle), texts(checksCanWaitHint, setUpMateHint)}
	case last > 0 && s.moves[last].To() == s.moves[last-1].To():
		return wording{texts(thinDefenceTitle, oneGuardTooTitle), texts(whateverDefendsKingHint, defenderWillStepHint)}
	case king != s.before(0).King(s.opponent) && around.Count() == cornerSquares:
		return wording{texts(intoTheCornerTitle, corneredTitle), texts(driveKingWhereHint)}
	case king != s.before(0).King(s.opponent):
		return wording{
			texts(kingHuntTitle, drivenHomeTitle, intoTheNetTitle),
			texts(kingRunButHint, forceKingOntoHint, seeWhereKingHint),
		}
	case around.Count() == cornerSquares:
		return wording{texts(corneredTitle, deadEndTitle), texts(kingCornerThreeHint, kingRunOutHint)}
	case around.Has(checker):
		return wording{
			texts(closeQuartersTitle, faceToFaceTitle, withSupportTitle),
			texts(kingCannotTakeHint, twoMenMustHint, whichSquaresNearHint),
		}
	case (around & end.Side(s.opponent)).Several():
		return wording{texts(boxedInTitle, crowdedCourtTitle), texts(kingsOwnMenAreHint, kingFewerSquaresHint)}
	case around.Count() == edgeSquares:
		return wording{texts(onTheEdgeTitle, againstTheWallTitle), texts(edgeBoardDoesHint, keepWaysOutHint)}
	default:
		return wording{texts(caughtOpenTitle, noShelterTitle), texts(kingSpaceButHint, keepWaysOutHint)}
	}
}

func (s solution) plainWording() wording {
	switch {
	case s.promotes():
		return wording{texts(promotionTitle, theLastRankTitle), texts(pawnBecomeMuchHint)}
	case len(s.moves) > 2 && Lead(s.end(), s.solver) > Lead(s.before(0), s.solver):
		return wording{texts(winMaterialTitle, somethingToGainTitle), texts(thereMaterialBeHint, lookChecksCapturesHint)}
	default:
		return wording{texts(theBestMoveTitle, yourMoveTitle), texts(askWhatEachHint, weighForcingMovesHint)}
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
