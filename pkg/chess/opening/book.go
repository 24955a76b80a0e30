package opening

import (
	"cmp"
	"math/rand/v2"

	"example.com/game/pkg/chess"
)

// bookDepths gives the half-moves of theory that each of the robot's levels knows.
var bookDepths = [...]int{4, 6, 8, 10, 12, 16, 20, maxPlies}

// BookDepth returns how many half-moves into a game the robot plays from the book,
// at a level from 1 to 8. Like a person, it knows more theory as it gets stronger.
func BookDepth(level int) int { return bookDepths[min(max(level, 1), len(bookDepths))-1] }

// BookMove draws a move from the table, about as often as players choose it, and
// never one that starts a dubious line. It reports false if the game is over, has
// lasted depth half-moves, or has left the table.
func BookMove(game *chess.Game, depth int, random *rand.Rand) (chess.Move, bool) {
	p := game.Position()
	if p.Ply() >= depth || game.State() != chess.Ongoing {
		return chess.Move{}, false
	}
	e := theTable()[key(&p)]
	if e == nil {
		return chess.Move{}, false
	}
	var drawn chess.Move
	total := 0
	for _, c := range e.choices {
		if c.avoided {
			continue
		}
		weight := cmp.Or(c.weight, usualWeight)
		if total += weight; random.IntN(total) < weight {
			drawn = c.move
		}
	}
	return drawn, total > 0
}
