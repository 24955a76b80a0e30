package puzzle_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	fork     = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1,d5c7 e8d7 c7a8,fork,1200,,0000"
	twoMates = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1,a1a8,allows-mate back-rank,600,,h8g8"
	own      = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1,d5c7,misses-material,0,,0000"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func uci(text string) chess.Move { return must(chess.ParseUCI(text)) }

func TestAttempts(t *testing.T) {
	for _, test := range []struct {
		puzzle, steps, want string
		over                bool
	}{
		{fork, "d5c7", "[d5c7 e8d7] solved", false},
		{fork, "d5c7 c7a8", "[d5c7 e8d7 c7a8] solved", true},
		{fork, "clue d5c7 c7a8", "[d5c7 e8d7 c7a8] helped", true},
		{fork, "h2h4 clue d5c7 c7a8", "[d5c7 e8d7 c7a8] missed", true},
		{fork, "d5c7 give-up", "[d5c7 e8d7 c7a8] missed", true},
		{fork, "d5c7 c7a8 give-up clue", "[d5c7 e8d7 c7a8] solved", true},
		{fork, "h2h5", "[] solved", false},
		{fork, "good:h2h4", "[] missed", false},
		{twoMates, "b1b8", "[b1b8] solved", true},
		{own, "good:h2h4", "[h2h4] solved", true},
		{own, "h2h4", "[] missed", false},
	} {
		a := must(puzzle.Parse(test.puzzle)).Start()
		for step := range strings.FieldsSeq(test.steps) {
			switch move, good := strings.CutPrefix(step, "good:"); {
			case step == "clue":
				a.Clue()
			case step == "give-up":
				a.GiveUp()
			case good:
				_, _ = a.PlaySound(uci(move))
			default:
				_, _ = a.Play(uci(move))
			}
		}
		var restored puzzle.Attempt
		if err := json.Unmarshal(must(json.Marshal(a)), &restored); err != nil || restored.String() != test.want || a.String() != test.want || a.Over() != test.over {
			t.Errorf("%s: %v, over: %v; restored: %v, %v; want %s", test.steps, a, a.Over(), &restored, err, test.want)
		}
	}
}

func TestAttemptRefuses(t *testing.T) {
	a := must(puzzle.Parse(twoMates)).Start()
	if _, err := a.Play(uci("a1h8")); !errors.As(err, new(*chess.MoveError)) {
		t.Errorf("an illegal move: %v", err)
	}
	if square := a.Clue(); square != chess.A1 || !must(a.Play(uci("a1a8"))) {
		t.Errorf("the clue is %v", square)
	}
	for _, over := range []*puzzle.Attempt{a, {}} {
		if _, err := over.Play(uci("b1b8")); !errors.Is(err, puzzle.ErrOver) {
			t.Errorf("once over: %v", err)
		}
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	const valid = `"` + twoMates + `"`
	for data, into := range map[string]any{
		`"a,b"`: new(puzzle.Puzzle),
		strings.Replace(valid, "a1a8", "a1h8", 1):               new(puzzle.Puzzle),
		strings.Replace(valid, "600", "-1", 1):                  new(puzzle.Puzzle),
		`{"played":[]}`:                                         new(puzzle.Attempt),
		`{"puzzle":` + valid + `,"played":[{"From":0,"To":8}]}`: new(puzzle.Attempt),
		`{"rating":99999}`:                                      new(puzzle.Progress),
		`{"queue":[{}]}`:                                        new(puzzle.Progress),
		`{"queue":[{"puzzle":` + valid + `,"successes":5}]}`:    new(puzzle.Progress),
		`"lost"`: new(puzzle.Outcome),
	} {
		if json.Unmarshal([]byte(data), into) == nil {
			t.Errorf("%T takes %s", into, data)
		}
	}
}

func TestFromReview(t *testing.T) {
	pos := must(chess.ParseFEN("2b1k3/8/8/8/8/8/P7/3QK3 w - -"))
	hangs := robot.Verdict{
		Position: pos, Grade: robot.Blunder,
		Played: robot.Line{Moves: []chess.Move{uci("d1g4"), uci("c8g4")}, Score: -200},
		Best:   robot.Line{Moves: []chess.Move{uci("a2a4")}, Score: 600},
	}
	lesser, unexplained := hangs, hangs
	lesser.Grade, unexplained.Played.Moves = robot.Mistake, []chess.Move{uci("d1d2")}
	want := puzzle.Puzzle{Position: pos, Moves: hangs.Best.Moves, Themes: []coach.Motif{coach.Hangs}}
	if got := puzzle.FromReview([]robot.Verdict{lesser, hangs, unexplained}); !reflect.DeepEqual(got, []puzzle.Puzzle{want}) || !got[0].Own() {
		t.Errorf("got %v", got)
	}
	if got := puzzle.FromReview([]robot.Verdict{hangs, hangs, hangs, hangs}); len(got) != 3 {
		t.Errorf("%d puzzles from one game", len(got))
	}

	var progress puzzle.Progress
	if kept := (puzzle.Blunders{hangs}).Updated(nil, progress); kept != nil {
		t.Errorf("kept with no puzzle: %v", kept)
	}
	progress.Add(want, noon)
	var saved puzzle.Blunders
	if err := json.Unmarshal(must(json.Marshal(saved.Updated([]robot.Verdict{lesser, hangs, hangs}, progress))), &saved); err != nil {
		t.Fatal(err)
	}
	if got, ok := saved.Find(want); len(saved) != 1 || !ok || !reflect.DeepEqual(got, hangs) {
		t.Errorf("saved: %v", saved)
	}
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{fork, twoMates, own, ",,,,,", ""} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		p, err := puzzle.Parse(line)
		if err != nil {
			return
		}
		if again, err := puzzle.Parse(p.String()); err != nil || !reflect.DeepEqual(again, p) {
			t.Errorf("%v reads back as %v, %v", p, again, err)
		}
		for a := p.Start(); !a.Over(); {
			if !must(a.Play(p.Moves[len(a.Played())])) {
				t.Fatalf("%v refuses its solution", p)
			}
		}
	})
}
