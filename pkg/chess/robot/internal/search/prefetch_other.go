//go:build !amd64 || purego

package search

// A prefetch is only a hint, which portable Go cannot give.

func prefetchEntries(*uint8, *uint64, *bucket) {}
func prefetchCorrections(*[4]*historyScore)    {}
func prefetchSide(*sideHistory)                {}
