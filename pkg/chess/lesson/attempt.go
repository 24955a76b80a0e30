package lesson

import (
	"errors"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// ErrNotExpected refuses a move or a square that the attempt is not waiting for: it
// is done, or its goal takes the other kind of answer.
var ErrNotExpected = errors.New("lesson: the exercise expects no such answer")

// Attempt is an exercise being solved. It is an immutable value: keeping an earlier
// one takes a move back.
type Attempt struct {
	exercise *Exercise
	pathState
	steps   []Step // the right moves, and the opponent's replies
	balance int    // the points that the player has won
	done    bool
}

// Start returns an attempt in which nothing is played yet.
func (e Exercise) Start() Attempt {
	return Attempt{exercise: &e, pathState: pathState{pos: e.Position}}
}

// Position returns the position now.
func (a Attempt) Position() chess.Sandbox { return a.pos }

// Done reports whether the goal is met.
func (a Attempt) Done() bool { return a.done }

// Steps returns the moves played, the opponent's included.
func (a Attempt) Steps() []Step { return slices.Clone(a.steps) }

// Diagram returns the board as the player sees it, with the stars that are left.
func (a Attempt) Diagram() diagram.Diagram {
	last := a.exercise.LastMove
	if len(a.steps) > 0 {
		last = a.steps[len(a.steps)-1].Move
	}
	d := a.diagramOf(a.pos, last)
	if a.done && a.exercise.Goal.Kind == NameSquare {
		d.Marked = []chess.Square{a.exercise.Goal.Square}
	}
	return d
}

func (a Attempt) diagramOf(pos chess.Sandbox, last chess.Move) diagram.Diagram {
	d := diagram.Diagram{Board: pos.Board(), Bottom: a.exercise.Position.Turn(), LastMove: last, Check: pos.InCheck()}
	for i, star := range a.exercise.Stars {
		if a.visited>>i&1 == 0 {
			d.Stars = append(d.Stars, star)
		}
	}
	return d
}

// Name answers a [NameSquare] goal. A wrong square returns the attempt unchanged and
// a [*Mistake].
func (a Attempt) Name(s chess.Square) (Attempt, error) {
	switch goal := a.exercise.Goal; {
	case a.done || goal.Kind != NameSquare:
		return a, ErrNotExpected
	case s != goal.Square:
		d := a.Diagram()
		d.Marked = []chess.Square{s}
		return a, &Mistake{Reason: WrongSquare, Diagram: d}
	}
	a.done = true
	return a, nil
}

// Play judges a move. A right one is played, with the opponent's reply if the
// exercise goes on. Otherwise the attempt is returned unchanged, with a [*Mistake],
// or with a [*chess.MoveError] if the piece cannot make the move at all.
func (a Attempt) Play(m chess.Move) (Attempt, error) {
	goal, step := a.exercise.Goal, Step{a.pos, m}
	if a.done || goal.Kind == NameSquare {
		return a, ErrNotExpected
	}
	if err := a.pos.Validate(m); err != nil {
		if e, ok := errors.AsType[*chess.MoveError](err); ok && e.Reason == chess.KingInCheck {
			return a, a.exposedKing(step, e.Squares)
		}
		return a, err
	}
	switch {
	case !goal.allows(step):
		return a, a.mistake(WrongPiece, step, chess.Move{})
	case goal.IsPath():
		return a.walk(step)
	case a.meetsGoal(step, 0):
		a = a.with(step)
		a.done = true
		return a, nil
	case a.movesLeft() > 1 && a.meetsGoal(step, 2):
		a = a.with(step)
		return a.with(Step{a.pos, a.reply()}), nil
	}
	return a, a.explain(step)
}

func (a Attempt) with(s Step) Attempt {
	if won := gain(s.Before, s.Move); s.Before.Turn() == a.exercise.Position.Turn() {
		a.balance += won
	} else {
		a.balance -= won
	}
	a.pos, a.steps = s.After(), append(slices.Clip(a.steps), s)
	return a
}

func (a Attempt) movesLeft() int { return a.exercise.Goal.Moves - len(a.steps)/2 }

// meetsGoal reports whether a move meets the goal against any defence, some plies later.
func (a Attempt) meetsGoal(s Step, plies int) bool {
	goal := a.exercise.Goal
	if !goal.isMetBy(s) {
		return false
	}
	next, need := a.with(s), goal.threshold()
	score, _ := search(next.pos, plies, -next.balance, -need, -need+1)
	return -score >= need
}

// reply returns the opponent's move: the teacher's on the teacher's line, or else
// the best defence.
func (a Attempt) reply() chess.Move {
	if rest := a.restOfAnswer(); len(rest) > 0 {
		return rest[0]
	}
	_, line := search(a.pos, 2, -a.balance, -infinity, infinity)
	return line[0]
}

// restOfAnswer returns what is left of the teacher's solution, if it has been followed.
func (a Attempt) restOfAnswer() []chess.Move {
	answer := a.exercise.Answer
	if len(answer) < len(a.steps) || !slices.EqualFunc(a.steps, answer[:len(a.steps)], func(s Step, m chess.Move) bool { return s.Move == m }) {
		return nil
	}
	return answer[len(a.steps):]
}

// walk plays a move towards the stars or the pieces to take. A detour is no mistake.
func (a Attempt) walk(s Step) (Attempt, error) {
	next, capture := a.exercise.advance(a.pathState, s.Move)
	if capture != (chess.Move{}) {
		return a, a.mistake(LosesMaterial, s, capture)
	}
	if _, ok := a.exercise.shortestPath(next); !ok {
		return a, a.mistake(DeadEnd, s, chess.Move{})
	}
	a = a.with(s)
	a.pathState, a.done = next, a.exercise.arrived(next)
	return a, nil
}

// Hint returns a right move to play now: on a path, the first of a shortest one. It
// returns the zero Move if there is none to play.
func (a Attempt) Hint() chess.Move {
	goal := a.exercise.Goal
	if a.done || goal.Kind == NameSquare {
		return chess.Move{}
	}
	if goal.IsPath() {
		if path, _ := a.exercise.shortestPath(a.pathState); len(path) > 0 {
			return path[0]
		}
		return chess.Move{}
	}
	candidates := orderedMoves(a.pos)
	if rest := a.restOfAnswer(); len(rest) > 0 {
		candidates = slices.Insert(candidates, 0, rest[0])
	}
	for _, m := range candidates {
		if s := (Step{a.pos, m}); goal.allows(s) && (a.meetsGoal(s, 0) || a.movesLeft() > 1 && a.meetsGoal(s, 2)) {
			return m
		}
	}
	return chess.Move{}
}

// Solve returns the attempt played to its end. It is not done only if the exercise
// has no solution.
func (a Attempt) Solve() Attempt {
	for err := error(nil); err == nil && !a.done; {
		if goal := a.exercise.Goal; goal.Kind == NameSquare {
			a, err = a.Name(goal.Square)
		} else {
			a, err = a.Play(a.Hint())
		}
	}
	return a
}
