// Package friendly holds the rules of a game of chess played at home, between
// people or robots: moves may be taken back, the robot may be changed or give
// odds, draws are claimed for the players, and a win earns points.
package friendly

import (
	"errors"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// The refusals of a [Game], which leave it as it was.
var (
	ErrNoSuchMoves = errors.New("friendly: there are not so many moves to undo or redo")
	ErrNoClock     = errors.New("friendly: no clock is running")
	ErrNoOdds      = errors.New("friendly: odds are a queen, rook, bishop or knight that a robot gives a human before the first move")
)

// A Game is a game of chess with its players and its clock. The zero Game is
// between two humans, in the starting position, with no clock.
type Game struct {
	played  chess.Game
	players Players
	offered bool // a draw, by the side that has just moved

	clock     *chess.Clock
	clockSet  chess.Clock           // as it was when it was set
	turnClock map[int]chess.Clock   // at the start of each turn since, by half-moves played
	timeLeft  map[int]time.Duration // after each half-move

	weakest robot.Strength // of the robots met, or 0
	odds    bool
	unrated bool // see Result.Rated
	loaded  bool
	given   int // how many half-moves were loaded or set
}

// Played returns the moves and the result so far. It must not be changed.
func (g *Game) Played() *chess.Game { return &g.played }

// Start begins the game anew from a position, such as one of Chess960. It counts
// like any other, unlike a game given to [Game.Load].
func (g *Game) Start(pos chess.Position) { g.replace(chess.NewGameFrom(pos)) }

// PlayOpening begins the game anew, after some moves from the usual position. It
// counts, but is not rated. An error is a [*chess.MoveError].
func (g *Game) PlayOpening(moves []chess.Move) error {
	played, err := chess.Replay(chess.StartingPosition(), moves)
	if err == nil {
		g.replace(played)
		g.given, g.unrated = len(moves), true
	}
	return err
}

// MovesBy returns how many moves a side has played here, after any that were loaded or set.
func (g *Game) MovesBy(side chess.Color) int { return g.played.MovesBy(side, g.given) }

// Load replaces the game by one that began elsewhere, with full clocks. Such a
// game is an exercise: it is neither won nor lost in the scores.
func (g *Game) Load(played *chess.Game) {
	g.replace(played.Clone())
	g.loaded, g.given = true, g.plies()
}

// Loaded reports whether the game began elsewhere.
func (g *Game) Loaded() bool { return g.loaded }

func (g *Game) replace(played *chess.Game) {
	g.played, g.offered, g.timeLeft, g.given = *played, false, nil, 0
	g.claimAnyDraw()
	if g.clock != nil {
		g.SetClock(g.clock.Setting().Clock())
	}
}

// GiveOdds takes a piece from the robot: of two, the one on the queen's side.
func (g *Game) GiveOdds(role chess.Role) error {
	pos, giver := g.played.Position(), g.players.Own().Other()
	if !g.players.HumanAgainstRobot() || g.plies() > 0 || role <= chess.Pawn || role >= chess.King {
		return ErrNoOdds
	}
	for square := chess.A1; square <= chess.H8; square++ {
		if piece := pos.PieceAt(square); piece.Role != role || piece.Color != giver {
			continue
		}
		start, err := pos.Edited(pos.Board().With(square, chess.Piece{}))
		if err == nil {
			g.Start(start)
			g.odds, g.unrated = true, true
		}
		return err
	}
	return ErrNoOdds
}

// Play makes a move and presses the clock. A third repetition or fifty moves with
// no capture or pawn move end the game, with no need for a claim. An error is a
// [*chess.MoveError].
func (g *Game) Play(m chess.Move) error {
	mover := g.played.Turn()
	if err := g.played.Play(m); err != nil {
		return err
	}
	g.offered = false
	g.pressClock(mover)
	g.claimAnyDraw()
	return nil
}

func (g *Game) claimAnyDraw() {
	_ = g.played.ClaimDraw() // refused if there is none
}

// Undo takes back some half-moves. The clock goes back with them, to how it stood
// at the start of that turn.
func (g *Game) Undo(plies int) error { return g.travel((*chess.Game).Undo, plies) }

// Redo plays again some half-moves that were taken back, and moves the clock on with them.
func (g *Game) Redo(plies int) error { return g.travel((*chess.Game).Redo, plies) }

func (g *Game) travel(step func(*chess.Game) bool, plies int) error {
	moved := g.played.Clone()
	for range plies {
		if !step(moved) {
			return ErrNoSuchMoves
		}
	}
	g.played, g.offered, g.unrated = *moved, false, true
	g.given = min(g.given, g.plies())
	g.restoreClock()
	return nil
}

// OfferDraw notes an offer by the side that has just moved. It stands until the next move.
func (g *Game) OfferDraw() { g.offered = true }

// DrawOffered reports whether the side to move has an offer of a draw.
func (g *Game) DrawOffered() bool { return g.offered }

// AgreeDraw is [chess.Game.AgreeDraw].
func (g *Game) AgreeDraw() error { return g.played.AgreeDraw() }

// Resign gives up the game for the side to move: see [chess.Game.Resign].
func (g *Game) Resign() error { return g.played.Resign(g.played.Turn()) }

func (g *Game) plies() int { return len(g.played.Moves()) }
