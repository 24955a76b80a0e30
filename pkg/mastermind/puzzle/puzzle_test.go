package puzzle_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

func draw(tb testing.TB, level puzzle.Level, random *rand.Rand) puzzle.Puzzle {
	tb.Helper()
	p, err := puzzle.New(level, random)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// solutions finds the secrets that fit some clues, with the plain scorer.
func solutions(rules mastermind.Rules, clues []mastermind.Turn) (found []mastermind.Code) {
	for secret := range (mastermind.Variant{Rules: rules}).Secrets() {
		if !slices.ContainsFunc(clues, func(clue mastermind.Turn) bool { return mastermind.Score(secret, clue.Guess) != clue.Answer }) {
			found = append(found, secret)
		}
	}
	return found
}

func eachPuzzle(t *testing.T, check func(puzzle.Puzzle)) {
	t.Helper()
	random, count := rand.New(rand.NewPCG(1, 2)), 12
	if testing.Short() {
		count = 1
	}
	for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
		for range count {
			check(draw(t, level, random))
		}
	}
}

func TestOneSecretFitsAndNoClueIsRedundant(t *testing.T) {
	eachPuzzle(t, func(p puzzle.Puzzle) {
		if got := solutions(p.Rules, p.Clues); !slices.Equal(got, []mastermind.Code{p.Secret}) {
			t.Errorf("%v: solutions %v, want %v", p, got, p.Secret)
		}
		for i, clue := range p.Clues {
			if clue.Guess == p.Secret || len(solutions(p.Rules, slices.Delete(slices.Clone(p.Clues), i, i+1))) < 2 {
				t.Errorf("%v: clue %d is redundant, or is the secret", p, i+1)
			}
		}
	})
}

func TestLevelsNeedTheirReasoning(t *testing.T) {
	eachPuzzle(t, func(p puzzle.Puzzle) {
		passes, _ := deduce.Effort(p.Rules, p.Clues)
		pairs := len(slices.DeleteFunc(slices.Clone(passes), func(n int) bool { return n != 2 }))
		most, blank := slices.Max(passes), strings.Contains(p.String(), "=0,0")
		fits := map[puzzle.Level]bool{
			1: most == 1 && blank, 2: most == 1 && !blank, 3: most == 2 && pairs == 1, 4: most == 2 && pairs > 1, 5: most > 2,
		}
		if !fits[p.Level] || passes[0] != 1 || len(p.Clues) < 3 {
			t.Errorf("%v takes the passes %v", p, passes)
		}
	})
}

func TestCheckNamesTheFirstBrokenClue(t *testing.T) {
	p := draw(t, 2, rand.New(rand.NewPCG(3, 4)))
	for solution := range (mastermind.Variant{Rules: p.Rules}).Secrets() {
		err := p.Check(solution)
		broken, isBroken := errors.AsType[*puzzle.ClueError](err)
		if (err == nil) != (solution == p.Secret) || isBroken != (err != nil) {
			t.Fatalf("%v: %v", solution, err)
		}
		if isBroken {
			clue := p.Clues[broken.Clue-1]
			if broken.Want != clue.Answer || broken.Got != mastermind.Score(solution, clue.Guess) || broken.Got == broken.Want {
				t.Fatalf("%v: %v", solution, err)
			}
		}
	}
	if _, short := errors.AsType[*guessing.LengthError](p.Check(mastermind.Code{})); !short {
		t.Error("an empty solution is not refused for its length")
	}
}

func TestNewRefusesBadArguments(t *testing.T) {
	for _, level := range []puzzle.Level{0, 6} {
		if _, err := puzzle.New(level, rand.New(rand.NewPCG(1, 2))); err == nil {
			t.Errorf("level %v is accepted", level)
		}
	}
	if _, err := puzzle.New(1, nil); !errors.Is(err, guessing.ErrNoRandom) {
		t.Errorf("no randomness: %v", err)
	}
}

const sample = `{"level":1,"pegs":2,"colors":3,"clues":[{"guess":"RV","exact":0,"misplaced":2}],"secret":"VR"}`

func TestJSON(t *testing.T) {
	var p puzzle.Puzzle
	if err := json.Unmarshal([]byte(sample), &p); err != nil {
		t.Fatal(err)
	}
	if data, _ := json.Marshal(p); string(data) != sample {
		t.Errorf("got %s", data)
	}
	for _, edit := range [][2]string{
		{`"level":1`, `"level":6`}, {`"level":1,`, ``}, {`"pegs":2`, `"pegs":9`}, {`"RV"`, `"RM"`}, {`"RV"`, `"RVB"`},
		{`"VR"`, `"VV"`}, {`"misplaced":2`, `"misplaced":-1`}, {`2}],"secret":"VR"`, `1}],"secret":"VB"`},
	} {
		if err := json.Unmarshal([]byte(strings.Replace(sample, edit[0], edit[1], 1)), &p); err == nil {
			t.Errorf("%s for %s is accepted", edit[1], edit[0])
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		var p, again puzzle.Puzzle
		if json.Unmarshal(data, &p) != nil || p.Level == 0 { // null changes nothing
			return
		}
		if data, _ = json.Marshal(p); json.Unmarshal(data, &again) != nil || !reflect.DeepEqual(p, again) {
			t.Errorf("%v comes back as %v", p, again)
		}
	})
}

func TestProgress(t *testing.T) {
	var p puzzle.Progress
	for i, step := range []struct {
		solved   puzzle.Level
		assisted bool
		level    puzzle.Level
		toRise   int
	}{
		{1, true, 1, 2}, {1, false, 1, 1}, {1, false, 2, 2}, {1, false, 2, 2}, {9, false, 2, 2},
		{4, false, 4, 1}, {4, false, 5, 0}, {5, false, 5, 0}, {5, false, 5, 0},
	} {
		if p = p.Solved(step.solved, step.assisted); p.Level() != step.level || p.ToRise() != step.toRise {
			t.Errorf("step %d: %v, %d to rise", i, p, p.ToRise())
		}
		var again puzzle.Progress
		if data, _ := json.Marshal(p); json.Unmarshal(data, &again) != nil || again != p {
			t.Errorf("%v comes back as %v", p, again)
		}
	}
	for _, bad := range []string{`{"level":0}`, `{"level":6}`, `{"level":1,"solved":2}`, `{"solved":-1}`, `3`} {
		if json.Unmarshal([]byte(bad), &p) == nil {
			t.Errorf("%s is accepted", bad)
		}
	}
}

func TestADifficultyBoundsTheLevel(t *testing.T) {
	var beginner puzzle.Progress
	expert := beginner.Solved(puzzle.MaxLevel, false)
	for difficulty, want := range map[guessing.Difficulty][2]puzzle.Level{
		guessing.CustomDifficulty: {1, 5}, guessing.EasyDifficulty: {1, 2}, guessing.NormalDifficulty: {3, 4}, guessing.HardDifficulty: {5, 5},
	} {
		if got := [2]puzzle.Level{beginner.LevelAt(difficulty), expert.LevelAt(difficulty)}; got != want {
			t.Errorf("%v: got %v, want %v", difficulty, got, want)
		}
	}
}

func TestOtherNumbersOfColors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for colors, valid := range map[int]bool{3: false, 4: true, 10: true, 11: false} {
		p, err := puzzle.NewWithColors(3, colors, random)
		if (err == nil) != valid || valid && (p.Rules.Colors != colors || len(solutions(p.Rules, p.Clues)) != 1) {
			t.Errorf("%d colours: got %v, %v", colors, p, err)
		}
	}
}

func TestPoints(t *testing.T) {
	for _, c := range []struct{ level, wrong, hints, want int }{{1, 0, 0, 10}, {5, 2, 3, 41}, {1, 9, 0, 1}} {
		if got := puzzle.Level(c.level).Points(c.wrong, c.hints); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

// A slow puzzle is made twice, to tell its own cost from a pause of the machine.
func BenchmarkNew(b *testing.B) {
	for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
		b.Run(level.String(), func(b *testing.B) {
			var slowest time.Duration
			timed := func(seed uint64) time.Duration {
				start := time.Now()
				draw(b, level, rand.New(rand.NewPCG(seed, 0)))
				return time.Since(start)
			}
			for seed := uint64(0); b.Loop(); seed++ {
				if once := timed(seed); once > slowest {
					slowest = max(slowest, min(once, timed(seed)))
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
