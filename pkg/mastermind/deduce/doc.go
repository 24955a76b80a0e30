// Package deduce reasons about a Mastermind game as a person does, one small
// step at a time.
//
// [Clue] gives the next [Deduction], and [Explain] all of them. Each names a
// [Technique] and holds, as data, why it is true of the lines' own pegs. Where no
// technique applies, a supposition is followed to its contradiction.
//
// [Next] and [Effort] measure reasoning rather than explain it: by how few
// attempts prove a fact. They keep the tables of each size that they meet: about
// 4 MB for 6 pegs and 8 colours, and 18 MB for 10.
//
// The functions see guesses and answers, never the secret, and are safe for
// concurrent use.
package deduce
