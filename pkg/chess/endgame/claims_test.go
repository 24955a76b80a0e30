package endgame_test

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/tablebase"
)

// A claim is a reason that was given for a move. Its checks use only the rules and
// the tables, and none of the package's own geometry.
type claim struct {
	endgame.Reason
	pos, after, replied chess.Position
	move                chess.Move
	us, them            chess.Color
}

var claims = map[endgame.Term]func(claim) bool{
	endgame.Checkmates: func(c claim) bool { return isMate(c.after) },
	endgame.Captures:   func(c claim) bool { return c.pos.Captured(c.move).Role == c.Piece },
	endgame.Promotes:   func(c claim) bool { return c.move.Promotion == c.Piece },
	endgame.AvoidsStalemate: func(c claim) bool {
		return isStalemate(play(c.pos, chess.Move{From: c.move.From, To: c.move.To, Promotion: chess.Queen})) && outcome(c.after, c.us) == tablebase.Win
	},
	endgame.WinsPiece: func(c claim) bool { return forces(c.after, c.us, 2, lostPiece(c.after, c.them), nil) },
	endgame.SavesPiece: func(c claim) bool {
		return canTake(pass(c.pos)) && !canTake(c.after) && outcome(pass(c.pos), c.us) < outcome(c.after, c.us)
	},
	endgame.PlaysForStalemate: func(c claim) bool { return takingStalemates(c.after) && outcome(c.after, c.us) == tablebase.Draw },

	endgame.OutrunsKing: func(c claim) bool {
		return !slices.Contains(c.Squares, c.after.King(c.them)) && runsThrough(c.after, c.us)
	},
	endgame.EntersSquare: func(c claim) bool {
		return slices.Contains(c.Squares, c.move.To) && runsThrough(pass(c.pos), c.them) && outcome(c.after, c.us) > tablebase.Loss
	},
	endgame.TakesOpposition: func(c claim) bool { return isZugzwang(c.after) },
	endgame.TakesKeySquare: func(c claim) bool {
		return slices.Contains(c.Squares, c.move.To) && outcome(c.after, c.us) == tablebase.Win
	},
	endgame.HeadsForKeySquare: func(c claim) bool { return forces(c.after, c.us, 7, kingOn(c.us, c.Squares), onlyKing) },
	endgame.GuardsKeySquares:  func(c claim) bool { return neverReaches(c.after, c.them, c.Squares) },
	endgame.EscortsPawn:       func(c claim) bool { return runsThrough(c.after, c.us) },
	endgame.PushesInTime: func(c claim) bool {
		return slices.Contains(c.Squares, c.after.King(c.us)) && outcome(c.after, c.us) == tablebase.Win
	},
	endgame.HeadsForCorner: func(c claim) bool { return outcome(c.after, c.us) == tablebase.Draw && isCorner(c.Squares) },
	endgame.ShutsOutOfCorner: func(c claim) bool {
		return isCorner(c.Squares) && outcome(pass(c.pos), c.us) == tablebase.Draw && outcome(c.after, c.us) == tablebase.Win
	},

	endgame.CutsOff: func(c claim) bool {
		onLine := func(s chess.Square) bool { return slices.Contains(c.Squares, s) }
		return slices.ContainsFunc(walk(c.pos, c.them), onLine) && !slices.ContainsFunc(walk(c.after, c.them), onLine)
	},
	endgame.Confines: func(c claim) bool {
		return slices.Equal(walk(c.after, c.them), c.Squares) && len(c.Squares) < len(walk(c.pos, c.them))
	},
	endgame.DrivesBack: func(c claim) bool { return c.after.InCheck() && slices.Equal(walk(c.after, c.them), c.Squares) },
	endgame.Bars: func(c claim) bool {
		king := c.pos.King(c.them)
		step := chess.Move{From: king, To: c.Squares[0]}
		return pass(c.pos).Validate(step) == nil && c.after.Validate(step) != nil
	},
	endgame.Approaches: func(c claim) bool { return c.move.From == c.pos.King(c.us) && outcome(c.after, c.us) == tablebase.Win },
	endgame.Waits: func(c claim) bool {
		return outcome(pass(c.pos), c.us) == tablebase.Win && probe(pass(c.pos)).Plies <= probe(c.after).Plies
	},
	endgame.BlocksPawn: func(c claim) bool { return c.move.To.File() == find(c.pos, chess.Pawn, c.them).File() },
	endgame.ForcesKingInFront: func(c claim) bool {
		return all(c.after, func(m chess.Move, next chess.Position) bool {
			return m.To.File() == find(c.pos, chess.Pawn, c.them).File() || canTake(next)
		})
	},
	endgame.GainsTempo: func(c claim) bool { return c.after.InCheck() && outcome(pass(c.pos), c.us) < tablebase.Win },
	endgame.HoldsPawnBack: func(c claim) bool {
		return outcome(pass(c.pos), c.us) < tablebase.Win && all(c.after, func(m chess.Move, next chess.Position) bool { return m.Promotion != chess.Queen || canTake(next) })
	},
	endgame.ThreatensPromotion: func(c claim) bool {
		return some(pass(c.after), func(m chess.Move, next chess.Position) bool {
			return m.Promotion != chess.NoRole && outcome(next, c.us) > tablebase.Loss
		})
	},

	endgame.Stalemates: func(c claim) bool { return isStalemate(c.after) },
	endgame.AllowsStalemate: func(c claim) bool {
		return takingStalemates(c.replied) || some(c.replied, func(_ chess.Move, next chess.Position) bool { return isStalemate(next) }) &&
			all(c.replied, func(_ chess.Move, next chess.Position) bool { return isStalemate(next) || canTake(next) })
	},
	endgame.AllowsMate:  func(c claim) bool { return c.Mate <= 3 && forces(c.replied, c.them, c.Mate-1, isMate, nil) },
	endgame.Hangs:       func(c claim) bool { return c.after.Captured(c.Reply).Role == c.Piece },
	endgame.AllowsTrade: func(c claim) bool { return c.after.Captured(c.Reply).Role == c.Piece && canTake(c.replied) },
	endgame.LosesPiece:  func(c claim) bool { return forces(c.replied, c.them, 2, lostPiece(c.replied, c.us), nil) },
	endgame.MissesCapture: func(c claim) bool {
		return some(c.pos, func(m chess.Move, next chess.Position) bool {
			return c.pos.Captured(m).Role == c.Piece && outcome(next, c.us) == outcome(c.pos, c.us)
		})
	},
	endgame.Underpromotes: func(c claim) bool {
		return some(c.pos, func(m chess.Move, next chess.Position) bool {
			return m.Promotion > c.Piece && outcome(next, c.us) == outcome(c.pos, c.us)
		})
	},
	endgame.AllowsPromotion: func(c claim) bool {
		return c.Reply.Promotion != chess.NoRole || outcome(c.replied, c.us) == tablebase.Loss
	},

	endgame.LetsIntoSquare: func(c claim) bool { return slices.Contains(c.Squares, c.Reply.To) && runsThrough(pass(c.after), c.us) },
	endgame.LeavesSquare: func(c claim) bool {
		return !slices.Contains(c.Squares, c.after.King(c.us)) && runsThrough(c.after, c.them)
	},
	endgame.LosesOpposition: func(c claim) bool { return isZugzwang(c.replied) },
	endgame.PushesTooSoon: func(c claim) bool {
		return c.after.PieceAt(c.move.To).Role == chess.Pawn && neverReaches(c.replied, c.us, c.Squares)
	},
	endgame.MissesKeySquares: func(c claim) bool { return neverReaches(c.replied, c.us, c.Squares) },
	endgame.YieldsKeySquare:  func(c claim) bool { return forces(c.replied, c.them, 7, kingOn(c.them, c.Squares), onlyKing) },
	endgame.LetsIntoCorner:   func(c claim) bool { return isCorner(c.Squares) && outcome(c.replied, c.us) == tablebase.Draw },
	endgame.LeavesCorner:     func(c claim) bool { return isCorner(c.Squares) && neverReaches(c.replied, c.us, c.Squares) },

	endgame.LetsKingThrough: func(c claim) bool {
		return all(c.pos, func(_ chess.Move, next chess.Position) bool {
			return outcome(next, c.us) < tablebase.Win || len(walk(next, c.them)) < len(walk(c.pos, c.them))
		})
	},
	endgame.LosesTempo: func(c claim) bool { return outcome(c.pos, c.us) == tablebase.Win && !canTakeAndWin(c.replied) },
	endgame.BlocksOwnPawn: func(c claim) bool {
		return c.Reply.From == c.after.King(c.them) && c.move.To.File() == find(c.pos, chess.Pawn, c.us).File()
	},
	endgame.SpoilsResult: func(c claim) bool { return (c.Mate > 0) == (outcome(c.after, c.us) == tablebase.Loss) },
}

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

func find(pos chess.Position, role chess.Role, side chess.Color) chess.Square {
	s := chess.A1
	for s < chess.NoSquare && pos.PieceAt(s) != (chess.Piece{Role: role, Color: side}) {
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
	promoted := func(p chess.Position) bool { return find(p, chess.Pawn, side) == chess.NoSquare }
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
