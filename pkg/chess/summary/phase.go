package summary

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/codec"
)

// A Phase is a part of a game.
type Phase uint8

// The phases.
const (
	Opening    Phase = iota // the first ten moves
	Middlegame              // from there to the endgame
	Endgame                 // six pieces or fewer are left, besides kings and pawns
)

var phases = codec.Enum[Phase]{Kind: "phase", Names: []string{"opening", "middlegame", "endgame"}}

// String returns the phase's name, such as "middlegame".
func (p Phase) String() string { return phases.Name(p) }

// MarshalText returns the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phases.MarshalName(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phases.UnmarshalName(text, p) }

// PhaseOf returns the phase that a position belongs to.
func PhaseOf(pos chess.Position) Phase {
	const openingMoves, endgamePieces = 10, 6
	pieces := 0
	for s := range chess.NoSquare {
		if role := pos.PieceAt(s).Role; role != chess.NoRole && role != chess.Pawn && role != chess.King {
			pieces++
		}
	}
	switch {
	case pieces <= endgamePieces:
		return Endgame
	case pos.FullmoveNumber() <= openingMoves:
		return Opening
	}
	return Middlegame
}
