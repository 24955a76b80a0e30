package retrograde

import (
	"context"
	"sync"

	"example.com/game/pkg/chess/internal/core"
)

// Small returns the tables of two and three pieces. The first call solves them,
// in a few milliseconds.
func Small() *Set { return small() }

var small = sync.OnceValue(func() *Set {
	set := new(Set)
	for _, role := range [...]core.Role{core.NoRole, core.Knight, core.Bishop, core.Rook, core.Queen, core.Pawn} {
		t, _ := Solve(context.Background(), Material{core.MakePiece(core.White, role)}, set) // never cancelled
		set.Add(t)
	}
	return set
})
