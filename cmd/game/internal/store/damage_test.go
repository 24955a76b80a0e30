package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/text"
)

var flips = flag.Int("flips", 20, "how many single bits are flipped in each file")

const level Progress[int] = "level"

// contents is all that a store holds.
type contents struct {
	Saves   []Save
	Results []Result
	Totals  []Total
	Archive []Archived
	Level   int
}

func holdings(s *Store) contents {
	return contents{got(s.Saves()), got(s.Results()), got(s.Totals()), got(s.Archive("", "EC")), got(level.Get(s, "a"))}
}

// played returns a closed store that began as a released one, and has every kind
// of record, in trees of several pages.
func played(t *testing.T, format int) *Store {
	s := intact(t, copyOf(t, releasedStore(t, format)))
	addResults(t, s, 70)
	must(t, s.Put(&Save{Mode: "CH", Events: []Event{{Value: strings.Repeat("R", 9000)}}}))
	got(s.End(got(s.Saves())[0], Ending{
		Results:  []Result{{Player: "a", Day: "monday"}},
		Progress: []Update{level.Update("a", 3)}, Archived: []Archived{{Mode: "EC", Text: "1. e4 *"}},
	}))
	must(t, s.Close())
	return s
}

// damages empties a file, zeroes each page in turn, cuts the file in each third page,
// and flips some bits, half of them in the headers of the pages.
func damages(content []byte, pageSize int) map[string][]byte {
	all := map[string][]byte{"emptied": {}}
	pages := len(bytes.TrimRight(content[:len(content)/pageSize*pageSize], "\x00"))/pageSize + 1
	for page := range pages {
		zeroed := bytes.Clone(content)
		clear(zeroed[page*pageSize:][:pageSize])
		all[fmt.Sprint("zeroed page ", page)] = zeroed
		if page%3 == 0 {
			all[fmt.Sprint("cut in page ", page)] = content[:page*pageSize+page%2*100]
		}
	}
	random := rand.New(rand.NewPCG(1, 0))
	for flip := range *flips {
		flipped, at := bytes.Clone(content), random.IntN(pages)*pageSize+random.IntN([]int{pageSize, 80}[flip%2])
		flipped[at] ^= 1 << random.IntN(8)
		all[fmt.Sprint("flipped byte ", at)] = flipped
	}
	return all
}

// reopen writes some files, by their suffix, and returns what a new run finds in
// the store and its number of warnings. A second run must find the same, with none.
func reopen(t *testing.T, files map[string][]byte) (path string, found contents, warnings int) {
	t.Helper()
	path = tempPath(t)
	for suffix, content := range files {
		must(t, os.WriteFile(path+suffix, content, 0o600))
	}
	s := New(path, func(text.Message) { warnings++ })
	s.Overview("a", "monday")
	found = holdings(s)
	same(t, "results at the next run", len(found.Results), len(got(intact(t, path).Results())))
	return path, found, warnings
}

func filesOf(s *Store) map[string][]byte {
	return map[string][]byte{"": got(os.ReadFile(s.path)), ".backup": got(os.ReadFile(s.backupPath()))}
}

func TestAnyDamageToEitherFileLosesNothing(t *testing.T) {
	for format := 1; format <= version; format++ {
		if testing.Short() && format < version {
			continue
		}
		s := played(t, format)
		want := holdings(s)
		for suffix, whole := range filesOf(s) {
			tried, noticed := 0, 0
			for name, damaged := range damages(whole, 4096) {
				if testing.Short() && name != "emptied" && !strings.HasSuffix(name, " 1") {
					continue
				}
				files := filesOf(s)
				files[suffix], name = damaged, fmt.Sprintf("format %d, game.db%s, %s", format, suffix, name)
				path, found, warnings := reopen(t, files)
				if !reflect.DeepEqual(want, found) {
					same(t, name, want, found)
				}
				// Damage to a part of the store that is not in use needs no warning.
				unused := suffix == "" && len(damaged) > 0 || bytes.Equal(damaged, whole)
				aside, err := os.ReadFile(path + suffix + ".damaged")
				if warnings > 1 || warnings == 0 && !unused || warnings == 1 && (err != nil || !bytes.Equal(aside, damaged)) {
					t.Errorf("%s: %d warnings, or the damaged file was not kept as it was", name, warnings)
				}
				must(t, verifyChecksum(path+".backup"))
				tried, noticed = tried+1, noticed+warnings
			}
			t.Logf("format %d, game.db%s: %d damages, %d warned of", format, suffix, tried, noticed)
		}
	}
}

// resultsRoot returns where the branch page at the root of the results lies.
func resultsRoot(t *testing.T, s *Store) (offset int) {
	must(t, s.view(func(tx *bolt.Tx) error {
		offset = int(results.bucket(tx).Root()) * tx.DB().Info().PageSize
		return nil
	}))
	return offset
}

func TestDamageThatBboltCannotSeeLosesNothing(t *testing.T) {
	s := played(t, version)
	want, root := holdings(s), resultsRoot(t, s)
	for name, damage := range map[string]func(content []byte){
		"a page that points to itself": func(c []byte) { copy(c[root+24:], c[root:root+8]) },
		"a count that hides pages":     func(c []byte) { binary.NativeEndian.PutUint16(c[root+10:], 1) },
		"a changed digit":              func(c []byte) { copy(c, bytes.ReplaceAll(c, []byte(`"score":7,`), []byte(`"score":1,`))) },
		"a bit of the last commit":     func(c []byte) { c[lastCommit(s.path)%2*4096+50] ^= 1 },
	} {
		files := filesOf(s)
		damage(files[""])
		_, found, warnings := reopen(t, files)
		same(t, name, want, found)
		same(t, name+": warnings", 1, warnings)
	}
}

func TestWithNoBackupWhatCanBeReadIsKept(t *testing.T) {
	s := played(t, version)
	want, whole := holdings(s), got(os.ReadFile(s.path))
	// The pages that hold one of the marks are zeroed.
	for name, marks := range map[string][]string{"one page": {`"score":30,`}, "two pages": {`"score":1,`, `"score":69,`}} {
		damaged := bytes.Clone(whole)
		for page := range slices.Chunk(damaged, 4096) {
			if slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(page, []byte(mark)) }) {
				clear(page)
			}
		}
		_, found, warnings := reopen(t, map[string][]byte{"": damaged})
		kept := want
		kept.Results = slices.DeleteFunc(slices.Clone(want.Results), func(r Result) bool {
			return !bytes.Contains(damaged, got(json.Marshal(r)))
		})
		if warnings != 1 || len(kept.Results) == len(want.Results) || len(kept.Results) < 20 {
			t.Errorf("%s: %d warnings, %d results outside the damage", name, warnings, len(kept.Results))
		}
		byText := func(a, b Result) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
		slices.SortFunc(kept.Results, byText)
		slices.SortFunc(found.Results, byText)
		same(t, name, kept, found)
	}
}

func TestAReleasedStoreWithAnyPageZeroedStillPlays(t *testing.T) {
	for format := 1; format <= version && !testing.Short(); format++ {
		whole := releasedStore(t, format)
		want := holdings(intact(t, copyOf(t, whole)))
		for name, damaged := range damages(whole, 4096) {
			if !strings.HasPrefix(name, "zeroed") {
				continue
			}
			path, found, warnings := reopen(t, map[string][]byte{"": damaged})
			if warnings > 1 || warnings == 0 && !reflect.DeepEqual(want, found) {
				t.Errorf("format %d, %s: %d warnings, or a silent loss", format, name, warnings)
			}
			must(t, intact(t, path).Put(&Save{}))
		}
	}
}

func TestGamesOfAKilledRunAreAddedToTheBackup(t *testing.T) {
	s := played(t, version)
	end(t, s, got(s.Saves())[0], Result{Player: "late", Score: 1234})
	must(t, level.Set(s, "a", 4))
	want, files := holdings(s), filesOf(s)
	for page := range slices.Chunk(files[""], 4096) {
		if bytes.Contains(page, []byte(`"score":30,`)) {
			clear(page)
		}
	}
	_, found, warnings := reopen(t, files)
	same(t, "contents", want, found)
	same(t, "warnings", 1, warnings)
}

func TestADeletedStoreStartsAfresh(t *testing.T) {
	old := played(t, version)
	must(t, os.Remove(old.path))
	s := intact(t, old.path)
	same(t, "contents", contents{}, holdings(s))
	must(t, level.Set(s, "a", 1))
	must(t, os.WriteFile(s.path, []byte("junk"), 0o600)) // before this run has made a backup
	same(t, "after damage", contents{}, holdings(New(s.path, func(text.Message) {})))
}

func TestAStoreThatIsPutBackWins(t *testing.T) {
	s, twin := played(t, version), played(t, version)
	earlier, want := got(os.ReadFile(s.path)), holdings(s)
	for _, each := range []*Store{s, twin} {
		must(t, level.Set(each, "a", map[*Store]int{s: 4, twin: 5}[each]))
		must(t, each.Close())
	}
	for wantLevel, content := range map[int][]byte{3: earlier, 4: filesOf(s)[".backup"], 5: filesOf(twin)[""]} {
		_, found, warnings := reopen(t, map[string][]byte{"": content, ".backup": filesOf(s)[".backup"]})
		same(t, "level, results, warnings", []int{wantLevel, len(want.Results), 0}, []int{found.Level, len(found.Results), warnings})
	}
}

func TestOnlyARunThatWroteMakesABackup(t *testing.T) {
	s := intact(t, copyOf(t, releasedStore(t, version)))
	names := func() (all []string) {
		must(t, s.Close())
		for _, file := range got(os.ReadDir(filepath.Dir(s.path))) {
			all = append(all, file.Name())
		}
		return all
	}
	holdings(s)
	same(t, "after reading", []string{"game.db"}, names())
	must(t, s.Put(&Save{}))
	same(t, "after writing", []string{"game.db", "game.db.backup"}, names())
}

func TestAPanicInOpenReleasesTheLock(t *testing.T) {
	// bbolt leaves the file mapped, so Windows cannot delete it, which would fail t.TempDir.
	folder := got(os.MkdirTemp("", "store"))
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	path := filepath.Join(folder, FileName)
	must(t, os.WriteFile(path, releasedStore(t, version)[:2*4096], 0o600)) // the list of free pages is gone
	for range 2 {
		if err := open(path, writing, noWait, nil); !errors.Is(err, errDamaged) {
			t.Fatal(err)
		}
	}
}

func TestDamageDuringARunDoesNotReachTheBackup(t *testing.T) {
	s := played(t, version)
	warnings := 0
	s.notify = func(text.Message) { warnings++ }
	must(t, level.Set(s, "a", 4))
	want := holdings(s)
	// As a failing disk would, this leaves the file's date as it was.
	must(t, os.WriteFile(s.path, bytes.ReplaceAll(got(os.ReadFile(s.path)), []byte(`"score":7,`), []byte(`"score":1,`)), 0o600))
	s.verified = stampOf(s.path)
	must(t, s.Close())
	same(t, "warnings", 1, warnings)
	same(t, "backup", want, holdings(intact(t, copyOf(t, filesOf(s)[".backup"]))))
}

func TestSeveralProgramsRepairAFileOnce(t *testing.T) {
	const programs = 4
	s := played(t, version)
	before := holdings(s)
	must(t, os.Truncate(s.path, 0))
	var warnings atomic.Int32
	var running sync.WaitGroup
	for range programs {
		running.Go(func() {
			other := New(s.path, func(text.Message) { warnings.Add(1) })
			other.timeout = time.Hour
			if err := other.Put(&Save{}); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	same(t, "warnings and saves", []int{1, len(before.Saves) + programs}, []int{int(warnings.Load()), len(got(s.Saves()))})
}

func TestAnEarlierDamagedFileIsNotOverwritten(t *testing.T) {
	path := tempPath(t)
	for _, junk := range []string{"first", "second"} {
		must(t, os.WriteFile(path, []byte(junk), 0o600))
		must(t, New(path, func(text.Message) {}).Put(&Save{}))
	}
	same(t, "kept", "first second", string(got(os.ReadFile(path+".damaged")))+" "+string(got(os.ReadFile(path+".damaged-2"))))
}
