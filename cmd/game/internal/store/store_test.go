package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/text"
)

func Example() {
	folder, _ := os.MkdirTemp("", "store")
	defer func() { _ = os.RemoveAll(folder) }()
	s := New(filepath.Join(folder, FileName), nil)

	save := Save{Mode: "CH", Secrets: []string{"1234"}, Events: []Event{{Kind: "guess", Value: "1234"}}}
	_ = s.Put(&save)
	_ = s.Finish(save, &Result{Player: "Camille", Mode: "CH", Outcome: Won, Attempts: 1})

	unfinished, _ := s.Saves()
	totals, _ := s.Totals()
	fmt.Println(len(unfinished), totals[0].Player, totals[0].Wins)
	// Output: 0 Camille 1
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// sound returns a store that must never be found damaged.
func sound(tb testing.TB, path string) *Store {
	return New(path, func(m text.Message) { tb.Error(m) })
}

func tempPath(tb testing.TB) string { return filepath.Join(tb.TempDir(), FileName) }

// addResults enters many results at once.
func addResults(tb testing.TB, s *Store, count int) {
	tb.Helper()
	must(tb, s.update(func(tx *bolt.Tx) error {
		for i := range count {
			result := Result{Player: fmt.Sprint("player ", i%7), Mode: "CH", Outcome: Won, Attempts: 1 + i%10}
			if err := score(tx, result); err != nil {
				return err
			}
		}
		return nil
	}))
}

func TestTwoGamesResumingOneSaveBothKeepTheirMoves(t *testing.T) {
	s := sound(t, tempPath(t))
	first := Save{Mode: "CH"}
	must(t, s.Put(&first))
	second, third := first, first
	first.Events, first.Updated = []Event{{Value: "first"}}, time.Unix(1, 0)
	second.Events, second.Updated = []Event{{Value: "second"}}, time.Unix(2, 0)
	for _, save := range []*Save{&first, &second, &first, &second} {
		must(t, s.Put(save))
	}
	must(t, s.Finish(third, nil)) // it ends a state that the others have left
	saves, err := s.Saves()
	must(t, err)
	if diff := cmp.Diff([]Save{second, first}, saves); diff != "" {
		t.Error(diff)
	}
}

func TestTotalsAndTheDailyChallenge(t *testing.T) {
	s := sound(t, tempPath(t))
	for day, outcome := range []Outcome{Won, Won, Draw, Won} {
		for _, score := range []int{day, 99} { // the second go of a day does not count
			must(t, s.Finish(Save{}, &Result{Player: "a", Mode: "DJ", Outcome: outcome, Attempts: 4 + day/3, Score: score, Day: fmt.Sprint(day)}))
		}
	}
	totals, err := s.Totals()
	must(t, err)
	want := Total{Player: "a", Mode: "DJ", Games: 4, Wins: 3, Streak: 1, BestStreak: 2, BestScore: 3, WinsByAttempts: map[int]int{4: 2, 5: 1}}
	if diff := cmp.Diff([]Total{want}, totals); diff != "" {
		t.Error(diff)
	}
	if _, found, _ := s.Daily("b", "0"); found {
		t.Error("another player has played")
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	path := tempPath(t)
	if _, err := sound(t, path).Saves(); err != nil || exists(path) {
		t.Errorf("error %v, file %v", err, exists(path))
	}
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	path := tempPath(t)
	must(t, sound(t, path).update(func(tx *bolt.Tx) error {
		must(t, tx.DeleteBucket([]byte(days)))
		return meta.put(tx, versionKey, version+1)
	}))
	before, _ := os.ReadFile(path)
	s := sound(t, path)
	_, readErr := s.Results()
	for _, err := range []error{readErr, s.Put(&Save{})} {
		if err == nil || !strings.Contains(err.Error(), "newer release") {
			t.Errorf("got %v", err)
		}
	}
	if after, _ := os.ReadFile(path); !cmp.Equal(before, after) {
		t.Error("the file changed")
	}
}

func TestABusyFileIsNotTakenForDamaged(t *testing.T) {
	path := tempPath(t)
	addResults(t, sound(t, path), 1)
	other, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	s := sound(t, path)
	s.patience = time.Millisecond
	if err := s.Put(&Save{}); err == nil || !strings.Contains(err.Error(), "another program") {
		t.Errorf("got %v", err)
	}
	s.patience = time.Minute
	time.AfterFunc(100*time.Millisecond, func() { _ = other.Close() })
	must(t, s.Put(&Save{}))
}

// BenchmarkStore compares an empty store with one of 100,000 finished games.
// "first" includes the check of the pages, which a run makes once.
func BenchmarkStore(b *testing.B) {
	for _, games := range []int{0, 100000} {
		path := tempPath(b)
		addResults(b, sound(b, path), games)
		s, save := sound(b, path), Save{Mode: "CH", Events: make([]Event, 10)}
		run := func(name string, operation func() error) {
			b.Run(fmt.Sprintf("%s/%d", name, games), func(b *testing.B) {
				for b.Loop() {
					must(b, operation())
				}
			})
		}
		run("move", func() error { return s.Put(&save) })
		run("first-move", func() error { return sound(b, path).Put(&save) })
		run("first-scores", func() error {
			_, err := sound(b, path).Totals()
			return err
		})
	}
}
