package search

import (
	"flag"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

var writeBook = flag.Bool("write-book", false, "work out the expert's book again, which takes minutes")

// maxProved is the most codes of a size whose optimum the book is made to reach.
const maxProved = 7776

// provedOpenings are the best first guesses of larger sizes, as "game mastermind
// strategy --method optimal" gives them. Proving the rest takes far less time.
var provedOpenings = map[mastermind.Rules]string{{Pegs: 6, Colors: 5}: "RRRVVB"}

// longBudgets are the budgets of the book's second and third guesses, in replies,
// for the large sizes that are most played.
var longBudgets = map[mastermind.Rules][]int64{
	{Pegs: 5, Colors: 8}: {60, 4},
	{Pegs: 6, Colors: 8}: {8},
}

// bookWriter walks the expert's tree, and notes the guesses that it should change.
type bookWriter struct {
	*worker
	lines []string
	logf  func(format string, args ...any)
	// better returns the guess to play in place of the expert's, which may be the
	// same, and whether to go on to the positions that follow.
	better func(p position, depth int, expert kernel.Code) (guess kernel.Code, deeper bool)
}

func (b *bookWriter) walk(history []Turn) {
	normal := b.normalizer(history).ApplyAll(history)
	p := b.position(normal)
	if _, cost := obvious(p.secrets, p.branches); cost > 0 {
		return
	}
	expert := b.searchWithin(p, 1)
	guess, deeper := b.better(p, len(history), expert)
	if guess != expert {
		b.lines = append(b.lines, fmt.Sprintf("%s: %v\n", bookKey(normal), guess.Unpack()))
	}
	for answer, size := range kernel.Count(guess, p.secrets) {
		if deeper && size > 2 {
			b.walk(append(slices.Clip(normal), Turn{guess, kernel.Class(answer)}))
		}
	}
}

// provedGuess keeps the expert's guess if it is optimal.
func (b *bookWriter) provedGuess(p position, depth int, expert kernel.Code) (kernel.Code, bool) {
	if opening, err := b.rules.ParseCode(provedOpenings[b.rules.Rules]); depth == 0 && err == nil {
		return kernel.Pack(opening), true
	}
	best := newIncumbent(unbounded)
	b.try(p, expert, best)
	optimum := min(b.solve(p, b.known(p), best.get()), best.get())
	if depth == 0 {
		b.logf("the optimum is %d", optimum)
	}
	if optimum == best.get() {
		return expert, true
	}
	return b.optimal(p), true
}

func (b *bookWriter) longSearch(p position, depth int, expert kernel.Code) (kernel.Code, bool) {
	if depth == 0 {
		return expert, true
	}
	budgets := longBudgets[b.rules.Rules]
	return b.searchWithin(p, budgets[depth-1]), depth < len(budgets)
}

func TestWriteBook(t *testing.T) {
	if !*writeBook {
		t.Skip("run go generate, or give -write-book")
	}
	for _, rules := range allRules() {
		proved := math.Pow(float64(rules.Colors), float64(rules.Pegs)) <= maxProved ||
			provedOpenings[rules.Rules] != "" || rules == mastermind.BullsAndCows()
		if !proved && longBudgets[rules.Rules] == nil {
			continue
		}
		s := SpaceOf(rules)
		t.Run(strings.TrimPrefix(s.bookFile(), "book/"), func(t *testing.T) {
			b := &bookWriter{worker: newWorker(s, &pool{}, nil), logf: t.Logf}
			if b.better = b.longSearch; proved {
				b.better, b.memo = b.provedGuess, newMemo(s.memoSize())
			}
			b.walk(nil)
			err := os.RemoveAll(s.bookFile())
			if len(b.lines) > 0 {
				err = os.WriteFile(s.bookFile(), []byte(strings.Join(b.lines, "")), 0o644)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func allRules() (all []mastermind.Variant) {
	for pegs := mastermind.MinPegs; pegs <= mastermind.MaxPegs; pegs++ {
		for colors := mastermind.MinColors; colors <= mastermind.MaxSymbols; colors++ {
			if all = append(all, mastermind.Variant{Rules: mastermind.Rules{Pegs: pegs, Colors: colors}}); pegs <= colors {
				all = append(all, mastermind.Variant{Rules: mastermind.Rules{Pegs: pegs, Colors: colors, NoRepeats: true}})
			}
		}
	}
	return append(all, mastermind.BullsAndCows())
}

func TestBookIsSmallAndReadsWhole(t *testing.T) {
	files, _ := fs.Glob(book, "book/*")
	size := 0
	for _, rules := range allRules() {
		s := &Space{rules: rules, pegs: rules.Pegs}
		text, _ := book.ReadFile(s.bookFile())
		if got, want := len(s.readBook()), strings.Count(string(text), "\n"); got != want {
			t.Errorf("%s: %d guesses for %d lines", s.bookFile(), got, want)
		}
		size += len(text)
		files = slices.DeleteFunc(files, func(file string) bool { return file == s.bookFile() })
	}
	if size >= 20_000 || len(files) > 0 {
		t.Errorf("the book takes %d bytes, and has the stray files %v", size, files)
	}
}
