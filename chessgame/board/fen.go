package board

import (
	"math"
	"strconv"
	"strings"
)

const maxFENBytes = 256

var errLongFEN = badFEN(FENBadField, "longer than %d bytes", maxFENBytes)

// ParseFEN reads a position of two, or four to six, fields. It forgives stray
// spaces and move number 0, and drops a castling right or en passant square that
// cannot apply. Shredder-FEN's HAha is KQkq, if kings and rooks are at home.
// Anything else that is wrong, an impossible position included, is a [*FENError]
// that names the cause.
//
// In a staged variant the walls must be the variant's, and the goal begins afresh or, as in [Stage],
// is refused.
func ParseFEN(v Variant, fen string) (Position, error) {
	p := emptyBoard(v)
	if err := p.readFEN(fen); err != nil {
		return Position{}, err
	}
	if v.Goal() != (Goal{}) {
		if err := p.beginGoal(); err != nil {
			return Position{}, err
		}
	}
	p.verdict = p.judge(v.rules())
	return p, nil
}

func (p *Position) readFEN(fen string) error {
	if len(fen) > maxFENBytes {
		return errLongFEN
	}
	fields := strings.Fields(fen)
	for i, field := range fields {
		if field == "–" || field == "—" { // what a word processor makes of a hyphen
			fields[i] = "-"
		}
	}
	if len(fields) == 1 && strings.Contains(fields[0], "/") {
		return badFEN(FENBadField, `the side to move is missing: add " w" or " b" after the pieces`)
	}
	if len(fields) == 2 { // as in a diagram's caption
		fields = append(fields, "-", "-")
	}
	fields, err := p.takeChecks(fields)
	if err != nil {
		return err
	}
	if len(fields) < 4 || len(fields) > 6 {
		return badFEN(FENBadField, "want 4 to 6 fields (pieces, side to move, castling, en passant, two counters), got %d", len(fields))
	}
	if err := p.readPieces(fields[0]); err != nil {
		return err
	}
	switch fields[1] {
	case "w", "W":
	case "b", "B":
		p.turn = Black
		p.key ^= blackKey
	default:
		return badFEN(FENBadField, "the side to move is %s, not w or b", quote(fields[1]))
	}
	if err := p.validate(); err != nil {
		return err
	}
	if err := p.readRights(fields[2]); err != nil {
		return err
	}
	if err := p.readEnPassant(fields[3]); err != nil {
		return err
	}
	return p.readCounters(fields[4:])
}

func (p *Position) readPieces(field string) error {
	files, ranks := p.variant.Files(), p.variant.Ranks()
	rows := strings.Split(field, "/")
	if len(rows) != ranks {
		return badFEN(FENWrongBoardSize, "a %s board has %d ranks, not %d", p.variant, ranks, len(rows))
	}
	var walls Bitboard
	for i, row := range rows {
		file, rank := 0, ranks-1-i
		for _, r := range row {
			if n := emptySquares(r); n != 0 {
				file += n
				continue
			}
			if r == wallLetter {
				walls |= SquareAt(file, rank).Bitboard()
				file++
				continue
			}
			if r == '#' { // as a terminal draws a wall
				return badFEN(FENBadField, "%q on rank %d is not a piece letter: a wall is %q", r, rank+1, wallLetter)
			}
			piece := strings.IndexRune(pieceLetters, r)
			if piece <= 0 {
				return badFEN(FENBadField, "%q on rank %d is not a piece letter", r, rank+1)
			}
			if file < files {
				p.put(Piece(piece), SquareAt(file, rank))
			}
			file++
		}
		if file != files {
			return badFEN(FENWrongBoardSize, "rank %d has %d squares, not %d", rank+1, file, files)
		}
	}
	if odd := walls ^ p.variant.Walls(); odd != 0 {
		return badFEN(FENBadField, "the FEN and the board differ on whether %s is a wall", odd.First())
	}
	return nil
}

// emptySquares returns the number that a digit in a row stands for, and zero for any other character.
func emptySquares(r rune) int {
	if r < '1' || r > '9' {
		return 0
	}
	return int(r - '0')
}

// validate refuses what no game can reach, and finds the checkers.
func (p *Position) validate() error {
	for c := White; c <= Black; c++ {
		if err := p.validateMaterial(c); err != nil {
			return err
		}
	}
	if stray := p.kinds[Pawn] & p.variant.rules().endRanks; stray != 0 {
		return badFEN(FENPawnOnEndRank, "a pawn cannot stand on %s", stray.First())
	}
	us, them := p.turn, p.turn.Other()
	if p.kingAttackers(us, 0)&p.kinds[King] != 0 {
		return badFEN(FENImpossibleCheck, "the kings stand next to each other")
	}
	if p.kingAttackers(them, p.Occupied()) != 0 {
		return badFEN(FENWrongSideInCheck, "%s is in check, but it is %s's move", them, us)
	}
	if p.variant.KingGoal().Has(p.king(us)) {
		return badFEN(FENAlreadyWon, "%s has won with its king on %s, but it is %[1]s's move", us, p.king(us))
	}
	if toWin := p.variant.ChecksToWin(); toWin != 0 && p.ChecksGiven(us) == toWin {
		return badFEN(FENAlreadyWon, "%s has won with its checks, but it is %[1]s's move", us)
	}
	p.checkers = p.kingAttackers(us, p.Occupied())
	if p.checkers.Count() > 2 || (p.checkers & (p.kinds[Pawn] | p.kinds[Knight])).Several() {
		return badFEN(FENImpossibleCheck, "no move can give these %d checks at once", p.checkers.Count())
	}
	return nil
}

// validateMaterial allows a side no more than a chess set and its promotions can give. That keeps the
// number of moves under MaxMoves. A small board has the same limit, so that composed positions
// may have more pieces than its opening position.
func (p *Position) validateMaterial(c Color) error {
	count := func(k Kind) int { return p.Pieces(c, k).Count() }
	promoted := max(count(Queen)-1, 0) + max(count(Rook)-2, 0) + max(count(Bishop)-2, 0) + max(count(Knight)-2, 0)
	switch kingless := p.variant.rules().kingless[c]; {
	case count(King) != 0 && kingless:
		return badFEN(FENTooManyPieces, "%s plays without a king on this board", c)
	case count(King) == 0 && !kingless:
		return badFEN(FENMissingKing, "%s has no king", c)
	case count(King) > 1:
		return badFEN(FENTooManyPieces, "%s has %d kings", c, count(King))
	case count(Pawn) > 8:
		return badFEN(FENTooManyPieces, "%s has %d pawns", c, count(Pawn))
	case count(Pawn)+promoted > 8:
		return badFEN(FENTooManyPieces, "%s has more pieces than promotions can explain", c)
	}
	return nil
}

func (p *Position) readRights(field string) error {
	if field != "-" && strings.Trim(field, "KQkqABCDEFGHabcdefgh") != "" {
		return badFEN(FENBadField, "the castling field is %s, not - or letters of KQkq", quote(field))
	}
	if p.variant.FreeCastling() {
		p.readFreeRights(field)
		p.key ^= rightsKeys[p.rights]
		return nil
	}
	usable := "-KQkq"
	for i, c := range castlings {
		if !p.isAtHome(Color(i/2), c) {
			continue
		}
		if strings.IndexByte(field, c.letter) >= 0 {
			p.rights |= 1 << i
		}
		if strings.IndexByte(field, c.rookFile) >= 0 {
			p.rights |= 1 << i
			usable += string(c.rookFile)
		}
	}
	if strings.Trim(field, usable) != "" {
		return badFEN(FENBadField, "the castling field %s is for Chess960: the king or a rook is not on its usual square", quote(field))
	}
	p.key ^= rightsKeys[p.rights]
	return nil
}

func (p *Position) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	s := parseSquare(field)
	if s == NoSquare || s.Rank() != 2 && s.Rank() != 5 {
		return badFEN(FENBadField, "the en passant field is %s, not - or a square on rank 3 or 6", quote(field))
	}
	skipped := s.Bitboard()
	pawn := skipped.Forward(p.turn.Other()) & p.variant.rules().doubleSteps[p.turn.Other()]
	if pawn&p.Pieces(p.turn.Other(), Pawn) != 0 && (skipped|skipped.Forward(p.turn))&p.Blockers() == 0 {
		p.offerEnPassant(s)
	}
	return nil
}

func (p *Position) readCounters(fields []string) error {
	var values [2]uint16
	for i, field := range fields {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			name := [...]string{"halfmove clock", "move number"}[i]
			return badFEN(FENBadField, "the %s is %s, not a number from 0 to %d", name, quote(field), math.MaxUint16)
		}
		values[i] = uint16(n)
	}
	p.clock, p.moveNumber = values[0], max(values[1], 1)
	return nil
}

// parseSquare returns NoSquare unless text is exactly a name such as "e4".
func parseSquare(text string) Square {
	if len(text) != 2 {
		return NoSquare
	}
	return SquareAt(int(text[0])-'a', int(text[1])-'1')
}
