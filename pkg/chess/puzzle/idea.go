package puzzle

import (
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/codec"
)

// A Step is one of the solver's moves, with its point.
type Step struct {
	Position chess.Position // before the move
	Move     chess.Move
	Reply    chess.Move // the zero Move at the end of the line
	Idea     Idea
	// Sacrifice says that the piece is given for less than it is worth.
	Sacrifice bool

	// What the idea speaks of.
	Pieces []chess.Piece
	Square chess.Square
	Threat chess.Move
}

// String returns the move and its idea, such as "d5c7 forks".
func (s Step) String() string { return fmt.Sprint(s.Move, " ", s.Idea) }

// An Idea is what a move of a solution achieves.
type Idea uint8

// The ideas, with what each puts in [Step.Pieces] and the other fields.
const (
	Improves Idea = iota // nothing plainer can be said

	Takes            // the piece taken
	TakesUndefended  // the piece taken
	TakesDearer      // the piece taken, and the lesser one that takes it
	TakesByPin       // the piece taken, and its pinned defender
	TakesOutnumbered // the piece taken, which has more attackers than defenders
	Promotes         // the new piece

	Attacks       // the piece attacked, and any other that was already
	Forks         // the two pieces attacked, the dearer first
	Pins          // the piece pinned, and the one behind it
	AttacksPinned // the piece pinned, and the one behind it
	Skewers       // the piece attacked, and the one behind it
	Discovers     // the piece unmasked, its target, and any target of the piece that moves
	Traps         // the piece that has no safe square
	Checks
	DrivesKing  // by a check
	CornersKing // by a check from which it cannot step away
	ChecksTwice
	ThreatensMate // any piece that is attacked as well; Threat is the mate
	Prepares      // Threat is the next move
	RunsToPromote
	EscapesCheck

	RemovesGuard // the piece taken, and any piece on Square, which it guarded
	Deflects     // the piece forced away, and any piece on Square, which it guarded
	Attracts     // the piece drawn to Square
	Clears       // the piece whose way is opened
	Blocks       // the piece drawn to Square, where it shuts its king in
	Outnumbers   // the piece that will take back on Square

	Mates
	MatesProtected // the piece that mates beside the king, and its protector
	MatesByPin     // the pinned piece that cannot take the one that mates
	MatesOnBackRank
	MatesSmothered
	MatesByDoubleCheck
	Stalemates // the reply leaves the solver no move
)

var ideas = codec.Enum[Idea]{Kind: "idea", Names: []string{
	"improves", "takes", "takes-undefended", "takes-dearer", "takes-by-pin", "takes-outnumbered", "promotes",
	"attacks", "forks", "pins", "attacks-pinned", "skewers", "discovers", "traps", "checks", "drives-king", "corners-king", "checks-twice",
	"threatens-mate", "prepares", "runs-to-promote", "escapes-check",
	"removes-guard", "deflects", "attracts", "clears", "blocks", "outnumbers",
	"mates", "mates-protected", "mates-by-pin", "mates-on-back-rank", "mates-smothered", "mates-by-double-check", "stalemates",
}}

// String returns the idea's name, such as "takes-undefended".
func (i Idea) String() string { return ideas.Name(i) }

// MarshalText returns the idea's name.
func (i Idea) MarshalText() ([]byte, error) { return ideas.MarshalName(i) }

// UnmarshalText reads an idea's name.
func (i *Idea) UnmarshalText(text []byte) error { return ideas.UnmarshalName(text, i) }
