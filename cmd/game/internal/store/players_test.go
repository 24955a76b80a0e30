package store

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	bolt "go.etcd.io/bbolt"
)

const composed, decomposed = "Zo\u00e9", "zoe\u0301"

func TestSamePlayer(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Tom", "tom"}: true, {composed, decomposed}: true, {"ZOÉ", decomposed}: true, {"ΟΔΥΣΣΕΑΣ", "οδυσσεας"}: true,
		{composed, "Zoe"}: false, {"Tom", "Tomi"}: false, {"", "a"}: false,
	} {
		same(t, fmt.Sprint(pair), want, SamePlayer(pair[0], pair[1]))
	}
}

// twoSpellings returns a store in which an earlier release kept two spellings apart.
func twoSpellings(t *testing.T) *Store {
	s := intact(t, tempPath(t))
	got(s.write(func(tx *bolt.Tx, _ places) error {
		for _, result := range []Result{
			{Player: composed, Mode: "CH", Outcome: Won, Score: 2},
			{Player: composed, Mode: "DJ", Outcome: Won, Day: "monday"},
			{Player: decomposed, Mode: "CH", Outcome: Won},
			{Player: "Zoe", Mode: "CH", Outcome: Lost},
			{Player: composed, Mode: "CH", Outcome: Won},
			{Player: decomposed, Mode: "CH", Outcome: Won},
		} {
			got(appendResult(tx, result))
		}
		// Earlier releases let a lost game set a record.
		total, _, _ := totals.get(tx, joinedKey(composed, "CH"))
		total.BestScore = 9
		must(t, totals.put(tx, total.key(), total))
		for _, record := range []progressRecord{{string(level), composed, 7, []byte("5")}, {string(level), decomposed, 1, []byte("2")}} {
			must(t, progress.put(tx, record.key(), record))
		}
		return archive.put(tx, numberKey(1), Archived{Number: 1, Player: composed, Mode: "EC"})
	}))
	return s
}

func describeTotals(s *Store) (rows []string) {
	for _, total := range got(s.Totals()) {
		rows = append(rows, fmt.Sprint(total.Player, " ", total.Mode, " ", total.Games, total.Streak, total.BestScore))
	}
	return rows
}

func TestStoredSpellingsAreReadAsOnePlayer(t *testing.T) {
	s := twoSpellings(t)
	before := got(os.ReadFile(s.path))
	same(t, "totals", []string{"Zoe CH 1 0 0", decomposed + " CH 4 4 9", decomposed + " DJ 1 1 0"}, describeTotals(s))
	same(t, "first result", decomposed, got(s.Results())[0].Player)
	same(t, "progress and archive", []int{5, 1}, []int{got(level.Get(s, "ZOÉ")), len(got(s.Archive("ZOÉ", "EC")))})
	if _, found, _ := s.ResultOn("ZOÉ", "monday"); !found || !bytes.Equal(before, got(os.ReadFile(s.path))) {
		t.Errorf("found the day: %v; or reading changed the file", found)
	}
}

func TestANewSpellingCarriesOnTheSamePlayer(t *testing.T) {
	s := twoSpellings(t)
	standings := end(t, s, Save{}, Result{Player: "ZOÉ", Mode: "CH", Outcome: Won}, Result{Player: "ZOÉ", Mode: "DJ", Day: "monday"})
	same(t, "streak, and the day counted again", []any{5, false}, []any{standings[0].After.Streak, standings[1].Counted})
	same(t, "totals", []string{"ZOÉ CH 5 5 9", "ZOÉ DJ 1 1 0", "Zoe CH 1 0 0"}, describeTotals(s))
	same(t, "stored totals", got(s.Totals()), got(list(s, totals.all)))
	must(t, level.Set(s, decomposed, 6))
	same(t, "progress", 6, got(level.Get(s, composed)))
}
