//go:build !purego

package search

// prefetch starts bringing b into the processor's cache, and does not wait for it.
//
//go:noescape
func prefetch(b *bucket)
