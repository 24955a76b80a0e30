// Package coach explains what the robot finds: why a move is a mistake, how a
// line wins, and how well a game was played.
//
// It does not search. It reads the lines of a [robot.Verdict] or a [robot.Advice]
// on the board, and gives a reason only where the line bears it out.
package coach

import (
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/internal/codec"
)

// A Motif is a way to lose material or the game, named for the side that suffers.
type Motif uint8

// The motifs, with what each puts in [Reason.Targets].
const (
	Hangs            Motif = iota // the piece that can simply be taken
	Fork                          // the two pieces that one attacks
	Pin                           // the piece that cannot move, and the one behind it
	Skewer                        // the piece that must move, and the one behind it
	DiscoveredAttack              // the piece attacked when another steps out of the way
	RemovesDefender               // the piece that falls once its guard is taken or drawn away
	TrappedPiece                  // the piece with nowhere to go
	Promotion                     // a pawn cannot be stopped
	LosesMaterial                 // by none of the above
	BackRank                      // the mate is of a king shut in by its own pieces
	AllowsMate
	MissesMate
	MissesMaterial
)

var motifs = codec.Enum[Motif]{Kind: "motif", Names: []string{
	"hangs", "fork", "pin", "skewer", "discovered-attack", "removes-defender", "trapped-piece", "promotion",
	"loses-material", "back-rank", "allows-mate", "misses-mate", "misses-material",
}}

// String returns the motif's name, such as "discovered-attack".
func (m Motif) String() string { return motifs.Name(m) }

// MarshalText returns the motif's name.
func (m Motif) MarshalText() ([]byte, error) { return motifs.MarshalName(m) }

// UnmarshalText reads a motif's name.
func (m *Motif) UnmarshalText(text []byte) error { return motifs.UnmarshalName(text, m) }

// A Reason is a motif as it appears on the board.
type Reason struct {
	Motif Motif `json:"motif"`
	// Moves show it, up to the mate or the capture. They follow the mistake or,
	// for what was missed, replace it.
	Moves   []chess.Move  `json:"moves"`
	Targets []chess.Piece `json:"targets,omitempty"` // see [Motif]
	Mate    int           `json:"mate,omitempty"`    // in so many moves
}

// String returns the motif and its moves: "fork [d5c7 e8d7 c7a8]".
func (r Reason) String() string { return fmt.Sprint(r.Motif, r.Moves) }

const (
	longestMate = 8 // beyond which a mate is no help to a learner

	winsLater robot.Score = 100
)

// Explain says why a move was a mistake, the weightiest reason first. It returns
// none for a good move, or one that only made the position worse.
func Explain(v robot.Verdict) []Reason {
	after, err := v.Position.Play(v.Played.Move())
	if err != nil || v.Grade == robot.Good {
		return nil
	}
	reply := robot.Line{Moves: v.Played.Moves[1:], Score: -v.Played.Score}
	allowed, missed := mate(after, reply), mate(v.Position, v.Best)
	if missed != nil {
		missed = []Reason{{Motif: MissesMate, Moves: missed[0].Moves, Mate: missed[0].Mate}}
	}
	if allowed != nil {
		return append(allowed, missed...)
	}
	lost, loss := lostMaterial(v, after)
	if missed != nil {
		return append(missed, lost...)
	}
	missed, gain := missedMaterial(v)
	if gain > loss {
		return append(missed, lost...)
	}
	return append(lost, missed...)
}

// borneOut reports whether the score falls about as far as so much material is
// worth. If it falls less there is play in return, and a longer search often wins
// the material back. If it falls far more an attack is the real cause, and only a
// motif is worth telling.
func borneOut(v robot.Verdict, r Reason, points int) bool {
	drop, vague := int(v.Best.Score-v.Played.Score), r.Motif == LosesMaterial || r.Motif == MissesMaterial
	return drop >= 50+50*min(points, 4) && (!vague || drop <= 200+150*points)
}

// lostMaterial explains what a move loses beyond what it takes.
func lostMaterial(v robot.Verdict, after chess.Position) (_ []Reason, points int) {
	taken := material.Taken(v.Position, v.Played.Move())
	reasons, points := winnings(after, v.Played.Moves[1:], taken)
	if reasons == nil || !borneOut(v, reasons[0], points) {
		return nil, 0
	}
	// What the best move loses too is not this move's fault.
	if otherwise, err := v.Position.Play(v.Best.Move()); err == nil {
		if doomed, _ := material.Gain(otherwise, v.Best.Moves[1:]); doomed-material.Taken(v.Position, v.Best.Move()) >= points {
			return nil, 0
		}
	}
	return reasons, points
}

// missedMaterial explains what the best move wins beyond the move played.
func missedMaterial(v robot.Verdict) (_ []Reason, points int) {
	kept, _ := material.Gain(v.Position, v.Played.Moves)
	reasons, points := winnings(v.Position, v.Best.Moves, 0)
	if reasons == nil || points < kept+2 {
		return nil, 0
	}
	missed := Reason{Motif: MissesMaterial, Moves: reasons[0].Moves}
	if reasons[0].Motif == Hangs {
		missed.Targets = reasons[0].Targets
	}
	if !borneOut(v, missed, points-kept) {
		return nil, 0
	}
	return []Reason{missed}, points - kept
}

// Tactics says how the side to move mates or wins material in a line, the
// plainest reason first. It returns none if the line does neither.
func Tactics(pos chess.Position, line robot.Line) []Reason {
	if reasons := mate(pos, line); reasons != nil {
		return reasons
	}
	reasons, _ := winnings(pos, line.Moves, 0)
	if line.Score < winsLater { // only winning back what was lost, or at too high a price
		return slices.DeleteFunc(reasons, func(r Reason) bool { return r.Motif == LosesMaterial })
	}
	return reasons
}

// mate explains a line in which the side to move mates soon.
func mate(pos chess.Position, line robot.Line) []Reason {
	moves, _ := line.Score.Mate()
	if moves <= 0 || moves > longestMate || len(line.Moves) == 0 {
		return nil
	}
	reasons := []Reason{{Motif: AllowsMate, Moves: line.Moves, Mate: moves}}
	for _, m := range line.Moves {
		pos, _ = pos.Play(m)
	}
	if backRankMate(pos) {
		reasons = append(reasons, Reason{Motif: BackRank, Moves: line.Moves, Mate: moves})
	}
	return reasons
}

// winnings explains a line in which the side to move wins more than it is owed
// for a capture just suffered, and says how much more. A gain that the line later
// gives back whole is none.
func winnings(pos chess.Position, line []chess.Move, owed int) (_ []Reason, points int) {
	points, plies := material.Gain(pos, line)
	if points -= owed; points <= 0 || material.Balance(pos, line) <= owed {
		return nil, 0
	}
	// A pawn that falls along the way is not what hangs.
	if won := material.Exchange(pos, line[0]) - owed; won > 0 && (won > 1 || points <= 2) && pos.Captured(line[0]).Role != chess.NoRole {
		return newCombination(pos, line[:1]).hangs(), points
	}
	if points < 2 {
		return nil, 0
	}
	return newCombination(pos, line[:plies]).reasons(), points
}
