package arena

import (
	"cmp"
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
	Round       int // from 0; rounds 2n and 2n+1 share an opening
	HalfPoints  int // of entrant 0
	Adjudicated bool
	Fault       Fault
	Culprit     int              // the entrant at fault, if any
	Overruns    [2]int           // moves of each entrant that only the margin saved
	Thought     [2]time.Duration // by each entrant
	Game        *chess.Game      // nil in an outcome read back from a record
}

// entrantOf returns who plays a colour in a round. It also gives the colour of an entrant.
func entrantOf(round int, side chess.Color) int { return (round + int(side)) % 2 }

// A table is a pair of seats, where games are played one after the other.
type table struct {
	match   *Match
	players [2]player // nil until needed, and again after a fault
}

func (t *table) close() {
	for i := range t.players {
		t.dismiss(i)
	}
}

func (t *table) dismiss(entrant int) {
	if p := t.players[entrant]; p != nil {
		p.close()
		t.players[entrant] = nil
	}
}

// source returns a random source that depends only on the seed and its purpose.
func (t *table) source(purpose, number int) *rand.Rand {
	mixer := rand.NewPCG(t.match.Seed, uint64(purpose)<<32|uint64(number))
	return rand.New(rand.NewPCG(mixer.Uint64(), mixer.Uint64()))
}

func (t *table) prepare(ctx context.Context, round int) (game *chess.Game, err error) {
	for i, entrant := range t.match.Entrants {
		if t.players[i] == nil {
			if t.players[i], err = t.match.seat(ctx, entrant); err != nil {
				return nil, err
			}
		}
		if t.players[i].newGame(ctx, t.source(1+i, round)) != nil {
			return nil, cmp.Or[error](ctx.Err(), &StartError{Engine: entrant.Engine, Problem: NotUCI})
		}
	}
	if openings := t.match.Openings; len(openings) > 0 {
		return openings[round/2%len(openings)].Clone(), nil
	}
	return opening(ctx, t.source(0, round/2), t.match.Chess960)
}

// play plays a round to its end. A draw is claimed as soon as it can be.
func (t *table) play(ctx context.Context, round int) (Outcome, error) {
	game, err := t.prepare(ctx, round)
	if err != nil {
		return Outcome{}, err
	}
	o := Outcome{Round: round, Game: game}
	next := turn{game, chess.NewClock(t.match.Control.Clock), t.match.Control}
	var judge adjudicator
	for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		side := game.Turn()
		var r reply
		if r, o.Fault = t.takeTurn(ctx, &next, &o); ctx.Err() != nil {
			return Outcome{}, ctx.Err()
		}
		if o.Fault == NoFault {
			o.Adjudicated = t.match.Adjudicate && judge.hear(game, r)
			continue
		}
		o.Culprit = entrantOf(round, side)
		t.dismiss(o.Culprit) // it may still be thinking
		forfeit := game.Resign
		if o.Fault == Timeout {
			forfeit = game.Flag
		}
		if err := forfeit(side); err != nil {
			return Outcome{}, err
		}
	}
	o.HalfPoints = halfPoints(round, game.State() == chess.WhiteWins, game.State() == chess.BlackWins)
	return o, nil
}

func (t *table) takeTurn(ctx context.Context, next *turn, o *Outcome) (reply, Fault) {
	side, control := next.game.Turn(), next.control
	entrant := entrantOf(o.Round, side)
	start := time.Now()
	r, err := t.players[entrant].move(ctx, *next)
	used, allowed := time.Since(start), next.allowed()
	o.Thought[entrant] += used
	switch name := t.match.Entrants[entrant].Engine; {
	case errors.Is(err, errIgnoresNodes):
		t.match.warn(ignoresNodes.With(name, control.Nodes))
		return r, Timeout
	case errors.Is(err, errSilent) && !control.timed():
		t.match.warn(neverAnswers.With(name, control.Nodes))
		return r, Timeout
	case errors.Is(err, errSilent), err == nil && control.timed() && used > allowed+control.Margin:
		return r, Timeout
	case err != nil:
		return r, Crash
	case next.game.Play(r.move) != nil:
		return r, IllegalMove
	case control.timed() && used >= allowed:
		o.Overruns[entrant]++
		used = allowed - 1
	}
	next.clock = next.clock.Spend(side, used).Press(side)
	return r, NoFault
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
