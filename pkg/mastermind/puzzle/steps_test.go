package puzzle_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

var (
	perLevel  = flag.Int("puzzles", 0, "how many puzzles of each level TestExplanationsAreShort measures")
	firstSeed = flag.Uint64("first-seed", 1, "the seed of the first of those puzzles")
)

// Means need many puzzles: run with -puzzles 200 -v.
func TestExplanationsAreShort(t *testing.T) {
	if *perLevel == 0 {
		t.Skip("needs -puzzles")
	}
	for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
		var steps, longest, forced, chained, longestChain int
		used := map[deduce.Technique]int{}
		for seed := range uint64(*perLevel) {
			p := draw(t, level, rand.New(rand.NewPCG(*firstSeed+seed, 0)))
			chain, err := deduce.Explain(p.Rules, p.Clues)
			if err != nil {
				t.Fatal(err)
			}
			steps, longest = steps+len(chain), max(longest, len(chain))
			for _, d := range chain {
				used[d.Technique]++
				forced, chained, longestChain = forced+min(len(d.Forced), 1), chained+len(d.Chain), max(longestChain, len(d.Chain))
			}
		}
		share := func(n int) float64 { return 100 * float64(n) / float64(steps) }
		mean, supposed := float64(steps)/float64(*perLevel), share(used[deduce.Suppose]+used[deduce.Enumerate])
		t.Logf("level %v: %.1f steps (%d at most), %.0f%% end by placing a peg's last colour; %.1f%% suppositions, of %.1f deductions (%d at most)",
			level, mean, longest, share(forced), supposed, float64(chained)/float64(max(used[deduce.Suppose], 1)), longestChain)
		for _, technique := range slices.Sorted(maps.Keys(used)) {
			t.Logf("  %4.1f%% %v", share(used[technique]), technique)
		}
		if mean > 12 || supposed > 25 || supposed > 10 && level <= 3 {
			t.Errorf("level %v: want 12 steps at most, and suppositions in 10%% of them up to level 3, 25%% above", level)
		}
	}
}
