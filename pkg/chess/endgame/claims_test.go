package endgame_test

import (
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
	endgame.BlocksPawn: func(c claim) bool { return c.move.To.File() == pawnOf(c.pos, c.them).File() },
	endgame.ForcesKingInFront: func(c claim) bool {
		return all(c.after, func(m chess.Move, next chess.Position) bool {
			return m.To.File() == pawnOf(c.pos, c.them).File() || canTake(next)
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
	endgame.AllowsPerpetual: func(c claim) bool { return keepsChecking(c.replied, 4) },
	endgame.AllowsMate:      func(c claim) bool { return c.Mate <= 3 && forces(c.replied, c.them, c.Mate-1, isMate, nil) },
	endgame.Hangs:           func(c claim) bool { return c.after.Captured(c.Reply).Role == c.Piece },
	endgame.AllowsTrade:     func(c claim) bool { return c.after.Captured(c.Reply).Role == c.Piece && canTake(c.replied) },
	endgame.LosesPiece:      func(c claim) bool { return forces(c.replied, c.them, 2, lostPiece(c.replied, c.us), nil) },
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
	endgame.StepsAside: func(c claim) bool {
		return all(c.pos, func(m chess.Move, next chess.Position) bool {
			return (outcome(next, c.us) == tablebase.Draw) == (m.To.File() == m.From.File())
		})
	},
	endgame.LetsIntoCorner: func(c claim) bool { return isCorner(c.Squares) && outcome(c.replied, c.us) == tablebase.Draw },
	endgame.LeavesCorner:   func(c claim) bool { return isCorner(c.Squares) && neverReaches(c.replied, c.us, c.Squares) },

	endgame.LetsKingThrough: func(c claim) bool {
		return all(c.pos, func(_ chess.Move, next chess.Position) bool {
			return outcome(next, c.us) < tablebase.Win || len(walk(next, c.them)) < len(walk(c.pos, c.them))
		})
	},
	endgame.LosesTempo: func(c claim) bool { return outcome(c.pos, c.us) == tablebase.Win && !canTakeAndWin(c.replied) },
	endgame.BlocksOwnPawn: func(c claim) bool {
		return c.Reply.From == c.after.King(c.them) && c.move.To.File() == pawnOf(c.pos, c.us).File()
	},
	endgame.AllowsBlockade: func(c claim) bool { return c.Reply.To.File() == pawnOf(c.after, c.us).File() && c.Mate > 0 },
	endgame.SpoilsResult:   func(c claim) bool { return (c.Mate > 0) == (outcome(c.after, c.us) == tablebase.Loss) },
}
