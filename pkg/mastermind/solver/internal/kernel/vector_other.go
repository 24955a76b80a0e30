//go:build !amd64 || purego

package kernel

// Without vectors a Scorer keeps to the portable path and calls none of these.
type vectorScorer struct{}

func (vectorScorer) load([]Code) {}

func (*Scorer) scanVector(*Block, int) Mask { return 0 }

func (*Scorer) tallyVector() {}

func (*Scorer) excessVector(uint16) {}

func (*Multisets) boundVector([]Code, [][tableSize]uint8, []uint8) int { return 0 }
