package tablebase_test

import (
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess/tablebase"
)

// BenchmarkSolveAll solves and stores the thirty endings of four pieces.
func BenchmarkSolveAll(b *testing.B) {
	for b.Loop() {
		store, random := mapStore{}, rand.New(rand.NewPCG(1, 2))
		fresh, size := tablebase.New(store), 0
		for _, first := range "QRBNP" {
			for _, second := range "QRBNPqrbnp" {
				must(fresh.Probe(b.Context(), randomPosition(random, "Kk"+string(first)+string(second))))
			}
		}
		for _, data := range store {
			size += len(data)
		}
		b.ReportMetric(float64(len(store)), "tables")
		b.ReportMetric(float64(size)/1e6, "MB-stored")
	}
}
