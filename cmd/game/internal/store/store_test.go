package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/score"
)

func Example() {
	folder, _ := os.MkdirTemp("", "store")
	defer func() { _ = os.RemoveAll(folder) }()
	s := New(filepath.Join(folder, FileName), nil)

	save := Save{Mode: "CH", Secrets: []string{"1234"}, Events: []Event{{Kind: "guess", Value: "1234"}}}
	_ = s.Put(&save)
	_, _ = s.End(save, Ending{Results: []Result{{Player: "Camille", Mode: "CH", Outcome: Won, Attempts: 1}}})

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

// intact returns a store that must never be found damaged.
func intact(tb testing.TB, path string) *Store {
	return New(path, func(m text.Message) { tb.Error(m) })
}

func tempPath(tb testing.TB) string { return filepath.Join(tb.TempDir(), FileName) }

// end finishes a game with some results.
func end(tb testing.TB, s *Store, save Save, finished ...Result) []Standing {
	tb.Helper()
	standings, err := s.End(save, Ending{Results: finished})
	must(tb, err)
	return standings
}

// addResults enters many results at once.
func addResults(tb testing.TB, s *Store, count int) {
	tb.Helper()
	var finished []Result
	for i := range count {
		finished = append(finished, Result{Player: fmt.Sprint("player ", i%7), Mode: "CH", Outcome: Won, Attempts: 1 + i%10, Score: i})
	}
	end(tb, s, Save{}, finished...)
}

// got returns what a read returned, and panics at its error.
func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](tb testing.TB, what string, want, got T) {
	tb.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTwoGamesResumingOneSaveBothKeepTheirMoves(t *testing.T) {
	s := intact(t, tempPath(t))
	first := Save{Mode: "CH"}
	must(t, s.Put(&first))
	second, third := first, first
	first.Events, first.Updated = []Event{{Value: "first"}}, time.Unix(1, 0)
	second.Events, second.Updated = []Event{{Value: "second"}}, time.Unix(2, 0)
	for _, save := range []*Save{&first, &second, &first, &second} {
		must(t, s.Put(save))
	}
	end(t, s, third) // it ends a state that the others have left
	same(t, "saves", []Save{second, first}, got(s.Saves()))
}

func TestASaveResumedTwiceIsScoredOnce(t *testing.T) {
	const wins Progress[int] = "wins"
	for name, path := range map[string]string{"new": tempPath(t), "format 1": copyOf(t, releasedStore(t, 1))} {
		one, other := intact(t, path), intact(t, path)
		if name == "new" {
			must(t, one.Put(&Save{Mode: "CH"}))
		}
		before := len(got(one.Results()))
		first, second := got(one.Saves())[0], got(other.Saves())[0]
		must(t, one.Put(&first))
		must(t, other.Put(&second))
		for i, save := range []Save{second, first} {
			standings := got(one.End(save, Ending{
				Results:  []Result{{Player: "a", Outcome: Won}, {Player: "b", Outcome: Lost}},
				Progress: []Update{wins.Update("a", i+1)},
				Archived: []Archived{{Player: "a"}},
			}))
			same(t, name+": counted", []bool{i == 0, i == 0}, []bool{standings[0].Counted, standings[1].Counted})
		}
		same(t, name+": results, progress, archive", []int{before + 2, 1, 1},
			[]int{len(got(one.Results())), got(wins.Get(one, "a")), len(got(one.Archive("a", "")))})
	}
}

func TestADayIsScoredOnce(t *testing.T) {
	s := intact(t, tempPath(t))
	for day, outcome := range []Outcome{Won, Won, Draw, Won} {
		for _, points := range []int{day, 99} { // the second go does not count
			end(t, s, Save{}, Result{Player: "a", Mode: "DJ", Outcome: outcome, Attempts: 4 + day/3*3, Score: points, Day: fmt.Sprint(day)})
		}
	}
	want := Total{Player: "a", Mode: "DJ", Total: score.Total{
		Games: 4, Wins: 3, Streak: 1, BestStreak: 2, BestScore: 3, WinsByAttempts: map[int]int{4: 2, 7: 1},
	}}
	same(t, "totals", []Total{want}, got(s.Totals()))
	same(t, "mean", 5, want.MeanAttempts())
	for player, played := range map[string]bool{"a": true, "b": false} {
		_, found, err := s.ResultOn(player, "0")
		must(t, err)
		same(t, player+" has played", played, found)
	}
}

func TestRecords(t *testing.T) {
	s := intact(t, tempPath(t))
	for i, game := range []struct {
		result Result
		record bool
		streak int
	}{
		{Result{Score: 5, Outcome: Won}, false, 1}, // there was nothing to beat
		{Result{Score: 5, Outcome: Won}, false, 2},
		{Result{Score: 9, Outcome: Won, Assisted: true}, false, 2},
		{Result{Score: 9, Outcome: Won, Variant: "easy"}, false, 1},
		{Result{Score: 6, Outcome: Won}, true, 3},
		{Result{Outcome: Lost, Assisted: true}, false, 0},
	} {
		standing := end(t, s, Save{}, game.result)[0]
		if standing.IsRecord() != game.record || standing.After.Streak != game.streak {
			t.Errorf("game %d: %+v", i, standing)
		}
	}
}

func TestProgressAndArchiveAreKeptByPlayer(t *testing.T) {
	type rating struct{ Points, Games int }
	const tactics Progress[rating] = "tactics"
	s := intact(t, tempPath(t))
	must(t, tactics.Set(s, "a", rating{1200, 1}))
	for _, game := range []Archived{{Player: "a", Mode: "EC", Text: "1"}, {Player: "b", Mode: "EC", Text: "2"}, {Player: "a", Text: "3"}, {Player: "a", Mode: "EC", Text: "4"}} {
		got(s.End(Save{}, Ending{Archived: []Archived{game}}))
	}
	same(t, "progress", []rating{{1200, 1}, {}}, []rating{got(tactics.Get(s, "a")), got(tactics.Get(s, "b"))})
	for player, want := range map[string]string{"a": "41", "": "421", "c": ""} {
		texts := ""
		for _, game := range got(s.Archive(player, "EC")) {
			texts += game.Text
		}
		same(t, "games of "+player, want, texts)
	}
}

func TestOverview(t *testing.T) {
	s := intact(t, tempPath(t))
	same(t, "no file", Overview{Unplayed: []string{"monday"}}, s.Overview("a", "monday"))
	must(t, s.Put(&Save{}))
	end(t, s, Save{}, Result{Player: "a", Day: "monday"})
	same(t, "played", Overview{1, []string{"friday"}, true}, s.Overview("A", "monday", "friday"))
	same(t, "another player", Overview{Waiting: 1}, s.Overview("b"))
	s.timeout = time.Hour
	release := lock(t, s.path)
	same(t, "locked", Overview{}, s.Overview("a", "friday"))
	release()
	must(t, os.Truncate(s.path, 2*int64(os.Getpagesize())))
	same(t, "damaged", Overview{}, s.Overview("a", "friday"))
}

func releasedStore(tb testing.TB, format int) []byte {
	tb.Helper()
	return got(os.ReadFile(fmt.Sprintf("../../testdata/released/%d/%s", format, FileName)))
}

func copyOf(tb testing.TB, content []byte) string {
	tb.Helper()
	path := tempPath(tb)
	must(tb, os.WriteFile(path, content, 0o600))
	return path
}

func TestFormat1IsReadUntouchedAndMigratedWhole(t *testing.T) {
	released := releasedStore(t, 1)
	s := intact(t, copyOf(t, released))
	before := holdings(s)
	if len(before.Saves) != 12 || len(before.Results) == 0 || !bytes.Equal(released, got(os.ReadFile(s.path))) {
		t.Fatalf("read %d saves and %d results, or changed the file", len(before.Saves), len(before.Results))
	}
	must(t, level.Set(s, "a", 3))
	before.Level = 3
	same(t, "after the migration", before, holdings(s))
	must(t, s.view(func(tx *bolt.Tx) error {
		same(t, "format", version, got(storedVersion(tx)))
		return nil
	}))
}

func TestReadingCreatesNothing(t *testing.T) {
	path := tempPath(t)
	holdings(intact(t, path))
	same(t, "files", nil, got(os.ReadDir(filepath.Dir(path))))
}

func TestANewerFormatIsRefusedUntouched(t *testing.T) {
	path := tempPath(t)
	newer := intact(t, path)
	for range 2 { // so that either meta page tells
		must(t, open(path, writing, newer.timeout, func(db database) error {
			return db.Update(func(tx *bolt.Tx) error {
				got(tx.CreateBucketIfNotExists([]byte(meta)))
				return meta.put(tx, versionKey, version+1)
			})
		}))
	}
	whole := got(os.ReadFile(path))
	for _, before := range [][]byte{whole, append(make([]byte, 100), whole[100:]...)} {
		s := intact(t, copyOf(t, before))
		_, readErr := s.Results()
		for _, err := range []error{readErr, s.Put(&Save{})} {
			if err == nil || !strings.Contains(err.Error(), "newer release") {
				t.Errorf("got %v", err)
			}
		}
		if !bytes.Equal(before, got(os.ReadFile(s.path))) {
			t.Error("the file changed")
		}
	}
}

// BenchmarkStore compares an empty store with one of 100,000 finished games.
// "first" includes the check of the file, which a run makes once if it is alone.
func BenchmarkStore(b *testing.B) {
	for _, games := range []int{0, 100000} {
		path := tempPath(b)
		addResults(b, intact(b, path), games)
		s, save := intact(b, path), Save{Mode: "CH", Events: make([]Event, 10)}
		run := func(name string, operation func() error) {
			b.Run(fmt.Sprintf("%s/%d", name, games), func(b *testing.B) {
				for b.Loop() {
					must(b, operation())
				}
			})
		}
		run("move", func() error { return s.Put(&save) })
		run("first-move", func() error { return intact(b, path).Put(&save) })
		run("end", func() error {
			_, err := s.End(Save{Game: "new"}, Ending{})
			return err
		})
		run("backup", func() error { return errors.Join(s.Put(&save), s.Close()) })
		run("overview", func() error {
			s.Overview("player 1", "today")
			return nil
		})
		run("first-scores", func() error {
			_, err := intact(b, path).Totals()
			return err
		})
	}
}
