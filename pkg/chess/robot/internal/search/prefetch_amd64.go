//go:build !purego

package search

// Each of these starts bringing memory into the processor's cache, and does not wait.

//go:noescape
func prefetchEntries(tag *uint8, static *uint64, known *bucket)

//go:noescape
func prefetchCorrections(corrections *[4]*historyScore)

//go:noescape
func prefetchSide(history *sideHistory)
