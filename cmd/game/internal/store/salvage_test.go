package store

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/text"
)

var histories = flag.Int("histories", 1, "how many stores of each format the salvage is tried on")

const level Progress[int] = "level"

// held is all that a store holds.
type held struct {
	Saves   []Save
	Results []Result
	Totals  []Total
	Archive []Archived
	Level   int
}

func holdings(s *Store) held {
	return held{got(s.Saves()), got(s.Results()), got(s.Totals()), got(s.Archive("", "EC")), got(level.Get(s, "a"))}
}

// history plays games at random, a commit a move, and returns the file. Its last
// commit finishes a game or deletes one, which a salvage must not undo.
func history(t *testing.T, format, seed int) []byte {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	s := sound(t, tempPath(t))
	write := func(c func(*bolt.Tx) error) {
		must(t, open(s.path, false, s.patience, func(db database) error { return db.Update(c) }))
	}
	if format == 1 {
		write(func(tx *bolt.Tx) error {
			for _, name := range bucketNames(1) {
				got(tx.CreateBucket([]byte(name)))
			}
			return meta.put(tx, versionKey, 1)
		})
	}
	put := func(save *Save) {
		if save.Events = append(save.Events, Event{Kind: "guess", Value: strings.Repeat("R", 100)}); format > 1 {
			must(t, s.Put(save))
			return
		}
		write(func(tx *bolt.Tx) error {
			if save.Revision++; save.ID == 0 {
				save.ID = got(saves.nextNumber(tx))
			}
			return saves.put(tx, numberKey(save.ID), *save)
		})
	}
	finish := func(save Save, game int) {
		var ending Ending
		for i := range 4 * random.IntN(3) {
			result := Result{Player: "a", Mode: "CH", Outcome: Won, Attempts: game, Score: i, Finished: time.Unix(int64(game), 0).UTC()}
			if i == 0 && game%3 == 0 {
				result.Day = fmt.Sprint("2026-01-", game)
			}
			ending.Results = append(ending.Results, result)
		}
		if format > 1 {
			ending.Progress, ending.Archived = []Update{level.Update("a", game)}, []Archived{{Mode: "EC", Text: fmt.Sprint(game)}}
			got(s.End(save, ending))
			return
		}
		write(func(tx *bolt.Tx) error {
			got(ending.enter(tx, ""))
			return saves.bucket(tx).Delete(numberKey(save.ID))
		})
	}
	games := 20 - seed%4*5
	for game := 1; game <= games; game++ {
		save := Save{Mode: "CH"}
		for range 1 + random.IntN(3) {
			put(&save)
		}
		if random.IntN(2) == 0 || game == games {
			finish(save, game)
		}
	}
	return got(os.ReadFile(s.path))
}

// harm is a file after some damage.
type harm struct {
	name    string
	content []byte
}

// harms zeroes each page in turn, cuts the file at and inside each page, and flips
// 200 bits, half of them in the headers and tables of the pages.
func harms(content []byte) (all []harm) {
	last := readCommits(bytes.NewReader(content))[0]
	pageSize, pages := int(last.pageSize), int(last.pages)
	for page := range pages {
		zeroed := bytes.Clone(content)
		clear(zeroed[page*pageSize:][:pageSize])
		all = append(all, harm{fmt.Sprint("zeroed page ", page), zeroed},
			harm{fmt.Sprint("cut after page ", page), content[:(page+1)*pageSize]},
			harm{fmt.Sprint("cut inside page ", page), content[:page*pageSize+pageSize/4]})
	}
	random := rand.New(rand.NewPCG(1, 0))
	for flip := range 200 {
		flipped, at := bytes.Clone(content), random.IntN(pages)*pageSize+random.IntN([]int{pageSize, 80}[flip%2])
		flipped[at] ^= 1 << random.IntN(8)
		all = append(all, harm{fmt.Sprint("flipped byte ", at), flipped})
	}
	return all
}

// survive returns what a damaged file still holds, and whether it was set aside,
// which must have kept it whole.
func survive(t *testing.T, path string, content []byte) (left held, setAside bool) {
	t.Helper()
	must(t, os.WriteFile(path, content, 0o600))
	notices := 0
	s := New(path, func(text.Message) { notices++ })
	left = holdings(s)
	if aside, _ := os.ReadFile(path + ".damaged"); notices > 1 || notices == 1 && !bytes.Equal(aside, content) {
		t.Errorf("%d notices, or the damaged file was not kept as it was", notices)
	}
	_ = os.Remove(path + ".damaged")
	return left, notices > 0
}

// texts returns the records of a store as JSON, with how often each occurs.
func (h held) texts() map[string]int {
	texts := map[string]int{}
	add := func(record any) { texts[string(got(json.Marshal(record)))]++ }
	for _, save := range h.Saves {
		add(save)
	}
	for _, result := range h.Results {
		add(result)
	}
	for _, game := range h.Archive {
		add(game)
	}
	return texts
}

// requireOnlyTouchedRecordsLost compares a store before and after some damage.
func requireOnlyTouchedRecordsLost(t *testing.T, format int, whole []byte, before, after held, h harm) {
	t.Helper()
	had, has := before.texts(), after.texts()
	for record, count := range had {
		// Every copy is spared only if the one in use is, wherever that one lies.
		sealed := func(content []byte) (copies []string) {
			for at := 0; bytes.Contains(content[at:], []byte(record)); at++ {
				at += bytes.Index(content[at:], []byte(record))
				copies = append(copies, string(content[at-12:at]))
			}
			return copies
		}
		was, is := sealed(whole), sealed(h.content)
		spared := slices.Equal(was, is)
		if format > 1 || !strings.HasPrefix(record, `{"id"`) {
			// One copy is enough, if its key and checksum are whole: a day's key is longer.
			spared = spared || !strings.Contains(record, `"day"`) && slices.ContainsFunc(is, func(seal string) bool { return slices.Contains(was, seal) })
		}
		if len(was) == 0 || spared && has[record] < count {
			t.Errorf("%s: lost %s", h.name, record)
		}
	}
	for _, save := range after.Saves {
		if !slices.ContainsFunc(before.Saves, func(s Save) bool { return s.ID == save.ID }) {
			if format == 1 && strings.HasPrefix(h.name, "cut") {
				t.Logf("%s: save %d is back, as the page that ended it is gone", h.name, save.ID)
			} else {
				t.Errorf("%s: save %d is back", h.name, save.ID)
			}
		}
	}
	games := 0
	for _, total := range after.Totals {
		games += total.Games
	}
	for _, result := range after.Results {
		if record := string(got(json.Marshal(result))); has[record] > had[record] || games != len(after.Results) {
			t.Errorf("%s: %d results and totals of %d, with %s", h.name, len(after.Results), games, record)
		}
	}
	if maps.Equal(had, has) && format > 1 {
		same(t, h.name+": totals", before.Totals, after.Totals)
	}
	if record := fmt.Sprintf(`"value":%d}`, before.Level); after.Level != before.Level && h.name[0] != 'f' && bytes.Contains(h.content, []byte(record)) {
		t.Errorf("%s: level %d, want %d", h.name, after.Level, before.Level)
	}
}

func TestOnlyTheRecordsThatTheDamageTouchedAreLost(t *testing.T) {
	try := func(name string, format int, content func(*testing.T) []byte) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			whole, path := content(t), tempPath(t)
			before, setAside := survive(t, path, whole)
			if setAside {
				t.Fatal("a sound file was set aside")
			}
			for i, h := range harms(whole) {
				if !testing.Short() || i%23 == 0 {
					after, _ := survive(t, path, h.content)
					requireOnlyTouchedRecordsLost(t, format, whole, before, after, h)
				}
			}
		})
	}
	try("released", 1, func(t *testing.T) []byte { return releasedStore(t) })
	for seed := range *histories {
		for format := 1; format <= version; format++ {
			try(fmt.Sprintf("format %d seed %d", format, seed), format, func(t *testing.T) []byte { return history(t, format, seed) })
		}
	}
}

func TestPlayGoesOnAfterAnyDamage(t *testing.T) {
	s := sound(t, tempPath(t))
	addResults(t, s, 100)
	branch := 0
	must(t, s.view(func(tx *bolt.Tx) error {
		branch = int(results.bucket(tx).Root()) * os.Getpagesize()
		return nil
	}))
	content, junk := got(os.ReadFile(s.path)), make([]byte, 50000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(junk)
	looped, miscounted := bytes.Clone(content), bytes.Clone(content)
	copy(looped[branch+headerSize+8:], looped[branch:branch+8])
	order.PutUint16(miscounted[branch+10:], 1)
	for name, c := range map[string]struct {
		content []byte
		left    int
	}{
		"random bytes": {junk, 0}, "a few bytes": {content[:100], 0},
		"a page that points to itself": {looped, 100}, "a count that hides pages": {miscounted, 100},
		"a changed digit": {bytes.Replace(content, []byte(`"score":7,`), []byte(`"score":1,`), 1), 99},
	} {
		// The damage comes in the middle of a run.
		notices := 0
		s := New(tempPath(t), func(text.Message) { notices++ })
		save := Save{}
		must(t, s.Put(&save))
		must(t, os.WriteFile(s.path, c.content, 0o600))
		must(t, os.Chtimes(s.path, time.Time{}, time.Unix(1, 0)))
		must(t, s.Put(&save))
		end(t, s, save, Result{Outcome: Won})
		same(t, name+": notices, results, saves", []int{1, c.left + 1, 0}, []int{notices, len(got(s.Results())), len(got(s.Saves()))})
	}
}

// bbolt alone would go back to the commit before, and say nothing.
func TestTheLastMoveOutlivesThePageOfItsCommit(t *testing.T) {
	s, save := sound(t, tempPath(t)), Save{}
	must(t, s.Put(&save))
	must(t, s.Put(&save))
	for page := range 2 {
		content := got(os.ReadFile(s.path))
		clear(content[page*os.Getpagesize():][:os.Getpagesize()])
		left, _ := survive(t, tempPath(t), content)
		same(t, "saves", []Save{save}, left.Saves)
	}
}

func TestSeveralProgramsRepairAFileOnce(t *testing.T) {
	const programs = 4
	released := releasedStore(t)
	before := holdings(sound(t, copyOf(t, released)))
	clear(released[:100])
	path := copyOf(t, released)
	var notices atomic.Int32
	var running sync.WaitGroup
	for range programs {
		running.Go(func() {
			s := New(path, func(text.Message) { notices.Add(1) })
			s.patience = time.Hour
			if err := s.Put(&Save{}); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	same(t, "notices and saves", []int{1, len(before.Saves) + programs}, []int{int(notices.Load()), len(got(sound(t, path).Saves()))})
}

func TestAnEarlierDamagedFileIsNotOverwritten(t *testing.T) {
	path := tempPath(t)
	for _, junk := range []string{"first", "second"} {
		must(t, os.WriteFile(path, []byte(junk), 0o600))
		must(t, New(path, func(text.Message) {}).Put(&Save{}))
	}
	same(t, "kept", "first second", string(got(os.ReadFile(path+".damaged")))+" "+string(got(os.ReadFile(path+".damaged-2"))))
}

func FuzzSalvage(f *testing.F) {
	f.Add(releasedStore(f)[:5*4096])
	f.Fuzz(func(t *testing.T, content []byte) {
		found, _ := salvage(content)
		for id, save := range found.saves {
			same(t, "number", id, save.ID)
		}
	})
}
