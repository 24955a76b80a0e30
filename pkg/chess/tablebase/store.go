package tablebase

import (
	"bytes"
	"compress/gzip"
	"io"

	"example.com/game/pkg/chess/internal/retrograde"
)

// A Store keeps tables from one run to the next, such as in files. It must be
// safe for concurrent use, and need not be reliable: the data carry a checksum,
// and a table that is missing, damaged or not saved is solved again.
type Store interface {
	// Load returns the data saved under a name, such as "KQKR.dtm1.gz".
	Load(name string) ([]byte, error)
	// Save keeps data under a name, in place of any other.
	Save(name string, data []byte) error
}

// storedName ends with the version of the layout, so that programs with different
// layouts can share a store.
func storedName(m retrograde.Material) string { return m.String() + ".dtm1" }

// load reports whether the store had a valid table. gzip checks its CRC-32.
func (t *Tablebase) load(m retrograde.Material) bool {
	if t.store == nil {
		return false
	}
	data, err := t.store.Load(storedName(m) + ".gz")
	if err != nil {
		return false
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil || r.Name != storedName(m) {
		return false
	}
	table := retrograde.NewTable(m)
	if _, err := io.ReadFull(r, table.Values); err != nil {
		return false
	}
	// The checksum is read with the end of the stream.
	if extra, err := io.Copy(io.Discard, io.LimitReader(r, 1)); extra != 0 || err != nil {
		return false
	}
	t.tables.Add(table)
	return true
}

func (t *Tablebase) save(table *retrograde.Table) {
	if t.store == nil {
		return
	}
	// The level is valid and a buffer takes every write, so only the store can fail.
	var data bytes.Buffer
	w, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	w.Name = storedName(table.Material)
	_, _ = w.Write(table.Values)
	_ = w.Close()
	_ = t.store.Save(w.Name+".gz", data.Bytes())
}
