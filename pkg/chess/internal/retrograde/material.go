package retrograde

import (
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

// Material names an ending by the pieces beside the kings, with NoPiece for
// those that it lacks. The first is the most valuable, and White's: the same
// ending with the colours swapped shares its table.
type Material [2]core.Piece

// Len returns the number of pieces beside the kings.
func (m Material) Len() int {
	switch {
	case m[0] == core.NoPiece:
		return 0
	case m[1] == core.NoPiece:
		return 1
	}
	return 2
}

// String returns the usual name, such as "KQKR" or "KBNK".
func (m Material) String() string {
	sides := [2]string{"K", "K"}
	for _, piece := range m[:m.Len()] {
		sides[piece.Color()] += string(" PNBRQ"[piece.Role()])
	}
	return sides[core.White] + sides[core.Black]
}

// Successors returns the endings that one move can lead to. They must be solved first.
func (m Material) Successors() []Material {
	var next []Material
	add := func(a, b core.Piece) {
		if found := (Placement{pieces: [2]core.Piece{a, b}}).Material(); !slices.Contains(next, found) {
			next = append(next, found)
		}
	}
	for i, piece := range m[:m.Len()] {
		other := m[1-i]
		add(other, core.NoPiece)
		for role := core.Knight; piece.Role() == core.Pawn && role <= core.Queen; role++ {
			promoted := core.MakePiece(piece.Color(), role)
			add(promoted, other)
			if other.Color() != piece.Color() {
				add(promoted, core.NoPiece)
			}
		}
	}
	return next
}

func (m Material) hasPawn() bool { return m[0].Role() == core.Pawn || m[1].Role() == core.Pawn }

// A Placement is a position of at most four pieces, without its rights to castle
// or to take en passant.
type Placement struct {
	pieces  [2]core.Piece // beside the kings
	squares [2]core.Square
	kings   [2]core.Square // by colour
	turn    core.Color
}

// PlacementOf returns the placement of a position of at most four pieces.
func PlacementOf(pos *core.Position) Placement {
	p := Placement{kings: [2]core.Square{pos.King(core.White), pos.King(core.Black)}, turn: pos.Turn()}
	for i, b := 0, pos.Occupied()&^pos.ByRole(core.King); b != 0; i, b = i+1, b&(b-1) {
		p.pieces[i], p.squares[i] = pos.PieceAt(b.First()), b.First()
	}
	return p
}

// Material returns the ending that the placement belongs to.
func (p Placement) Material() Material {
	p.normalize()
	return p.pieces
}

// normalize puts the pieces in the order and the colours of their Material.
func (p *Placement) normalize() {
	if p.pieces[1].Role() > p.pieces[0].Role() {
		p.pieces[0], p.pieces[1] = p.pieces[1], p.pieces[0]
		p.squares[0], p.squares[1] = p.squares[1], p.squares[0]
	}
	if p.pieces[0].Color() == core.White {
		return
	}
	p.turn = p.turn.Other()
	p.kings[0], p.kings[1] = p.kings[1]^56, p.kings[0]^56
	for i, piece := range &p.pieces {
		if piece != core.NoPiece {
			p.pieces[i], p.squares[i] = core.MakePiece(piece.Color().Other(), piece.Role()), p.squares[i]^56
		}
	}
}

// occupied returns the squares of all but Black's king, which the solver handles
// as a set.
func (p *Placement) occupied() core.Bitboard {
	occupied := p.kings[core.White].Bit()
	for _, s := range p.squares[:Material(p.pieces).Len()] {
		occupied |= s.Bit()
	}
	return occupied
}

// legal returns the squares of Black's king that make a legal position: no two
// pieces share a square, and the side that has just moved is not in check.
func (p *Placement) legal() core.Bitboard {
	king, occupied, pieces := p.kings[core.White], p.occupied(), Material(p.pieces).Len()
	if occupied.Count() != 1+pieces {
		return 0
	}
	legal := ^(occupied | core.KingAttacks(king))
	for i, piece := range p.pieces[:pieces] {
		from := p.squares[i]
		switch {
		case piece.Role() == core.Pawn && lastRanks.Has(from):
			return 0
		case piece.Color() != p.turn:
		case p.turn == core.White:
			legal &^= attacks(piece, from, occupied)
		case attacks(piece, from, occupied).Has(king):
			legal &= core.Between(from, king)
		}
	}
	return legal
}

const lastRanks = core.Rank1 | core.Rank8

func attacks(piece core.Piece, from core.Square, occupied core.Bitboard) core.Bitboard {
	if piece.Role() == core.Pawn {
		return core.PawnAttacks(piece.Color(), from)
	}
	return core.Attacks(piece.Role(), from, occupied)
}

// ahead returns the square in front of a pawn.
func ahead(c core.Color, s core.Square) core.Square { return s + 8 - 16*core.Square(c) }
