//go:build !linux && !darwin && !windows

package memory

func installed() uint64    { return unlimited }
func processLimit() uint64 { return unlimited }
