package motif

import "github.com/intermezzo/intermezzo/challenge"

// The titles of puzzles. Each fits into 22 columns.
var (
	backRankMateTitle     = challenge.Message{ID: "puzzle.title.back-rank-mate", Text: "Back-Rank Mate"}
	weakBackRankTitle     = challenge.Message{ID: "puzzle.title.weak-back-rank", Text: "Weak Back Rank"}
	noAirTitle            = challenge.Message{ID: "puzzle.title.no-air", Text: "No Air"}
	smotheredMateTitle    = challenge.Message{ID: "puzzle.title.smothered-mate", Text: "Smothered Mate"}
	noRoomBreatheTitle    = challenge.Message{ID: "puzzle.title.no-room-breathe", Text: "No Room to Breathe"}
	matingSacrificeTitle  = challenge.Message{ID: "puzzle.title.mating-sacrifice", Text: "Mating Sacrifice"}
	atAnyPriceTitle       = challenge.Message{ID: "puzzle.title.at-any-price", Text: "At Any Price"}
	giveAndMateTitle      = challenge.Message{ID: "puzzle.title.give-and-mate", Text: "Give and Mate"}
	aSacrificeTitle       = challenge.Message{ID: "puzzle.title.a-sacrifice", Text: "A Sacrifice"}
	anInvestmentTitle     = challenge.Message{ID: "puzzle.title.an-investment", Text: "An Investment"}
	giveToGetTitle        = challenge.Message{ID: "puzzle.title.give-to-get", Text: "Give to Get"}
	doubleCheckTitle      = challenge.Message{ID: "puzzle.title.double-check", Text: "Double Check"}
	discoveredCheckTitle  = challenge.Message{ID: "puzzle.title.discovered-check", Text: "Discovered Check"}
	maskedBatteryTitle    = challenge.Message{ID: "puzzle.title.masked-battery", Text: "Masked Battery"}
	discoveredAttackTitle = challenge.Message{ID: "puzzle.title.discovered-attack", Text: "Discovered Attack"}
	ambushTitle           = challenge.Message{ID: "puzzle.title.ambush", Text: "Ambush"}
	pieceForkTitle        = challenge.Message{ID: "puzzle.title.piece-fork", Text: "{piece, select, pawn {Pawn} knight {Knight} bishop {Bishop} rook {Rook} queen {Queen} other {King}} Fork"}
	doubleAttackTitle     = challenge.Message{ID: "puzzle.title.double-attack", Text: "Double Attack"}
	twoAtOnceTitle        = challenge.Message{ID: "puzzle.title.two-at-once", Text: "Two at Once"}
	pieceSkewerTitle      = challenge.Message{ID: "puzzle.title.piece-skewer", Text: "{piece, select, pawn {Pawn} knight {Knight} bishop {Bishop} rook {Rook} queen {Queen} other {King}} Skewer"}
	runThroughTitle       = challenge.Message{ID: "puzzle.title.run-through", Text: "Run Through"}
	oneBehindAnotherTitle = challenge.Message{ID: "puzzle.title.one-behind-another", Text: "One Behind Another"}
	thePinTitle           = challenge.Message{ID: "puzzle.title.the-pin", Text: "The Pin"}
	pinnedDownTitle       = challenge.Message{ID: "puzzle.title.pinned-down", Text: "Pinned Down"}
	nailedInPlaceTitle    = challenge.Message{ID: "puzzle.title.nailed-in-place", Text: "Nailed in Place"}
	crowningTouchTitle    = challenge.Message{ID: "puzzle.title.crowning-touch", Text: "Crowning Touch"}
	newRecruitTitle       = challenge.Message{ID: "puzzle.title.new-recruit", Text: "New Recruit"}
	threatFirstTitle      = challenge.Message{ID: "puzzle.title.threat-first", Text: "Threat First"}
	closingTheNetTitle    = challenge.Message{ID: "puzzle.title.closing-the-net", Text: "Closing the Net"}
	thinDefenceTitle      = challenge.Message{ID: "puzzle.title.thin-defence", Text: "Thin Defence"}
	oneGuardTooTitle      = challenge.Message{ID: "puzzle.title.one-guard-too", Text: "One Guard Too Few"}
	intoTheCornerTitle    = challenge.Message{ID: "puzzle.title.into-the-corner", Text: "Into the Corner"}
	corneredTitle         = challenge.Message{ID: "puzzle.title.cornered", Text: "Cornered"}
	kingHuntTitle         = challenge.Message{ID: "puzzle.title.king-hunt", Text: "King Hunt"}
	drivenHomeTitle       = challenge.Message{ID: "puzzle.title.driven-home", Text: "Driven Home"}
	intoTheNetTitle       = challenge.Message{ID: "puzzle.title.into-the-net", Text: "Into the Net"}
	deadEndTitle          = challenge.Message{ID: "puzzle.title.dead-end", Text: "Dead End"}
	closeQuartersTitle    = challenge.Message{ID: "puzzle.title.close-quarters", Text: "Close Quarters"}
	faceToFaceTitle       = challenge.Message{ID: "puzzle.title.face-to-face", Text: "Face to Face"}
	withSupportTitle      = challenge.Message{ID: "puzzle.title.with-support", Text: "With Support"}
	boxedInTitle          = challenge.Message{ID: "puzzle.title.boxed-in", Text: "Boxed In"}
	crowdedCourtTitle     = challenge.Message{ID: "puzzle.title.crowded-court", Text: "Crowded Court"}
	onTheEdgeTitle        = challenge.Message{ID: "puzzle.title.on-the-edge", Text: "On the Edge"}
	againstTheWallTitle   = challenge.Message{ID: "puzzle.title.against-the-wall", Text: "Against the Wall"}
	caughtOpenTitle       = challenge.Message{ID: "puzzle.title.caught-open", Text: "Caught in the Open"}
	noShelterTitle        = challenge.Message{ID: "puzzle.title.no-shelter", Text: "No Shelter"}
	promotionTitle        = challenge.Message{ID: "puzzle.title.promotion", Text: "Promotion"}
	theLastRankTitle      = challenge.Message{ID: "puzzle.title.the-last-rank", Text: "The Last Rank"}
	winMaterialTitle      = challenge.Message{ID: "puzzle.title.win-material", Text: "Win Material"}
	somethingToGainTitle  = challenge.Message{ID: "puzzle.title.something-to-gain", Text: "Something to Gain"}
	theBestMoveTitle      = challenge.Message{ID: "puzzle.title.the-best-move", Text: "The Best Move"}
	yourMoveTitle         = challenge.Message{ID: "puzzle.title.your-move", Text: "Your Move"}
)

// The hints.
var (
	kingNoWayHint             = challenge.Message{ID: "puzzle.hint.king-no-way", Text: "The king has no way off its back rank."}
	kingsShelterAlsoHint      = challenge.Message{ID: "puzzle.hint.kings-shelter-also", Text: "The king's shelter is also its prison."}
	backRankGuardedHint       = challenge.Message{ID: "puzzle.hint.back-rank-guarded", Text: "Is the back rank guarded well enough?"}
	kingsOwnMenHint           = challenge.Message{ID: "puzzle.hint.kings-own-men", Text: "The king's own men can leave it no square."}
	materialDoesNotHint       = challenge.Message{ID: "puzzle.hint.material-does-not", Text: "Material does not count if the king falls."}
	giveSomethingUpHint       = challenge.Message{ID: "puzzle.hint.give-something-up", Text: "Give something up to get at the king."}
	mateWorthMoreHint         = challenge.Message{ID: "puzzle.hint.mate-worth-more", Text: "Mate is worth more than any piece."}
	giveSomethingUpFirstHint  = challenge.Message{ID: "puzzle.hint.give-something-up-first", Text: "Give something up first."}
	lookMovesThatHint         = challenge.Message{ID: "puzzle.hint.look-moves-that", Text: "Look at moves that seem to lose material."}
	whatHappensIfHint         = challenge.Message{ID: "puzzle.hint.what-happens-if", Text: "What happens if a gift is accepted?"}
	againstTwoChecksHint      = challenge.Message{ID: "puzzle.hint.against-two-checks", Text: "Against two checks at once, only the king can move."}
	checkComeFromHint         = challenge.Message{ID: "puzzle.hint.check-come-from", Text: "A check can come from a piece that stands still."}
	oneMenUnmaskHint          = challenge.Message{ID: "puzzle.hint.one-men-unmask", Text: "One of your men can unmask a check."}
	oneMenAnothersHint        = challenge.Message{ID: "puzzle.hint.one-men-anothers", Text: "One of your men is in another's way."}
	openLineGainHint          = challenge.Message{ID: "puzzle.hint.open-line-gain", Text: "Open a line, and gain time as you do."}
	targetLessSafeHint        = challenge.Message{ID: "puzzle.hint.target-less-safe", Text: "Their {target} is less safe than it looks."}
	attackTwoThingsHint       = challenge.Message{ID: "puzzle.hint.attack-two-things", Text: "Attack two things at once."}
	targetOneTargetHint       = challenge.Message{ID: "puzzle.hint.target-one-target", Text: "Their {target} is one target. Find a second."}
	theyAnswerOneHint         = challenge.Message{ID: "puzzle.hint.they-answer-one", Text: "They can answer one threat, but not two."}
	driveOnePieceHint         = challenge.Message{ID: "puzzle.hint.drive-one-piece", Text: "Drive one piece off, and take what is behind."}
	targetMayHaveHint         = challenge.Message{ID: "puzzle.hint.target-may-have", Text: "Their {target} may have to step aside."}
	lookForTwoHint            = challenge.Message{ID: "puzzle.hint.look-for-two", Text: "Look for two targets on one line."}
	pinnedPieceCannotHint     = challenge.Message{ID: "puzzle.hint.pinned-piece-cannot", Text: "A pinned piece cannot run."}
	targetThatShieldsHint     = challenge.Message{ID: "puzzle.hint.target-that-shields", Text: "A {target} that shields its king must stay in line."}
	whatLineWithHint          = challenge.Message{ID: "puzzle.hint.what-line-with", Text: "What is in line with their king?"}
	pinnedPiecePoorHint       = challenge.Message{ID: "puzzle.hint.pinned-piece-poor", Text: "A pinned piece is a poor defender."}
	targetThatShieldsKingHint = challenge.Message{ID: "puzzle.hint.target-that-shields-king", Text: "A {target} that shields its king guards little else."}
	evenSmallestManHint       = challenge.Message{ID: "puzzle.hint.even-smallest-man", Text: "Even the smallest man has a part to play."}
	checksCanWaitHint         = challenge.Message{ID: "puzzle.hint.checks-can-wait", Text: "Checks can wait."}
	setUpMateHint             = challenge.Message{ID: "puzzle.hint.set-up-mate", Text: "Set up a mate that cannot be stopped."}
	whateverDefendsKingHint   = challenge.Message{ID: "puzzle.hint.whatever-defends-king", Text: "Whatever defends the king needs defending too."}
	defenderWillStepHint      = challenge.Message{ID: "puzzle.hint.defender-will-step", Text: "A defender will step in, but to no avail."}
	driveKingWhereHint        = challenge.Message{ID: "puzzle.hint.drive-king-where", Text: "Drive the king to where it has least room."}
	kingRunButHint            = challenge.Message{ID: "puzzle.hint.king-run-but", Text: "The king can run, but not far."}
	forceKingOntoHint         = challenge.Message{ID: "puzzle.hint.force-king-onto", Text: "Force the king onto a worse square."}
	seeWhereKingHint          = challenge.Message{ID: "puzzle.hint.see-where-king", Text: "See where the king must go, and be ready."}
	kingCornerThreeHint       = challenge.Message{ID: "puzzle.hint.king-corner-three", Text: "A king in the corner has three ways out at most."}
	kingRunOutHint            = challenge.Message{ID: "puzzle.hint.king-run-out", Text: "The king has run out of board."}
	kingCannotTakeHint        = challenge.Message{ID: "puzzle.hint.king-cannot-take", Text: "A king cannot take a protected piece."}
	twoMenMustHint            = challenge.Message{ID: "puzzle.hint.two-men-must", Text: "Two of your men must work together."}
	whichSquaresNearHint      = challenge.Message{ID: "puzzle.hint.which-squares-near", Text: "Which squares near the king do you control?"}
	kingsOwnMenAreHint        = challenge.Message{ID: "puzzle.hint.kings-own-men-are", Text: "The king's own men are in its way."}
	kingFewerSquaresHint      = challenge.Message{ID: "puzzle.hint.king-fewer-squares", Text: "The king has fewer squares than it needs."}
	edgeBoardDoesHint         = challenge.Message{ID: "puzzle.hint.edge-board-does", Text: "The edge of the board does half the work."}
	keepWaysOutHint           = challenge.Message{ID: "puzzle.hint.keep-ways-out", Text: "Keep the ways out covered as you check."}
	kingSpaceButHint          = challenge.Message{ID: "puzzle.hint.king-space-but", Text: "The king has space, but is any of it safe?"}
	pawnBecomeMuchHint        = challenge.Message{ID: "puzzle.hint.pawn-become-much", Text: "A pawn can become much more."}
	thereMaterialBeHint       = challenge.Message{ID: "puzzle.hint.there-material-be", Text: "There is material to be won."}
	lookChecksCapturesHint    = challenge.Message{ID: "puzzle.hint.look-checks-captures", Text: "Look at checks, captures and threats."}
	askWhatEachHint           = challenge.Message{ID: "puzzle.hint.ask-what-each", Text: "Ask what each side threatens."}
	weighForcingMovesHint     = challenge.Message{ID: "puzzle.hint.weigh-forcing-moves", Text: "Weigh the forcing moves, then the quiet ones."}
)
