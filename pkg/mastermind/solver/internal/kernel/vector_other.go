//go:build !amd64 || purego

package kernel

// Without vectors a Sheet keeps to the portable path and calls none of these.
type vectorSheet struct{}

func hasVectors() bool { return false }

func (vectorSheet) load([]Code) {}

func (*Sheet) scanVector(*Block, int) Mask { return 0 }

func (*Sheet) tallyVector() {}

func (*Sheet) excessVector(uint16) {}

func (*Multisets) ceilingsVector([]Code, [][tableSize]uint8, []uint8) int { return 0 }
