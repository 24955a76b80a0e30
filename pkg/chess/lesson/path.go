package lesson

import (
	"slices"

	"example.com/game/pkg/chess"
)

// maxStars is the number of bits in a [pathState].
const maxStars = 8

// pathState is where the player stands in an exercise of stars or captures.
type pathState struct {
	pos     chess.Sandbox // the player is always to move
	visited uint8         // a bit for each of the exercise's stars
}

// advance plays a legal move and passes the opponent's turn. If the opponent could
// take a piece instead, it returns that capture.
func (e *Exercise) advance(s pathState, m chess.Move) (next pathState, capture chess.Move) {
	after, _ := s.pos.Play(m)
	for _, reply := range after.LegalMoves() {
		if after.Captured(reply).Role != chess.NoRole {
			return s, reply
		}
	}
	if i := slices.Index(e.Stars, m.To); i >= 0 {
		s.visited |= 1 << i
	}
	s.pos, _ = after.Pass()
	return s, chess.Move{}
}

func (e *Exercise) arrived(s pathState) bool {
	if e.Goal.Kind == CaptureAll {
		return len(piecesOf(s.pos, s.pos.Turn().Other())) == 0
	}
	return int(s.visited) == 1<<len(e.Stars)-1
}

// shortestPath is a breadth-first search. It returns false if the goal is out of reach.
func (e *Exercise) shortestPath(from pathState) (_ []chess.Move, ok bool) {
	type node struct {
		pathState
		moves []chess.Move
	}
	type key struct {
		cells   [8][8]chess.Piece
		visited uint8
	}
	if e.arrived(from) {
		return nil, true
	}
	seen := map[key]bool{}
	for queue := []node{{pathState: from}}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		for _, m := range n.pos.LegalMoves() {
			next, capture := e.advance(n.pathState, m)
			k := key{next.pos.Board().Cells, next.visited}
			if capture != (chess.Move{}) || !e.Goal.allows(Step{n.pos, m}) || seen[k] {
				continue
			}
			seen[k] = true
			moves := append(slices.Clip(n.moves), m)
			if e.arrived(next) {
				return moves, true
			}
			queue = append(queue, node{next, moves})
		}
	}
	return nil, false
}

// Fewest returns the least number of moves that collects the stars or takes the
// pieces. It is 0 for any other goal, or one that cannot be reached.
func (e Exercise) Fewest() int {
	if !e.Goal.IsPath() {
		return 0
	}
	moves, _ := e.shortestPath(pathState{pos: e.Position})
	return len(moves)
}
