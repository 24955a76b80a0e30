package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/robot"
)

// A search is a "go" command under way, or waiting for the one before it.
type search struct {
	request
	game     *chess.Game // nil if there is no position to search
	robot    *robot.Robot
	settings settings
	reset    bool

	stop context.CancelCauseFunc // stops the searches before it too
	done chan struct{}
}

var (
	// errPonderHit ends a search with no best move, since another takes its place.
	errPonderHit = errors.New("ponderhit")
	// errBookMove comes with a move that has no score and no depth to report.
	errBookMove = errors.New("book move")
)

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
		options := robot.Options{HashMB: s.settings[hash], Threads: s.settings[threads], Rand: s.Rand, Now: s.Now}
		s.robot, _ = robot.NewWithStrength(s.settings.strength(), options) // setOption has checked the ranges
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
func (s *session) start(ctx context.Context, args []string) {
	var pos chess.Position
	if s.game != nil {
		pos = s.game.Position()
	}
	r := parseGo(args, pos)
	if r.skipped != "" {
		s.say("info string skipped %s", quote(r.skipped))
	}
	r.limits.Lines = s.settings[multiPV]
	// The protocol counts the nodes of all threads, and the robot those of each.
	// Below full strength it has only one.
	if count := int64(s.settings[threads]); s.settings.strength() == robot.MaxStrength {
		r.limits.Nodes = (r.limits.Nodes + count - 1) / count
	}
	if r.limits.Clock != nil {
		r.limits.Clock.Remaining -= time.Duration(s.settings[moveOverhead]) * time.Millisecond
	}
	next := &search{request: r, game: s.game, robot: s.currentRobot(), settings: s.settings}
	next.reset, s.fresh = !s.fresh, true
	s.launch(ctx, next)
}

func (s *session) launch(ctx context.Context, next *search) {
	if !s.busy() || s.last.waitsForStop() {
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
	next := &search{request: s.last.request, game: s.last.game, robot: s.last.robot, settings: s.last.settings}
	next.ponder = false
	s.stopFor(errPonderHit)
	s.launch(ctx, next)
}

// waitBriefly gives a search that will end by itself a moment to do so.
func (s *session) waitBriefly() {
	if s.busy() && !s.last.waitsForStop() {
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
	case job.game == nil:
		s.say("info string no position to search: the last one was refused")
	case errors.Is(err, errBookMove):
		s.say("info string book move")
	case !errors.Is(err, robot.ErrNoMove):
		s.report(job, result)
	case len(job.game.Position().LegalMoves()) > 0:
		s.say("info string no move to search: searchmoves names no legal one")
	case job.game.Position().InCheck():
		s.say("info depth 0 score mate 0")
	default:
		s.say("info depth 0 score cp 0")
	}
	if job.waitsForStop() {
		<-ctx.Done()
	}
	switch moves := job.write(result.Moves); {
	case errors.Is(context.Cause(ctx), errPonderHit):
	case len(moves) == 0:
		s.say("bestmove 0000")
	case len(moves) == 1:
		s.say("bestmove %s", moves[0])
	default:
		s.say("bestmove %s ponder %s", moves[0], moves[1])
	}
}

// write returns a line of play as the interface expects its moves.
func (job *search) write(moves []chess.Move) []string {
	if len(moves) == 0 {
		return nil
	}
	words, pos := make([]string, len(moves)), job.game.Position()
	for i, m := range moves {
		if words[i] = m.String(); job.settings[chess960] == 1 {
			words[i] = pos.Chess960UCI(m)
			pos, _ = pos.Play(m) // the robot's lines are legal
		}
	}
	return words
}

func (s *session) think(ctx context.Context, job *search) (robot.Result, error) {
	if job.reset {
		job.robot.Reset()
	}
	if job.game == nil {
		return robot.Result{}, robot.ErrNoMove
	}
	if m, ok := s.bookMove(job); ok {
		return robot.Result{Line: robot.Line{Moves: []chess.Move{m}}}, errBookMove
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	limits := job.limits
	if job.waitsForStop() {
		limits.Clock, limits.MoveTime, limits.Infinite = nil, 0, true
	}
	limits.Progress = func(result robot.Result) {
		s.report(job, result)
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

// bookMove draws from the book under OwnBook, unless the request is for an analysis.
func (s *session) bookMove(job *search) (chess.Move, bool) {
	if job.settings[ownBook] == 0 || job.waitsForStop() || job.mate > 0 || job.limits.Lines > 1 || len(job.limits.Moves) > 0 {
		return chess.Move{}, false
	}
	return opening.BookMove(job.game, opening.BookDepth(int(job.robot.Level())), s.bookRand)
}

func (s *session) report(job *search, result robot.Result) {
	speed := int64(float64(result.Nodes) / max(result.Elapsed, time.Microsecond).Seconds())
	for i, line := range append([]robot.Line{result.Line}, result.Alternatives...) {
		score := fmt.Sprintf("cp %d", int(line.Score))
		if moves, ok := line.Score.Mate(); ok {
			score = fmt.Sprintf("mate %d", moves)
		}
		moves := strings.Join(job.write(line.Moves), " ")
		s.say("info depth %d seldepth %d multipv %d score %s nodes %d nps %d hashfull %d time %d pv %s",
			result.Depth, result.Deepest, i+1, score, result.Nodes, speed, result.HashPermille, result.Elapsed.Milliseconds(), moves)
	}
}
