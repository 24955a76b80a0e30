package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/game/pkg/chess"
)

// A Fault is a way to lose a game other than on the board.
type Fault int

// The faults.
const (
	NoFault Fault = iota
	Timeout
	IllegalMove
	Crash
	faultCount
)

// An Outcome is how one game went. Entrants are numbered 0 and 1.
type Outcome struct {
	Round      int // from 0; rounds 2n and 2n+1 share an opening
	HalfPoints int // of entrant 0
	Fault      Fault
	Culprit    int              // the entrant at fault, if any
	Overruns   [2]int           // moves of each entrant that only the margin saved
	Thought    [2]time.Duration // by each entrant
	Game       *chess.Game      // nil in an outcome read back from a record
}

// entrantOf returns who plays a colour in a round. It also gives the colour of an entrant.
func entrantOf(round int, side chess.Color) int { return (round + int(side)) % 2 }

// A board is a pair of seats, where games are played one after the other.
type board struct {
	match   *Match
	players [2]player // nil until needed, and again after a fault
}

func (b *board) close() {
	for i := range b.players {
		b.dismiss(i)
	}
}

func (b *board) dismiss(entrant int) {
	if p := b.players[entrant]; p != nil {
		p.close()
		b.players[entrant] = nil
	}
}

// source returns a random source that depends only on the seed and its purpose.
func (b *board) source(purpose, number int) *rand.Rand {
	mixer := rand.NewPCG(b.match.Seed, uint64(purpose)<<32|uint64(number))
	return rand.New(rand.NewPCG(mixer.Uint64(), mixer.Uint64()))
}

func (b *board) prepare(ctx context.Context, round int) (game *chess.Game, err error) {
	for i, entrant := range b.match.Entrants {
		if b.players[i] == nil {
			if b.players[i], err = entrant.seat(ctx); err != nil {
				return nil, err
			}
		}
		if b.players[i].newGame(ctx, b.source(1+i, round)) != nil {
			return nil, &StartError{Engine: entrant.Engine, Problem: NotUCI}
		}
	}
	if openings := b.match.Openings; len(openings) > 0 {
		return openings[round/2%len(openings)].Clone(), nil
	}
	return opening(ctx, b.source(0, round/2))
}

// play plays a round to its end. Nothing is adjudicated, but a draw is claimed
// as soon as it can be.
func (b *board) play(ctx context.Context, round int) (Outcome, error) {
	game, err := b.prepare(ctx, round)
	if err != nil {
		return Outcome{}, err
	}
	o := Outcome{Round: round, Game: game}
	t := turn{game, chess.NewClock(b.match.Control.TimeControl), b.match.Control}
	for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		side := game.Turn()
		if o.Fault = b.takeTurn(ctx, &t, &o); ctx.Err() != nil {
			return Outcome{}, ctx.Err()
		}
		if o.Fault != NoFault {
			o.Culprit = entrantOf(round, side)
			b.dismiss(o.Culprit) // it may still be thinking
			forfeit := game.Resign
			if o.Fault == Timeout {
				forfeit = game.Flag
			}
			if err := forfeit(side); err != nil {
				return Outcome{}, err
			}
		}
	}
	o.HalfPoints = halfPoints(round, game.State() == chess.WhiteWins, game.State() == chess.BlackWins)
	return o, nil
}

func (b *board) takeTurn(ctx context.Context, t *turn, o *Outcome) Fault {
	side := t.game.Turn()
	entrant := entrantOf(o.Round, side)
	start := time.Now()
	move, err := b.players[entrant].move(ctx, *t)
	used, left := time.Since(start), t.clock.Remaining(side)
	o.Thought[entrant] += used
	switch {
	case errors.Is(err, errSilent), err == nil && t.control.timed() && used > left+t.control.Margin:
		return Timeout
	case err != nil:
		return Crash
	case t.game.Play(move) != nil:
		return IllegalMove
	case t.control.timed() && used >= left:
		o.Overruns[entrant]++
		used = left - 1
	}
	t.clock = t.clock.Spend(side, used).Press(side)
	return NoFault
}

func halfPoints(round int, whiteWon, blackWon bool) int {
	switch {
	case !whiteWon && !blackWon:
		return 1
	case whiteWon == (entrantOf(round, chess.White) == 0):
		return 2
	}
	return 0
}
