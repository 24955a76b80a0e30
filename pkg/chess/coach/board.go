package coach

import (
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
)

func worth(pos chess.Position, s chess.Square) int { return material.Points(pos.PieceAt(s).Role) }

func pieces(pos chess.Position, squares ...chess.Square) (found []chess.Piece) {
	for _, s := range squares {
		found = append(found, pos.PieceAt(s))
	}
	return found
}

func attacks(pos chess.Position, from, target chess.Square) bool {
	return slices.Contains(pos.Attackers(target, pos.PieceAt(from).Color), from)
}

// atRisk reports whether a piece must fear an attacker: it is worth more, or has no guard.
func atRisk(pos chess.Position, attacker, s chess.Square) bool {
	return worth(pos, s) > worth(pos, attacker) || len(pos.Attackers(s, pos.PieceAt(s).Color)) == 0
}

// threatened returns the pieces, pawns apart, that the one on a square puts at
// risk, the most valuable first.
func threatened(pos chess.Position, from chess.Square) (targets []chess.Square) {
	for s := range chess.NoSquare {
		piece := pos.PieceAt(s)
		if piece.Role > chess.Pawn && piece.Color != pos.PieceAt(from).Color && attacks(pos, from, s) && (atRisk(pos, from, s) || outnumbered(pos, s)) {
			targets = append(targets, s)
		}
	}
	slices.SortStableFunc(targets, func(a, b chess.Square) int { return worth(pos, b) - worth(pos, a) })
	return targets
}

// outnumbered reports whether a piece has more attackers than guards, one of them no dearer than itself.
func outnumbered(pos chess.Position, s chess.Square) bool {
	side := pos.PieceAt(s).Color
	attackers := pos.Attackers(s, side.Other())
	return len(attackers) > len(pos.Attackers(s, side)) &&
		slices.ContainsFunc(attackers, func(a chess.Square) bool { return worth(pos, a) <= worth(pos, s) })
}

// cornered reports whether a piece of the side to move is lost wherever it goes.
func cornered(pos chess.Position, s chess.Square) bool {
	return !slices.ContainsFunc(pos.LegalMoves(), func(m chess.Move) bool { return m.From == s && material.Exchange(pos, m) >= 0 })
}

// An alignment is a bishop, rook or queen that would attack the opposing piece
// at the back, but for the piece of either side in front.
type alignment struct{ slider, front, back chess.Square }

func alignments(pos chess.Position, side chess.Color) (found []alignment) {
	for s := range chess.NoSquare {
		slider := pos.PieceAt(s)
		if slider.Color != side {
			continue
		}
		for _, d := range directions(slider.Role) {
			_, front := pos.NextPiece(s, d)
			if front == chess.NoSquare {
				continue
			}
			if piece, back := pos.NextPiece(front, d); back != chess.NoSquare && piece.Color != side {
				found = append(found, alignment{s, front, back})
			}
		}
	}
	return found
}

var compass = [...]chess.Direction{
	{Ranks: 1}, {Ranks: -1}, {Files: 1}, {Files: -1},
	{Ranks: 1, Files: 1}, {Ranks: 1, Files: -1}, {Ranks: -1, Files: 1}, {Ranks: -1, Files: -1},
}

func directions(r chess.Role) []chess.Direction {
	switch r {
	case chess.Rook:
		return compass[:4]
	case chess.Bishop:
		return compass[4:]
	case chess.Queen:
		return compass[:]
	}
	return nil
}

// pinnedGuard finds a piece of the side to move that could take back on a square
// but for its king, and returns the two.
func pinnedGuard(pos chess.Position, s chess.Square) []chess.Piece {
	if slices.ContainsFunc(pos.LegalMoves(), func(m chess.Move) bool { return m.To == s }) {
		return nil
	}
	for _, a := range alignments(pos, pos.Turn().Other()) {
		if a.back == pos.King(pos.Turn()) && slices.Contains(pos.Attackers(s, pos.Turn()), a.front) {
			return pieces(pos, a.front, a.back)
		}
	}
	return nil
}

// backRankMate reports whether a king is mated along its first rank, with two of
// its own men or more in its way forward.
func backRankMate(pos chess.Position) bool {
	side := pos.Turn()
	king, home, ahead := pos.King(side), 1, 2
	if side == chess.Black {
		home, ahead = 8, 7
	}
	alongRank := func(s chess.Square) bool { return s.Rank() == home && max(s, king)-min(s, king) > 1 }
	if king.Rank() != home || len(pos.LegalMoves()) > 0 || !slices.ContainsFunc(pos.Threats(king), alongRank) {
		return false
	}
	walls := 0
	for file := max(king.File()-1, 0); file <= min(king.File()+1, 7); file++ {
		if piece := pos.PieceAt(chess.SquareAt(file, ahead)); piece.Role != chess.NoRole && piece.Color == side {
			walls++
		}
	}
	return walls >= 2
}
