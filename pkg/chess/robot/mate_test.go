package robot_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot"
)

var mateStarts = flag.Int("mates", 1, "starting positions for each level and piece in TestMatesAgainstBestDefence")

// A trio places White's king, White's piece and Black's king.
type trio struct{ king, piece, prey core.Square }

// A mateTable holds, for each trio with Black to move, one more than the number
// of moves in which White mates; 0 is a draw or an impossible position.
type mateTable struct {
	role  core.Role
	moves [64][64][64]int8
}

func (m *mateTable) at(t trio) *int8 { return &m.moves[t.king][t.piece][t.prey] }

func (m *mateTable) guarded(t trio) core.Bitboard {
	return core.KingAttacks(t.king) | core.Attacks(m.role, t.piece, t.king.Bit())
}

func (t trio) possible() bool {
	return t.king != t.piece && t.piece != t.prey && t.king != t.prey && !core.KingAttacks(t.king).Has(t.prey)
}

func squares(b core.Bitboard) func(func(core.Square) bool) {
	return func(yield func(core.Square) bool) {
		for b != 0 && yield(b.First()) {
			b &= b - 1
		}
	}
}

// solve works back from the mates (retrograde analysis). It returns the table
// and the positions, with Black to move, that hold out longest.
func solve(role core.Role) (table *mateTable, longest []trio) {
	table = &mateTable{role: role}
	exits := &mateTable{} // Black's moves not yet known to lose
	won := &mateTable{}   // with White to move
	var lost []trio
	for i := range 64 * 64 * 64 {
		if t := (trio{core.Square(i >> 12), core.Square(i >> 6 & 63), core.Square(i & 63)}); t.possible() {
			*exits.at(t) = int8((core.KingAttacks(t.prey) &^ table.guarded(t)).Count())
			if *exits.at(t) == 0 && table.guarded(t).Has(t.prey) {
				lost = append(lost, t)
			}
		}
	}
	for depth := int8(1); len(lost) > 0; depth++ {
		longest, lost = lost, nil
		for _, t := range longest {
			*table.at(t) = depth
			for _, before := range table.whiteUnmoves(t) {
				if !before.possible() || table.guarded(before).Has(t.prey) || *won.at(before) != 0 {
					continue
				}
				*won.at(before) = 1
				for from := range squares(core.KingAttacks(t.prey)) {
					if earlier := (trio{before.king, before.piece, from}); earlier.possible() {
						if *exits.at(earlier)--; *exits.at(earlier) == 0 {
							lost = append(lost, earlier)
						}
					}
				}
			}
		}
	}
	return table, longest
}

func (m *mateTable) whiteUnmoves(t trio) (before []trio) {
	for from := range squares(core.KingAttacks(t.king)) {
		before = append(before, trio{from, t.piece, t.prey})
	}
	for from := range squares(core.Attacks(m.role, t.piece, t.king.Bit()|t.prey.Bit())) {
		before = append(before, trio{t.king, from, t.prey})
	}
	return before
}

func (m *mateTable) game(t trio) *chess.Game {
	setup := core.Setup{Ply: 101}
	setup.Board[t.king] = core.MakePiece(core.White, core.King)
	setup.Board[t.piece] = core.MakePiece(core.White, m.role)
	setup.Board[t.prey] = core.MakePiece(core.Black, core.King)
	return chess.NewGameFrom(chess.Position(setup.Position()))
}

// defend returns a move that draws, or else one that loses slowest.
func (m *mateTable) defend(pos chess.Position) (best chess.Move) {
	board := core.Position(pos)
	slowest := int8(-1)
	for _, move := range pos.LegalMoves() {
		t := trio{board.King(core.White), board.ByRole(m.role).First(), core.Square(move.To)}
		quickest := int8(100)
		for _, next := range m.whiteUnmoves(t) { // these pieces move as they unmove
			if t.piece != t.prey && next.possible() && *m.at(next) > 0 {
				quickest = min(quickest, *m.at(next))
			}
		}
		if quickest > slowest {
			best, slowest = move, quickest
		}
	}
	return best
}

func TestMatesAgainstBestDefence(t *testing.T) {
	for role, known := range map[core.Role]int8{core.Queen: 10, core.Rook: 16} {
		t.Run(chess.Role(role).String(), func(t *testing.T) {
			t.Parallel()
			table, hardest := solve(role)
			if got := *table.at(hardest[0]) - 1; got != known {
				t.Fatalf("the table's longest mate takes %d moves; it is known to take %d", got, known)
			}
			random := rand.New(rand.NewPCG(1, uint64(role)))
			for level := robot.Level(3); level <= robot.MaxLevel && (level == 3 || !testing.Short()); level++ {
				longest := 0
				for range *mateStarts {
					game := table.game(hardest[random.IntN(len(hardest))])
					if err := hunt(t, newRobot(t, level, random.Uint64()), table, game); err != nil {
						t.Errorf("level %d from %s: %v", level, game.Positions()[0].FEN(), err)
					}
					longest = max(longest, len(game.Moves())/2)
				}
				t.Logf("level %d: at most %d moves", level, longest)
			}
		})
	}
}

func hunt(t *testing.T, hunter *robot.Robot, table *mateTable, game *chess.Game) error {
	for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		var move chess.Move
		if game.Turn() == chess.White {
			move = must(hunter.Play(t.Context(), game, robot.Limits{Nodes: 50_000})).Move()
		} else {
			move = table.defend(game.Position())
		}
		if err := game.Play(move); err != nil {
			return err
		}
	}
	if game.State() != chess.WhiteWins {
		return fmt.Errorf("%v after %v", game.Ending(), game.Moves())
	}
	return nil
}
