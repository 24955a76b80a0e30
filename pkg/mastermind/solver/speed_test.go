package solver_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"testing"
	"time"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/testenv"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// compare times two ways to reach the same total, on each of a few jobs.
func compare(b *testing.B, fast, slow func(*testing.B, mastermind.Variant, solver.Method) int) {
	for _, job := range []struct {
		method solver.Method
		rules  mastermind.Variant
	}{
		{solver.Optimal, mastermind.Variant{Rules: size(5, 5)}},
		{solver.Optimal, mastermind.Variant{Rules: size(4, 7)}},
		{solver.Parts, mastermind.Variant{Rules: size(5, 8)}},
		{solver.Optimal, mastermind.BullsAndCows()},
	} {
		b.Run(fmt.Sprintf("%v/%dx%d", job.method, job.rules.Pegs, job.rules.Colors), func(b *testing.B) {
			var fastTime, slowTime time.Duration
			var got, want int
			for b.Loop() {
				fastTime += timed(func() { got = fast(b, job.rules, job.method) })
				slowTime += timed(func() { want = slow(b, job.rules, job.method) })
				if got != want {
					b.Fatalf("the totals differ: %d and %d", got, want)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(fastTime.Seconds()/float64(b.N), "s")
			b.ReportMetric(slowTime.Seconds()/float64(b.N), "peer-s")
			b.ReportMetric(slowTime.Seconds()/fastTime.Seconds(), "times-faster")
		})
	}
}

func onThreads(threads int) func(*testing.B, mastermind.Variant, solver.Method) int {
	return func(b *testing.B, rules mastermind.Variant, method solver.Method) int {
		return buildVariant(b, rules, method, solver.Options{Threads: threads}).Total
	}
}

// Run it with -cpu 1, so that the garbage collector has no second core either.
func BenchmarkAgainstMmstrat(b *testing.B) {
	mmstrat := testenv.Program(b, "mmstrat")
	compare(b, onThreads(1), func(b *testing.B, rules mastermind.Variant, method solver.Method) (total int) {
		size := fmt.Sprintf("p%dc%dr", rules.Pegs, rules.Colors)
		if rules == mastermind.BullsAndCows() {
			size = "bc"
		}
		summary, err := exec.CommandContext(b.Context(), mmstrat, "-r", size, "-s", method.String(), "-S", "-q").Output()
		if err == nil {
			_, err = fmt.Sscanf(string(summary), "%d:", &total)
		}
		if err != nil {
			b.Fatal(err)
		}
		return total
	})
}

func BenchmarkTwoThreadsAgainstOne(b *testing.B) { compare(b, onThreads(2), onThreads(1)) }

func BenchmarkSlowestReply(b *testing.B) {
	for _, colors := range []int{mastermind.MaxColors, mastermind.MaxSymbols} {
		b.Run(fmt.Sprintf("6x%d", colors), func(b *testing.B) { slowestReply(b, colors) })
	}
}

// Each loop is a whole game against a random secret. A slow reply is timed twice,
// to tell its own cost from a pause of the machine.
func slowestReply(b *testing.B, colors int) {
	rules, random := size(mastermind.MaxPegs, colors), rand.New(rand.NewPCG(1, 0))
	ai := newAI(b, rules, guessing.Expert)
	var slowest, slowestTwice time.Duration
	guesses := 0
	for b.Loop() {
		secret := mastermind.Variant{Rules: rules}.Random(random)
		var history []mastermind.Turn
		for guess := (mastermind.Code{}); guess != secret; guesses++ {
			var err error
			reply := func() { guess, err = ai.Guess(history) }
			once := timed(reply)
			if slowest = max(slowest, once); once > slowestTwice {
				slowestTwice = max(slowestTwice, min(once, timed(reply)))
			}
			if err != nil {
				b.Fatal(err)
			}
			history = append(history, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)})
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.ReportMetric(slowestTwice.Seconds()*1000, "slowest-twice-ms")
	b.ReportMetric(float64(guesses)/float64(b.N), "guesses/game")
}
