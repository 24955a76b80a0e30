package tablebase_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"slices"
	"sync"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tablebase"
)

// mapStore is a store in memory, for one goroutine.
type mapStore map[string][]byte

func (s mapStore) Load(name string) ([]byte, error) {
	if data, ok := s[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (s mapStore) Save(name string, data []byte) error {
	s[name] = data
	return nil
}

const (
	twoKnights = "k7/3N4/K1N5/8/8/8/8/8 w" // mate in 1
	fileName   = "KNNK.dtm1.gz"
)

// probeCounting returns how many tables a new tablebase solves to probe twoKnights.
func probeCounting(t *testing.T, store tablebase.Store) (solved int) {
	t.Helper()
	fresh := tablebase.New(store).WithProgress(func(p tablebase.Progress) { solved = p.Done })
	if got := must(fresh.Probe(t.Context(), must(chess.ParseFEN(twoKnights)))); got.String() != "win in 1" {
		t.Errorf("got %v", got)
	}
	return solved
}

func TestStore(t *testing.T) {
	store, pos := mapStore{}, must(chess.ParseFEN(twoKnights))
	probeStored := func() error {
		_, err := tablebase.New(store).WithoutSolving().Probe(t.Context(), pos)
		return err
	}
	if err := probeStored(); !errors.Is(err, tablebase.ErrNotSolved) {
		t.Errorf("without solving: got %v", err)
	}
	if cold, warm := probeCounting(t, store), probeCounting(t, store); cold != 1 || warm != 0 || probeStored() != nil {
		t.Fatalf("solved %d tables, then %d", cold, warm)
	}

	good := store[fileName]
	values := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(good)))))
	flipped := func(i int) []byte { return slices.Concat(good[:i], []byte{good[i] ^ 1}, good[i+1:]) }
	for name, data := range map[string][]byte{
		"empty": {}, "cut short": good[:len(good)-1], "bit in the data": flipped(len(good) / 2),
		"bit in the checksum": flipped(len(good) - 6), "twice": slices.Concat(good, good),
		"another ending": zipped("KBNK.dtm1", values), "too few values": zipped("KNNK.dtm1", values[:100]),
	} {
		if store[fileName] = data; !errors.Is(probeStored(), tablebase.ErrNotSolved) {
			t.Errorf("%s: the table was accepted", name)
		}
	}
	if probeCounting(t, store) != 1 || !bytes.Equal(store[fileName], good) {
		t.Error("the damaged table was not replaced")
	}
}

func zipped(name string, values []byte) []byte {
	var data bytes.Buffer
	w := must(gzip.NewWriterLevel(&data, gzip.BestSpeed))
	w.Name = name
	must(w.Write(values))
	must(0, w.Close())
	return data.Bytes()
}

func FuzzStore(f *testing.F) {
	f.Add(zipped("KNNK.dtm1", []byte("values")))
	pos := must(chess.ParseFEN(twoKnights))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := tablebase.New(mapStore{fileName: data}).WithoutSolving().Probe(t.Context(), pos); !errors.Is(err, tablebase.ErrNotSolved) {
			t.Errorf("got %v", err)
		}
	})
}

func TestGoroutinesShareOneSolving(t *testing.T) {
	reports := 0
	fresh := tablebase.New(nil).WithProgress(func(tablebase.Progress) { reports++ })
	var probes sync.WaitGroup
	for range 4 {
		probes.Go(func() {
			if got, err := fresh.Probe(t.Context(), must(chess.ParseFEN(twoKnights))); err != nil || got.Plies != 1 {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
	probes.Wait()
	if reports != 2 {
		t.Errorf("%d reports, want one before and one after", reports)
	}
}
