package chess

import "slices"

// Game is a starting position, the moves played from it and how it ended. The
// zero Game is a new game between two humans.
type Game struct {
	players  [2]Player
	start    Position // zero for the usual one
	steps    []step   // those played, then those undone
	played   int
	declared outcome // a claim, an agreement, a resignation or a flag
}

// step is a move and the position that it leads to.
type step struct {
	move     Move
	position Position
}

// NewGame returns a game between two humans, in the starting position.
func NewGame() *Game { return &Game{} }

// Launch returns a game in the starting position, given who plays each side.
func Launch(white, black Player) *Game { return &Game{players: [2]Player{white, black}} }

// NewGameFrom returns a game that starts from a position. The zero Position
// stands for the usual one.
func NewGameFrom(start Position) *Game { return &Game{start: start} }

// Replay returns the game that a record describes. Unlike [Game.Play] it allows
// null moves, and goes on past a draw that nobody noticed. An error is a
// [*MoveError], and comes with the game up to that move.
func Replay(start Position, moves []Move) (*Game, error) {
	g := NewGameFrom(start)
	for _, m := range moves {
		next, err := g.Position().Play(m)
		if m == (Move{}) {
			next, err = g.Position().Pass()
		}
		if err != nil {
			return g, err
		}
		g.push(m, next)
	}
	return g, nil
}

// Player returns who plays a side.
func (g *Game) Player(c Color) Player { return g.players[c&1] }

// SetPlayer changes who plays a side.
func (g *Game) SetPlayer(c Color, p Player) { g.players[c&1] = p }

// Position returns the current position.
func (g *Game) Position() Position { return *g.after(g.played) }

// Board returns the current placement and turn number.
func (g *Game) Board() Board { return g.Position().Board() }

// Turn returns the side to move.
func (g *Game) Turn() Color { return g.Position().Turn() }

// after returns the position after some half-moves.
func (g *Game) after(plies int) *Position {
	switch {
	case plies > 0:
		return &g.steps[plies-1].position
	case g.start == Position{}:
		return new(StartingPosition())
	}
	return &g.start
}

// Positions returns every position so far, from the first to the current one.
func (g *Game) Positions() []Position {
	positions := make([]Position, g.played+1)
	for i := range positions {
		positions[i] = *g.after(i)
	}
	return positions
}

// Moves returns the moves played. Move i was played in position i.
func (g *Game) Moves() []Move {
	moves := make([]Move, g.played)
	for i := range moves {
		moves[i] = g.steps[i].move
	}
	return moves
}

// Clone returns a copy that shares nothing with the game.
func (g *Game) Clone() *Game {
	clone := *g
	clone.steps = slices.Clone(g.steps)
	return &clone
}

// Validate returns nil if a move can be played now, and otherwise a [*MoveError].
func (g *Game) Validate(m Move) error {
	if g.State() != Ongoing {
		return &MoveError{Reason: GameOver, Move: m}
	}
	return g.Position().Validate(m)
}

// Play makes a move. If it is refused, with a [*MoveError], nothing changes.
func (g *Game) Play(m Move) error {
	if err := g.Validate(m); err != nil {
		return err
	}
	next := g.Position()
	next.core().Play(m.pack())
	g.push(m, next)
	return nil
}

func (g *Game) push(m Move, next Position) {
	g.steps = append(g.steps[:g.played], step{m, next})
	g.played++
}

// Undo takes back the last move, and any ending declared after it. It reports
// whether there was a move.
func (g *Game) Undo() bool {
	if g.played == 0 {
		return false
	}
	g.played--
	g.declared = outcome{}
	return true
}

// Redo plays again the last move undone, unless another has been played or an
// ending declared since. It reports whether it did.
func (g *Game) Redo() bool {
	if g.played == len(g.steps) || g.declared.ending != NotEnded {
		return false
	}
	g.played++
	return true
}
