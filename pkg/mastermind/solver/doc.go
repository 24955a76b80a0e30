// Package solver breaks Mastermind codes.
//
// An [AI] plays at one of three levels. [Advise] gives the expert's next guess,
// [Review] comments on a game, and [DevilAnswer] answers as a codemaker who
// never fixes a secret. [Build] works out a whole strategy, by a classic
// heuristic or by an exhaustive search that proves it optimal. A [Builder] does
// the same for a [mastermind.Variant], and can save a proof to resume it later.
//
// Every search is bounded by work, never by time, so results are the same on
// every machine and with any number of threads. The functions are safe for
// concurrent use. The codes of a size are listed on first use and then kept:
// about 8 MB for 6 pegs and 8 colours, and 40 MB with 10.
package solver
