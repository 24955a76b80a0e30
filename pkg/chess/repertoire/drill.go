package repertoire

import (
	"fmt"
	"slices"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/schedule"
)

// Drill is one session of practice. It follows a line for as long as that holds a
// position to ask, then starts another where it branches off. A position that is
// missed is asked again a few questions later, until it is found.
type Drill struct {
	progress *Progress
	queue    []*node // still to ask, the most urgent first
	waiting  map[*node]bool
	missed   map[*node]bool
	retries  []retry
	asked    int
	score    Score

	// The line on the board, and the node that it has reached.
	start chess.Position
	moves []chess.Move
	at    *node
	open  bool // at has been asked, and not yet answered
}

// retry is a missed position, which waits until so many questions have been asked.
type retry struct {
	node  *node
	after int
}

// retryGap is the number of questions between a miss and its next try.
const retryGap = 5

// Question is a position in which to find the prepared move.
type Question struct {
	// Game holds the moves that lead to it.
	Game *chess.Game
	// Played is how many of the last of them the drill has just played, after the
	// player's answer. It is 0 for a new line.
	Played int
	// Again says that the position was missed earlier in the drill.
	Again bool
}

// String returns the position.
func (q Question) String() string {
	if q.Game == nil {
		return ""
	}
	return q.Game.Position().FEN()
}

// Answer is what a move was worth.
type Answer struct {
	Right bool
	// Move is the one that the line goes on with: the player's if it is right, or
	// else the first that is prepared. Others are the rest.
	Move   Move
	Others []Move
	// Warning is the comment on a wrong move that the repertoire marks as bad.
	Warning string
}

// String says whether the move was right, and which one is played.
func (a Answer) String() string { return fmt.Sprintf("right: %v, %v", a.Right, a.Move) }

// Score counts the first answers of a drill.
type Score struct {
	Right, Asked int
}

// String returns a score such as "7/9".
func (s Score) String() string { return fmt.Sprintf("%d/%d", s.Right, s.Asked) }

// Drill starts with the positions that are due, the most overdue first, and goes
// on with the new ones. Its answers change progress.
func (r *Repertoire) Drill(progress *Progress, now time.Time) *Drill {
	var due, fresh []*node
	dates := map[*node]time.Time{}
	for _, n := range r.questions {
		if item, seen := progress.item(n); !seen {
			fresh = append(fresh, n)
		} else if item.IsDue(now) {
			due, dates[n] = append(due, n), item.Due
		}
	}
	slices.SortStableFunc(due, func(a, b *node) int { return dates[a].Compare(dates[b]) })
	return newDrill(progress, append(due, fresh...))
}

// DrillAll asks for every position. Finding a move that is not due does not
// advance it, but missing it brings it back.
func (r *Repertoire) DrillAll(progress *Progress) *Drill {
	return newDrill(progress, slices.Clone(r.questions))
}

func newDrill(progress *Progress, queue []*node) *Drill {
	d := &Drill{progress: progress, queue: queue, waiting: map[*node]bool{}, missed: map[*node]bool{}}
	for _, n := range queue {
		d.waiting[n] = true
	}
	return d
}

// Left returns the number of positions still to be found.
func (d *Drill) Left() int { return len(d.waiting) + len(d.retries) }

// Score returns the score so far.
func (d *Drill) Score() Score { return d.score }

// String sums the drill up.
func (d *Drill) String() string { return fmt.Sprintf("%v, %d left", d.score, d.Left()) }

// Next returns the position to answer, and reports false once the drill is over.
func (d *Drill) Next() (Question, bool) {
	played := 0
	if !d.open {
		if moves, n := d.onward(); n != nil {
			d.moves, d.at, played = append(d.moves, moves...), n, len(moves)
		} else if d.at = d.pick(); d.at != nil {
			d.start, d.moves = d.at.line()
		} else {
			return Question{}, false
		}
	}
	d.open = true
	game, _ := chess.Replay(d.start, d.moves) // every move was checked in its tree
	return Question{Game: game, Played: played, Again: d.missed[d.at]}, true
}

// onward returns the first waiting position that the current line leads to.
func (d *Drill) onward() ([]chess.Move, *node) {
	visited := map[*node]bool{}
	var search func(n *node, moves []chess.Move) ([]chess.Move, *node)
	search = func(n *node, moves []chess.Move) ([]chess.Move, *node) {
		if n == nil || d.waiting[n] {
			return moves, n
		}
		visited[n] = true
		for _, e := range n.edges {
			if !visited[e.to] {
				if line, found := search(e.to, append(moves, e.Move.Move)); found != nil {
					return line, found
				}
			}
		}
		return nil, nil
	}
	return search(d.at, nil)
}

// pick returns the position that starts a new line, or nil.
func (d *Drill) pick() *node {
	for len(d.queue) > 0 && !d.waiting[d.queue[0]] {
		d.queue = d.queue[1:]
	}
	switch {
	case len(d.retries) > 0 && (len(d.queue) == 0 || d.retries[0].after <= d.asked):
		return d.retries[0].node
	case len(d.queue) > 0:
		return d.queue[0]
	}
	return nil
}

// Answer takes the player's move in the position of the last [Drill.Next], or the
// zero Move if they give up. With no such position it returns the zero Answer.
func (d *Drill) Answer(m chess.Move, now time.Time) Answer {
	if !d.open {
		return Answer{}
	}
	n := d.at
	chosen := n.edge(m)
	answer := Answer{Right: chosen != nil}
	if !answer.Right {
		chosen = &n.edges[0]
		if i := slices.IndexFunc(n.rejected, func(bad Move) bool { return bad.Move == m }); i >= 0 {
			answer.Warning = n.rejected[i].Comment
		}
	}
	answer.Move = chosen.Move
	answer.Others = slices.DeleteFunc(n.moves(), func(other Move) bool { return other == chosen.Move })
	d.record(n, answer, now)
	d.moves, d.at, d.open = append(d.moves, chosen.Move.Move), chosen.to, false
	return answer
}

func (d *Drill) record(n *node, answer Answer, now time.Time) {
	if d.asked++; d.waiting[n] {
		if d.score.Asked++; answer.Right {
			d.score.Right++
		}
	}
	delete(d.waiting, n)
	d.retries = slices.DeleteFunc(d.retries, func(r retry) bool { return r.node == n })
	item, _ := d.progress.item(n)
	if answer.Right {
		item, _ = item.Solved(now) // a repertoire is never done with
	} else {
		item, d.missed[n], d.retries = schedule.Missed(now), true, append(d.retries, retry{n, d.asked + retryGap})
	}
	d.progress.set(n, answer.Move.Move, item)
}
