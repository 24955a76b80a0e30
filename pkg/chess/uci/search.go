package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// A search is a "go" command under way, or waiting for the one before it.
type search struct {
	order
	game  *chess.Game
	robot *robot.Robot
	reset bool

	stop context.CancelCauseFunc // stops the searches before it too
	done chan struct{}
}

// errPonderHit ends a search with no best move, since another takes its place.
var errPonderHit = errors.New("ponderhit")

// busy reports whether a search is yet to give its best move.
func (s *session) busy() bool {
	if s.last == nil {
		return false
	}
	select {
	case <-s.last.done:
		return false
	default:
		return true
	}
}

// currentRobot returns a robot with the current settings.
func (s *session) currentRobot() *robot.Robot {
	if s.robot == nil {
		options := s.settings.robotOptions()
		options.Rand, options.Now = s.Rand, s.Now
		s.robot, _ = robot.New(options) // setOption has checked the ranges
		s.fresh = false
	}
	return s.robot
}

// getReady does the slow part of a new game before the clock starts.
func (s *session) getReady() {
	if r := s.currentRobot(); !s.fresh && !s.busy() {
		r.Reset()
		s.fresh = true
	}
}

// start begins a search, after any that will end by itself.
func (s *session) start(ctx context.Context, o order) {
	if o.skipped != "" {
		s.say("info string skipped %s", quote(o.skipped))
	}
	o.limits.Lines = s.settings[multiPV]
	if o.limits.Clock != nil {
		o.limits.Clock.Remaining -= time.Duration(s.settings[moveOverhead]) * time.Millisecond
	}
	next := &search{order: o, game: s.game, robot: s.currentRobot()}
	next.reset, s.fresh = !s.fresh, true
	s.launch(ctx, next)
}

func (s *session) launch(ctx context.Context, next *search) {
	if !s.busy() || s.last.held() {
		s.stop()
	}
	previous := s.last
	ctx, cancel := context.WithCancelCause(ctx)
	next.done = make(chan struct{})
	next.stop = func(cause error) {
		cancel(cause)
		if previous != nil {
			previous.stop(nil)
		}
	}
	s.last = next
	go func() {
		defer close(next.done)
		if previous != nil {
			<-previous.done
		}
		s.run(ctx, next)
	}()
}

// stop ends every search, and waits for its best move.
func (s *session) stop() { s.stopFor(nil) }

func (s *session) stopFor(cause error) {
	if s.last != nil {
		s.last.stop(cause)
		<-s.last.done
		s.last = nil
	}
}

// ponderHit turns pondering into a timed search, which finds in the table all
// that the pondering has learnt.
func (s *session) ponderHit(ctx context.Context) {
	if s.last == nil || !s.last.ponder {
		return
	}
	next := &search{order: s.last.order, game: s.last.game, robot: s.last.robot}
	next.ponder = false
	s.stopFor(errPonderHit)
	s.launch(ctx, next)
}

// linger gives a search that will end by itself a moment to do so.
func (s *session) linger() {
	if s.busy() && !s.last.held() {
		select {
		case <-s.last.done:
		case <-time.After(time.Second):
		}
	}
}

// run thinks, then gives the best move.
func (s *session) run(ctx context.Context, job *search) {
	result, err := s.think(ctx, job)
	switch {
	case !errors.Is(err, robot.ErrNoMove):
		s.report(result)
	case job.game.Position().InCheck():
		s.say("info depth 0 score mate 0")
	default:
		s.say("info depth 0 score cp 0")
	}
	if job.held() {
		<-ctx.Done()
	}
	switch {
	case errors.Is(context.Cause(ctx), errPonderHit):
	case len(result.Moves) > 1:
		s.say("bestmove %v ponder %v", result.Moves[0], result.Moves[1])
	default:
		s.say("bestmove %v", result.Move())
	}
}

func (s *session) think(ctx context.Context, job *search) (robot.Result, error) {
	if job.reset {
		job.robot.Reset()
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	limits := job.limits
	if job.held() {
		limits.Clock, limits.MoveTime, limits.Infinite = nil, 0, true
	}
	limits.Progress = func(result robot.Result) {
		s.report(result)
		if moves, _ := result.Score.Mate(); moves > 0 && moves <= job.mate {
			enough()
		}
	}
	// A clock means a game, where the robot varies its openings and does not
	// dwell on a forced move. Anything else at full strength is analysis.
	if job.robot.Level() < robot.MaxLevel || limits.Clock != nil && limits.Lines == 1 {
		return job.robot.Play(ctx, job.game, limits)
	}
	return job.robot.Analyse(ctx, job.game, limits)
}

func (s *session) report(result robot.Result) {
	speed := int64(float64(result.Nodes) / max(result.Elapsed, time.Microsecond).Seconds())
	for i, line := range append([]robot.Line{result.Line}, result.Alternatives...) {
		score := fmt.Sprintf("cp %d", int(line.Score))
		if moves, ok := line.Score.Mate(); ok {
			score = fmt.Sprintf("mate %d", moves)
		}
		var moves strings.Builder
		for _, m := range line.Moves {
			moves.WriteString(" " + m.String())
		}
		s.say("info depth %d seldepth %d multipv %d score %s nodes %d nps %d hashfull %d time %d pv%s",
			result.Depth, result.Deepest, i+1, score, result.Nodes, speed, result.HashPermille, result.Elapsed.Milliseconds(), &moves)
	}
}
