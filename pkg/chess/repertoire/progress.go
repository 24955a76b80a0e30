package repertoire

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/schedule"
)

// Progress is how well a player knows each move that they have been asked for. It
// goes by position and move, so it serves every repertoire and outlives their
// edits; a move that has been changed is new again. The zero value is a beginner's.
type Progress struct {
	items map[itemID]schedule.Item
}

// itemID is stored, so it depends on nothing but the notations.
type itemID string

func idOf(p chess.Position, m chess.Move) itemID {
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, strings.Join(strings.Fields(p.FEN())[:4], " "), " ", m) // a hash takes all
	return itemID(strconv.FormatUint(hash.Sum64(), 36))
}

// item returns the place of a position in the schedule: that of whichever of its
// moves was last asked for.
func (p *Progress) item(n *node) (item schedule.Item, seen bool) {
	for _, e := range n.edges {
		if item, seen = p.items[idOf(n.position, e.Move.Move)]; seen {
			break
		}
	}
	return item, seen
}

func (p *Progress) set(n *node, m chess.Move, item schedule.Item) {
	if p.items == nil {
		p.items = map[itemID]schedule.Item{}
	}
	for _, e := range n.edges {
		delete(p.items, idOf(n.position, e.Move.Move))
	}
	p.items[idOf(n.position, m)] = item
}

// String sums the progress up.
func (p Progress) String() string { return fmt.Sprintf("%d moves seen", len(p.items)) }

// MarshalJSON writes an object with a pair for each move: when it is due, in Unix
// seconds, and its successes since it was last missed.
func (p Progress) MarshalJSON() ([]byte, error) {
	pairs := make(map[itemID][2]int64, len(p.items))
	for id, item := range p.items {
		pairs[id] = [2]int64{item.Due.Unix(), int64(item.Successes)}
	}
	return json.Marshal(pairs)
}

// UnmarshalJSON refuses a count of successes that is out of range.
func (p *Progress) UnmarshalJSON(data []byte) error {
	var pairs map[itemID][2]int64
	if err := json.Unmarshal(data, &pairs); err != nil {
		return err
	}
	items := make(map[itemID]schedule.Item, len(pairs))
	for id, pair := range pairs {
		if pair[1] < 0 || pair[1] > int64(schedule.MaxSuccesses) {
			return fmt.Errorf("repertoire: a move has from 0 to %d successes, not %d", schedule.MaxSuccesses, pair[1])
		}
		items[id] = schedule.Item{Due: time.Unix(pair[0], 0), Successes: int(pair[1])}
	}
	p.items = items
	return nil
}

// Status counts the positions of a repertoire by their place in the schedule.
type Status struct {
	New, Due, Later int
	// Next is when the first of the Later ones is due.
	Next time.Time
}

// String returns the three counts.
func (s Status) String() string {
	return fmt.Sprintf("%d new, %d due, %d later", s.New, s.Due, s.Later)
}

// Status says what a player has left to do in a repertoire.
func (p *Progress) Status(r *Repertoire, now time.Time) (s Status) {
	for _, n := range r.questions {
		switch item, seen := p.item(n); {
		case !seen:
			s.New++
		case item.IsDue(now):
			s.Due++
		default:
			if s.Later++; s.Later == 1 || item.Due.Before(s.Next) {
				s.Next = item.Due
			}
		}
	}
	return s
}
