// Package peers benchmarks chess and pgn against other programs. Each benchmark
// runs both sides in turn, checks that they agree, and reports how many times
// faster ours is. It is a module of its own, so that the game depends on no peer.
package peers
