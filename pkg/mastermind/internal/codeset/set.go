// Package codeset holds sets of Mastermind secrets, a bit for each code, so that
// a clue or a fact is checked against 64 secrets at a time.
package codeset

import "math/bits"

// Set is a set of the codes of one [Space].
type Set []uint64

// And returns the codes that are in both sets.
func (s Set) And(other Set) Set { return make(Set, len(s)).SetAnd(s, other) }

// SetAnd makes s the codes that are in both a and b, and returns it.
func (s Set) SetAnd(a, b Set) Set {
	for i := range s {
		s[i] = a[i] & b[i]
	}
	return s
}

// Without returns the codes of s that are not in other.
func (s Set) Without(other Set) Set {
	rest := make(Set, len(s))
	for i, word := range s {
		rest[i] = word &^ other[i]
	}
	return rest
}

// Meets reports whether the two sets share a code.
func (s Set) Meets(other Set) bool {
	for i, word := range s {
		if word&other[i] != 0 {
			return true
		}
	}
	return false
}

// Within reports whether every code of s is in other.
func (s Set) Within(other Set) bool {
	for i, word := range s {
		if word&^other[i] != 0 {
			return false
		}
	}
	return true
}

// Empty reports whether the set holds no code.
func (s Set) Empty() bool { return !s.Meets(s) }

// Len returns the number of codes.
func (s Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}
