package endgame_test

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tablebase"
)

func probe(pos chess.Position) tablebase.Result { return must(tables.Probe(context.Background(), pos)) }

func outcome(pos chess.Position, side chess.Color) tablebase.Outcome {
	if pos.Turn() != side {
		return -probe(pos).Outcome
	}
	return probe(pos).Outcome
}

func play(pos chess.Position, m chess.Move) chess.Position { return must(pos.Play(m)) }
func pass(pos chess.Position) chess.Position               { return must(pos.Pass()) }
func isMate(pos chess.Position) bool                       { return pos.InCheck() && len(pos.LegalMoves()) == 0 }
func isStalemate(pos chess.Position) bool                  { return !pos.InCheck() && len(pos.LegalMoves()) == 0 }

func isCorner(squares []chess.Square) bool {
	return slices.Contains([]chess.Square{chess.A1, chess.H1, chess.A8, chess.H8}, squares[0])
}

func some(pos chess.Position, test func(chess.Move, chess.Position) bool) bool {
	return slices.ContainsFunc(pos.LegalMoves(), func(m chess.Move) bool { return test(m, play(pos, m)) })
}

func all(pos chess.Position, test func(chess.Move, chess.Position) bool) bool {
	return !some(pos, func(m chess.Move, next chess.Position) bool { return !test(m, next) })
}

func pawnOf(pos chess.Position, side chess.Color) chess.Square {
	s := chess.A1
	for s < chess.NoSquare && pos.PieceAt(s) != (chess.Piece{Role: chess.Pawn, Color: side}) {
		s++
	}
	return s
}

func canTake(pos chess.Position) bool {
	return some(pos, func(m chess.Move, _ chess.Position) bool { return pos.Captured(m).Role != chess.NoRole })
}

func canTakeAndWin(pos chess.Position) bool {
	return some(pos, func(m chess.Move, next chess.Position) bool {
		return pos.Captured(m).Role != chess.NoRole && probe(next).Outcome == tablebase.Loss
	})
}

func takingStalemates(pos chess.Position) bool {
	return some(pos, func(m chess.Move, next chess.Position) bool {
		return pos.Captured(m).Role != chess.NoRole && isStalemate(next)
	})
}

// keepsChecking reports whether a side in check stays so for some moves, unless the draw is settled.
func keepsChecking(pos chess.Position, moves int) bool {
	return pos.InCheck() && (moves == 0 || all(pos, func(_ chess.Move, next chess.Position) bool {
		return isStalemate(next) || some(next, func(m chess.Move, checked chess.Position) bool {
			pins := all(checked, func(_ chess.Move, then chess.Position) bool { return canTake(then) })
			return probe(checked).Outcome != tablebase.Win && (next.Captured(m).Role != chess.NoRole || pins || keepsChecking(checked, moves-1))
		})
	}))
}

// isZugzwang reports whether the kings stand on one colour and the side to move would rather pass.
func isZugzwang(pos chess.Position) bool {
	white, black := pos.King(chess.White), pos.King(chess.Black)
	return (white.File()+black.File())%2 == 0 && (white.Rank()+black.Rank())%2 == 0 && outcome(pos, pos.Turn()) < outcome(pass(pos), pos.Turn())
}

func kingOn(side chess.Color, squares []chess.Square) func(chess.Position) bool {
	return func(pos chess.Position) bool { return slices.Contains(squares, pos.King(side)) }
}

// lostPiece returns a test that a side has fewer pieces than in start, or is mated.
func lostPiece(start chess.Position, side chess.Color) func(chess.Position) bool {
	count := func(pos chess.Position) (n int) {
		for s := range chess.NoSquare {
			if piece := pos.PieceAt(s); piece.Role != chess.NoRole && piece.Color == side {
				n++
			}
		}
		return n
	}
	return func(pos chess.Position) bool { return count(pos) < count(start) || isMate(pos) }
}

func onlyKing(pos chess.Position, m chess.Move) bool { return pos.PieceAt(m.From).Role == chess.King }

// forces reports whether a side reaches a goal within so many of its moves, whatever
// the other does and without spoiling its result. allowed, if not nil, limits its moves.
func forces(pos chess.Position, side chess.Color, moves int, goal func(chess.Position) bool, allowed func(chess.Position, chess.Move) bool) bool {
	type state struct {
		board chess.Board
		moves int
	}
	needed, known := outcome(pos, side), map[state]bool{}
	var search func(pos chess.Position, moves int) bool
	search = func(pos chess.Position, moves int) bool {
		if outcome(pos, side) < needed || goal(pos) || moves == 0 {
			return outcome(pos, side) >= needed && goal(pos)
		}
		s := state{pos.Board(), moves}
		if _, ok := known[s]; !ok && pos.Turn() == side {
			known[s] = some(pos, func(m chess.Move, next chess.Position) bool {
				return (allowed == nil || allowed(pos, m)) && search(next, moves-1)
			})
		} else if !ok {
			known[s] = !isStalemate(pos) && all(pos, func(_ chess.Move, next chess.Position) bool { return search(next, moves) })
		}
		return known[s]
	}
	return search(pos, moves)
}

// runsThrough reports whether a side promotes by moving only its pawn, and still wins.
func runsThrough(pos chess.Position, side chess.Color) bool {
	promoted := func(p chess.Position) bool { return pawnOf(p, side) == chess.NoSquare }
	return outcome(pos, side) == tablebase.Win &&
		forces(pos, side, 6, promoted, func(p chess.Position, m chess.Move) bool { return p.PieceAt(m.From).Role == chess.Pawn })
}

// neverReaches reports whether the other side can keep a king off some squares for
// its next three moves, or take the pawn as soon as it gets there.
func neverReaches(pos chess.Position, side chess.Color, squares []chess.Square) bool {
	var reaches func(pos chess.Position, moves int) bool
	reaches = func(pos chess.Position, moves int) bool {
		switch {
		case pos.Turn() == side:
			return moves > 0 && some(pos, func(m chess.Move, next chess.Position) bool { return onlyKing(pos, m) && reaches(next, moves-1) })
		case isStalemate(pos), canTake(pos):
			return false
		}
		return slices.Contains(squares, pos.King(side)) ||
			moves > 0 && all(pos, func(_ chess.Move, next chess.Position) bool { return reaches(next, moves) })
	}
	return !reaches(pos, 3)
}

// walk returns the squares where a king can stand after steps of its own, if nothing else moves.
func walk(pos chess.Position, side chess.Color) (squares []chess.Square) {
	king := chess.Piece{Role: chess.King, Color: side}
	empty, reached := pos.Board().With(pos.King(side), chess.Piece{}).WithSideToMove(side.Other()), []chess.Square{pos.King(side)}
	for i := 0; i < len(reached); i++ {
		s := reached[i]
		_, illegal := chess.Position{}.Edited(empty.With(s, king))
		if empty.At(s).Role == chess.NoRole && illegal == nil {
			squares = append(squares, s)
		} else if i > 0 {
			continue
		}
		for step := range 9 {
			if next := chess.SquareAt(s.File()+step%3-1, s.Rank()+step/3-1); next != chess.NoSquare && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	slices.Sort(squares)
	return squares
}
