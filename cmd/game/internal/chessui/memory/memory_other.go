//go:build !linux && !windows

package memory

func processLimit() uint64 { return unlimited }
