package microchess

// weights are in hundredths of a pawn. Material keeps the usual 1, 3, 3, 5 and 9; the rest are
// fitted to the results of self-play by "go test ./microchess -run Tune -tune -v".
var weights = [termCount]weight{
	pawns:        {100, 100},
	knights:      {300, 300},
	bishops:      {300, 300},
	rooks:        {500, 500},
	queens:       {900, 900},
	knightMoves:  {8, 8},
	bishopMoves:  {8, 8},
	rookMoves:    {6, 6},
	queenMoves:   {3, 3},
	kingFlights:  {8, 8},
	kingGuards:   {8, 0},
	kingPressure: {8, 8},
	kingCentre:   {-5, 20},
	pawnAdvance:  {15, 30},
	freePawn:     {10, 20},
	centreHeld:   {4, 2},
	knightCentre: {8, 8},
	openFileRook: {12, 6},
	loosePieces:  {-20, -20},
	tempo:        {10, 10},
}
