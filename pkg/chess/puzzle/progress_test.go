package puzzle_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func TestRatingAndPoints(t *testing.T) {
	// At 1000, a puzzle of 1200 is solved 24% of the time, and the first step is 200.
	for _, test := range []struct {
		puzzle                 string
		outcome                puzzle.Outcome
		rating, points, queued int
	}{
		{fork, puzzle.Solved, 1152, 12, 0}, {fork, puzzle.Missed, 952, 0, 1}, {fork, puzzle.Helped, 1000, 0, 1},
		{own, puzzle.Solved, 1000, 0, 0}, {own, puzzle.Missed, 1000, 0, 1},
	} {
		var pr puzzle.Progress
		p := must(puzzle.Parse(test.puzzle))
		if points := pr.Finish(p, test.outcome, noon); points != test.points || pr.Rating() != test.rating || len(pr.Queue) != test.queued {
			t.Errorf("%v %v: %d points, %v", p, test.outcome, points, pr)
		}
		if points := pr.Finish(p, puzzle.Solved, noon); points != 0 || pr.Rating() != test.rating {
			t.Errorf("a second sight: %d points, %v", points, pr)
		}
	}
}

func TestMissedPuzzlesComeBackAtGrowingIntervals(t *testing.T) {
	const day = 24 * time.Hour
	var pr puzzle.Progress
	p, now, random := must(puzzle.Parse(fork)), noon, rand.New(rand.NewPCG(1, 1))
	comes := func(at time.Time) bool {
		_, ok := pr.Next(at, random, func(q puzzle.Puzzle) bool { return q.Position == p.Position })
		return ok
	}
	for _, step := range []struct {
		outcome puzzle.Outcome
		wait    time.Duration
	}{
		{puzzle.Missed, 10 * time.Minute}, {puzzle.Solved, day}, {puzzle.Missed, 10 * time.Minute},
		{puzzle.Solved, day}, {puzzle.Solved, 3 * day}, {puzzle.Solved, 7 * day}, {puzzle.Solved, 21 * day},
	} {
		pr.Finish(p, step.outcome, now)
		var saved puzzle.Progress
		if err := json.Unmarshal(must(json.Marshal(pr)), &saved); err != nil || !reflect.DeepEqual(saved, pr) {
			t.Fatalf("%v is saved as %v, %v", pr, saved, err)
		}
		if now = now.Add(step.wait); comes(now.Add(-time.Second)) || !comes(now) {
			t.Fatalf("%v: want it back after %v", pr.Queue, step.wait)
		}
	}
	if pr.Finish(p, puzzle.Solved, now); len(pr.Queue) > 0 {
		t.Errorf("still not learnt: %v", pr.Queue)
	}
}

func TestAPuzzleSolvedEarlyKeepsItsSchedule(t *testing.T) {
	var pr puzzle.Progress
	p := must(puzzle.Parse(fork))
	pr.Finish(p, puzzle.Missed, noon)
	pr.Finish(p, puzzle.Solved, noon.Add(9*time.Minute))
	if want := []puzzle.Repeat{{Puzzle: p, Due: noon.Add(10 * time.Minute)}}; !reflect.DeepEqual(pr.Queue, want) {
		t.Errorf("got %v, want %v", pr.Queue, want)
	}
}

func TestNextFollowsTheRatingAndTheTheme(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rating := range []int{700, 1100, 1600} {
		if p, _ := (puzzle.Progress{Elo: rating}).Next(noon, random, nil); p.Rating < rating-100 || p.Rating > rating+100 {
			t.Errorf("at %d: %v", rating, p)
		}
	}
	var pr puzzle.Progress
	few := puzzle.All()[:3]
	among := func(p puzzle.Puzzle) bool {
		return p.Position == few[0].Position || p.Position == few[1].Position || p.Position == few[2].Position
	}
	for i := range 4 {
		p, ok := pr.Next(noon, random, among)
		if !ok || !among(p) || pr.Tried(p) != (i == 3) {
			t.Fatalf("puzzle %d of 3: %v", i+1, p)
		}
		pr.Finish(p, puzzle.Solved, noon)
	}
	blunder := must(puzzle.Parse(own))
	if !pr.Add(blunder, noon) || pr.Add(blunder, noon) || pr.Add(few[0], noon) {
		t.Errorf("a puzzle is added once: %v", pr)
	}
	if p, _ := pr.Next(noon, random, nil); !p.Own() {
		t.Errorf("before the player's own: %v", p)
	}
	if p, _ := pr.Next(noon, random, func(p puzzle.Puzzle) bool { return p.Has(coach.Pin) }); !p.Has(coach.Pin) {
		t.Errorf("not a pin: %v", p)
	}
}

func TestTheQueueIsBounded(t *testing.T) {
	var pr puzzle.Progress
	all := puzzle.All()
	for _, p := range all[:201] {
		pr.Add(p, noon)
	}
	if len(pr.Queue) != 200 || pr.Queue[0].Puzzle.Position != all[1].Position {
		t.Error(pr)
	}
}

func TestNextAmongKeepsToItsPuzzles(t *testing.T) {
	var pr puzzle.Progress
	random, file := rand.New(rand.NewPCG(1, 1)), []puzzle.Puzzle{must(puzzle.Parse(fork)), must(puzzle.Parse(twoMates))}
	pr.Add(puzzle.All()[0], noon.Add(-time.Hour))
	pr.Finish(file[1], puzzle.Missed, noon)
	for wait, want := range map[time.Duration]int{time.Minute: 0, time.Hour: 1} {
		if got := pr.NextAmong(file, noon.Add(wait), random); got != want {
			t.Errorf("after %v: puzzle %d, want %d", wait, got, want)
		}
	}
	if got := pr.NextAmong(nil, noon, random); got != -1 {
		t.Errorf("among none: %d", got)
	}
}
