package microchess

// weights are in hundredths of a pawn. Material keeps the usual 1, 3, 3, 5 and 9; the rest are
// fitted to the results of self-play by "go test ./microchess -run Tune -tune -v".
var weights = [termCount]weight{
	pawns:        {100, 100},
	knights:      {300, 300},
	bishops:      {300, 300},
	rooks:        {500, 500},
	queens:       {900, 900},
	knightMoves:  {35, 8},
	bishopMoves:  {37, 19},
	rookMoves:    {16, 20},
	queenMoves:   {-11, 38},
	kingFlights:  {8, -1},
	kingGuards:   {6, 3},
	kingPressure: {-9, -12},
	kingCentre:   {8, 64},
	pawnAdvance:  {72, 14},
	freePawn:     {-3, 66},
	centreHeld:   {6, -26},
	knightCentre: {3, -14},
	openFileRook: {51, 36},
	loosePieces:  {-63, -28},
	tempo:        {29, 9},
}
