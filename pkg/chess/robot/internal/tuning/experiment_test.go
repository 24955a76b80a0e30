package tuning

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess/robot/internal/search"
)

func TestAnExperimentTellsAHarmfulValueFromAnIdleOne(t *testing.T) {
	t.Parallel()
	// So large a correction drowns the evaluation, and the other factor changes nothing.
	x := Experiment{Factors: []Factor{{"Correction", [2]int{0, maxValue}}, {"Razoring", [2]int{250, 250}}}, Pairs: 20, Nodes: 500, Threads: 2, Seed: 1}
	effects, err := x.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if gain, margin := effects[0].Elo(); gain+margin >= 0 || effects[0].Games() != 40 {
		t.Errorf("the harmful value gains %.0f ± %.0f in %d games", gain, margin, effects[0].Games())
	}
	if gain, margin := effects[1].Elo(); math.Abs(gain) > margin {
		t.Errorf("the idle value gains %.0f ± %.0f", gain, margin)
	}
}

func TestAnExperimentDependsOnItsSeedAlone(t *testing.T) {
	t.Parallel()
	run := func(seed uint64, threads int) []Effect {
		factors := []Factor{{"Razoring", [2]int{0, 300}}, {"Futility", [2]int{0, 300}}, {"Aspiration", [2]int{2, 30}}}
		effects, err := Experiment{Factors: factors, Pairs: 3, Nodes: 100, Threads: threads, Seed: seed}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return effects
	}
	if first := run(1, 1); !slices.Equal(first, run(1, 3)) || slices.Equal(first, run(2, 1)) {
		t.Error("want the same effects from the same seed on any threads, and others from another")
	}
}

func TestATimedExperimentGoesByItsClock(t *testing.T) {
	t.Parallel()
	readings := func(moveTime time.Duration) (count int64) {
		tick := func() time.Time { count++; return time.UnixMilli(count) }
		x := Experiment{Factors: []Factor{{Name: "Razoring"}}, Pairs: 2, Threads: 1, MoveTime: moveTime, Now: tick}
		if effects, err := x.Run(t.Context()); err != nil || effects[0].Games() != 4 {
			t.Fatalf("got %+v, %v; want 4 games", effects, err)
		}
		return count
	}
	if short, long := readings(time.Millisecond), readings(20*time.Millisecond); short == 0 || long < 2*short {
		t.Errorf("the games last %d ms at 1 ms a move, and %d at 20", short, long)
	}
}

func TestAnInterruptedPairIsNotCounted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	effects, err := Experiment{Factors: []Factor{{Name: "Razoring"}}, Pairs: 1000, Nodes: 1000, Threads: 1}.Run(ctx)
	if err != nil || effects[0].Games() != 0 {
		t.Errorf("got %+v, %v; want no game", effects, err)
	}
}

func TestElo(t *testing.T) {
	// 55% with a standard deviation of 0.2693 over 100 pairs.
	gain, margin := Effect{outcomes: [5]int{10, 10, 40, 30, 10}}.Elo()
	if math.Abs(gain-34.7) > 0.1 || math.Abs(margin-36.9) > 0.1 {
		t.Errorf("got %.1f ± %.1f, want 34.7 ± 36.9", gain, margin)
	}
	if _, margin := (Effect{outcomes: [5]int{4: 1}}).Elo(); !math.IsInf(margin, 1) {
		t.Errorf("one pair has a margin of %v", margin)
	}
}

func TestEveryParameterActsAndNoValueBreaksTheSearch(t *testing.T) {
	t.Parallel()
	engine, pos := search.New(1, 1), position(t, "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/P3BPPP/R1BQ1RK1 w - - 0 9")
	for field := range reflect.TypeFor[search.Parameters]().Fields() {
		f, found := Factor{field.Name, [2]int{0, maxValue}}, [2]search.Result{}
		for which := range 2 {
			p := search.Tuned()
			f.set(&p, which)
			engine.Forget()
			found[which] = engine.Search(t.Context(), search.Request{Position: *pos, SoftNodes: 4000, Nodes: 20_000, Parameters: &p})
			if line := found[which].Lines[0]; !pos.IsLegal(line.Moves[0]) || abs(line.Score) >= search.MateBound {
				t.Errorf("%s=%d: %+v", f.Name, f.Values[which], line)
			}
		}
		if reflect.DeepEqual(found[0], found[1]) {
			t.Errorf("%v changes nothing", f)
		}
	}
}

func TestWrongExperiments(t *testing.T) {
	for text, want := range map[string]string{
		"Razoring": "two whole numbers", "Razoring=1": "two whole numbers", "Razoring=1,2,3": "two whole numbers",
		"razoring=1,2": "Razoring:", "=1,2": "no parameter", "Razoring=-1,2": "from 0 to", "Razoring=1,99999": "from 0 to",
	} {
		if _, err := ParseFactor(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	good := Factor{Name: "Razoring"}
	for _, x := range []Experiment{
		{Pairs: 1, Nodes: 1, Threads: 1},
		{Factors: []Factor{good}, Nodes: 1, Threads: 1},
		{Factors: []Factor{good}, Pairs: 1, Threads: 1},
		{Factors: []Factor{good}, Pairs: 1, Nodes: 1},
		{Factors: []Factor{good}, Pairs: 1, Threads: 1, MoveTime: time.Second},
		{Factors: []Factor{good}, Pairs: 1, Threads: 1, MoveTime: -time.Second, Now: time.Now},
		{Factors: []Factor{good, good}, Pairs: 1, Nodes: 1, Threads: 1},
		{Factors: []Factor{{Name: "Luck"}}, Pairs: 1, Nodes: 1, Threads: 1},
	} {
		if _, err := x.Run(t.Context()); err == nil {
			t.Errorf("%+v is accepted", x)
		}
	}
}

func FuzzParseFactor(f *testing.F) {
	f.Add("Razoring=200,300")
	f.Fuzz(func(t *testing.T, text string) {
		factor, err := ParseFactor(text)
		if err != nil {
			return
		}
		if again, err := ParseFactor(factor.String()); err != nil || again != factor {
			t.Errorf("%q reads as %v, then as %v, %v", text, factor, again, err)
		}
	})
}
