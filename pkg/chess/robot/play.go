package robot

import (
	"context"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
	"example.com/game/pkg/chess/tablebase"
)

// A Clock is the time left to the side to move.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int // until more time is added; 0 if none will be
}

// Limits bound a search, which ends at the first that it reaches. A number that
// is not positive sets no limit. With no limit at all, the robot takes under a
// second at levels 1 to 7, and under three at any strength.
type Limits struct {
	Clock    *Clock
	MoveTime time.Duration
	Depth    int   // in half-moves
	Nodes    int64 // positions visited, give or take a few hundred, for each thread
	Infinite bool  // with no other limit, go on until the context is done

	Moves    []chess.Move // consider only these, if any
	Lines    int          // how many of the best moves to report; at least 1
	Progress func(Result) // called, if not nil, each time a depth is finished
}

// A Line is a move, the play expected after it, and its worth to the mover.
type Line struct {
	Moves []chess.Move
	Score Score
}

// Move returns the line's first move.
func (l Line) Move() chess.Move {
	if len(l.Moves) == 0 {
		return chess.Move{}
	}
	return l.Moves[0]
}

// A Result is what a search found.
type Result struct {
	Line                // the one chosen
	Alternatives []Line // the next best, if Limits.Lines asked for them

	Depth        int // half-moves searched in full
	Deepest      int // half-moves in the longest line tried
	Nodes        int64
	Elapsed      time.Duration
	HashPermille int // how much of the table is in use
}

// The effort at full strength when the caller sets no limit.
const (
	leastTime   = 750 * time.Millisecond
	usualTime   = 1200 * time.Millisecond
	longestTime = 2500 * time.Millisecond
	usualNodes  = 1_400_000 // for a robot with no clock: about as long
)

// Play chooses a move at the robot's strength. It looks at the board and the
// game's past, not at whether the game has been declared over.
//
// If ctx ends the search, Play returns its error with the best move so far.
func (r *Robot) Play(ctx context.Context, game *chess.Game, limits Limits) (Result, error) {
	request := requestFor(game, limits)
	request.Decide = !limits.Infinite && limits.Depth <= 0
	r.Strength().styleIn(&request.Position).restrict(&request, r.seed())
	if game != nil {
		if moves := game.Moves(); len(moves) > 0 {
			request.JustMoved = core.Square(moves[len(moves)-1].To).Bit()
		}
	}
	return r.search(ctx, request, limits)
}

// Analyse is like [Robot.Play], but at full strength whatever the level, and
// with nothing left to chance. It also tries every move for short mates, so
// that it solves problems: all mates in two by depth 8, in three by depth 14
// and in four by depth 20.
func (r *Robot) Analyse(ctx context.Context, game *chess.Game, limits Limits) (Result, error) {
	request := requestFor(game, limits)
	request.Thorough = true
	return r.search(ctx, request, limits)
}

func requestFor(game *chess.Game, limits Limits) search.Request {
	if game == nil {
		game = chess.NewGame()
	}
	return requestAfter(game.Positions(), limits)
}

// requestAfter asks for a search of the last of a game's positions.
func requestAfter(positions []chess.Position, limits Limits) search.Request {
	last := len(positions) - 1
	request := search.Request{
		Position: core.Position(positions[last]),
		Depth:    limits.Depth, Nodes: limits.Nodes, Lines: limits.Lines,
	}
	for i := max(0, last-request.Position.HalfmoveClock()); i < last; i++ {
		request.Past = append(request.Past, (*core.Position)(&positions[i]).Key())
	}
	for _, m := range limits.Moves {
		request.Moves = append(request.Moves, pack(positions[last], m))
	}
	if c := limits.Clock; c != nil {
		request.Time = search.Allot(c.Remaining, c.Increment, c.MovesToGo)
	}
	request.Time.Limit = tighter(request.Time.Limit, limits.MoveTime)
	if progress := limits.Progress; progress != nil {
		request.Progress = func(found search.Result) { progress(resultOf(found)) }
	}
	return request
}

// search answers an analysis from the tables if it can, and anything else by thinking.
func (r *Robot) search(ctx context.Context, request search.Request, limits Limits) (Result, error) {
	if request.Thorough && r.tables != nil && tablebase.Covers(chess.Position(request.Position)) {
		return r.lookUp(ctx, request, limits)
	}
	return r.think(ctx, request, limits)
}

func (r *Robot) think(ctx context.Context, request search.Request, limits Limits) (Result, error) {
	request.Now = r.options.Now
	unbounded := request.Depth <= 0 && request.Nodes <= 0 && request.Time.Limit == 0 && !limits.Infinite
	switch {
	case request.Time.Limit > 0 && request.Now == nil:
		return Result{}, ErrNoClock
	case unbounded && request.Now == nil:
		request.Nodes = usualNodes
	case unbounded:
		request.Time = search.Budget{Least: leastTime, Aim: usualTime, Limit: longestTime}
	}
	if request.Now != nil {
		request.Start = request.Now() // before the memory is allocated, which takes time too
	}
	if r.engine == nil {
		r.allocate()
	}
	found := r.engine.Search(ctx, request)
	if len(found.Lines) == 0 {
		return Result{}, ErrNoMove
	}
	return resultOf(found), ctx.Err()
}

func resultOf(found search.Result) Result {
	lines := make([]Line, len(found.Lines))
	for i, line := range found.Lines {
		lines[i] = Line{make([]chess.Move, len(line.Moves)), Score(line.Score)}
		for j, m := range line.Moves {
			lines[i].Moves[j] = board.Unpack(m)
		}
	}
	return Result{
		Line: lines[0], Alternatives: lines[1:],
		Depth: found.Depth, Deepest: found.Deepest, Nodes: found.Nodes, Elapsed: found.Elapsed, HashPermille: found.Permille,
	}
}

// pack returns m as the search knows it, or NoMove if it is not legal.
func pack(pos chess.Position, m chess.Move) core.Move {
	if pos.Validate(m) != nil {
		return core.NoMove
	}
	return core.MakeMove(core.Square(m.From), core.Square(m.To), core.Role(m.Promotion))
}
