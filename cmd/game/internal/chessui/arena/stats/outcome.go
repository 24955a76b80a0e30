package stats

import (
	"crypto/sha256"
	"fmt"
	"time"

	"example.com/game/pkg/chess"
)

// A Forfeit is a way to lose a game other than on the board.
type Forfeit int

// The forfeits, and their number.
const (
	NoForfeit Forfeit = iota
	Timeout
	IllegalMove
	Crash
	ForfeitKinds
)

// An Outcome is how one game went.
type Outcome struct {
	Round       int // from 0; rounds 2n and 2n+1 share an opening
	Game        *chess.Game
	HalfPoints  int // of engine 0
	Adjudicated bool
	Forfeit     Forfeit
	ForfeitedBy int              // an engine, if there is a forfeit
	Overruns    [2]int           // moves of each engine that only the margin saved
	TimeUsed    [2]time.Duration // by each engine
}

// EngineOf returns the engine that plays a colour in a round.
func EngineOf(round int, side chess.Color) int { return (round + int(side)) % 2 }

// HalfPoints returns what engine 0 earns in a round.
func HalfPoints(round int, whiteWon, blackWon bool) int {
	switch {
	case !whiteWon && !blackWon:
		return 1
	case whiteWon == (EngineOf(round, chess.White) == 0):
		return 2
	}
	return 0
}

// A gameID is the same for a game and its repetition.
type gameID struct {
	moves             [sha256.Size]byte
	white, halfPoints int
}

func (o Outcome) id() gameID {
	moves := fmt.Append(nil, o.Game.Positions()[0].FEN(), o.Game.Moves())
	return gameID{sha256.Sum256(moves), EngineOf(o.Round, chess.White), o.HalfPoints}
}
