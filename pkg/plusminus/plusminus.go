// Package plusminus holds the rules and the AI of Recherche +/-. The secret is a
// row of digits; for each digit of a guess, the answer says whether the secret's
// digit is greater (+), smaller (-) or equal (=). The package does no I/O.
package plusminus

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/pkg/guessing"
)

// MaxDigits is the length of the longest code.
const MaxDigits = 20

const (
	greater = '+'
	smaller = '-'
	equal   = '='
)

// Code is a row of digits: a secret or a guess. Codes compare with ==.
type Code struct{ digits string }

// String returns the digits, such as "0427".
func (c Code) String() string { return c.digits }

// Answer is a row of signs, one for each digit. Answers compare with ==.
type Answer struct{ signs string }

// String returns the signs, such as "-=--".
func (a Answer) String() string { return a.signs }

// Turn is a guess and its answer.
type Turn = guessing.Turn[Code, Answer]

// Round is one search for a secret of Recherche +/-.
type Round = guessing.Round[Code, Answer]

// Rules is the size of a game. It implements [guessing.Rules].
type Rules struct {
	Digits int
}

// String returns the size, such as "4 digits".
func (r Rules) String() string {
	if r.Digits == 1 {
		return "1 digit"
	}
	return strconv.Itoa(r.Digits) + " digits"
}

// Validate returns a [*guessing.RangeError] if the size is out of range.
func (r Rules) Validate() error {
	if r.Digits < 1 || r.Digits > MaxDigits {
		return &guessing.RangeError{Name: "digits", Value: r.Digits, Min: 1, Max: MaxDigits}
	}
	return nil
}

// ParseCode reads digits, joined or split by spaces, commas or semicolons.
func (r Rules) ParseCode(text string) (Code, error) {
	digits, err := r.parseRow(text, digitAlphabet)
	return Code{digits}, err
}

// ParseAnswer reads signs, joined or split by spaces, commas or semicolons.
func (r Rules) ParseAnswer(text string) (Answer, error) {
	signs, err := r.parseRow(text, signAlphabet)
	return Answer{signs}, err
}

func (r Rules) parseRow(text string, symbols alphabet) (string, error) {
	row, err := symbols.parse(text)
	if err == nil {
		err = r.checkLength(row)
	}
	if err != nil {
		return "", err
	}
	return row, nil
}

// alphabet is the symbols of a code, or those of an answer.
type alphabet struct{ kind, symbols string }

var (
	digitAlphabet = alphabet{"digit", "0123456789"}
	signAlphabet  = alphabet{"sign", "+-="}
)

// parse reads a row of any length.
func (a alphabet) parse(text string) (string, error) {
	var row []byte
	for _, symbol := range text {
		switch {
		case symbol == ',' || symbol == ';' || unicode.IsSpace(symbol):
		case strings.ContainsRune(a.symbols, symbol):
			row = append(row, byte(symbol))
		default:
			return "", &guessing.SymbolError{Symbol: string(symbol), Position: len(row) + 1, Kind: a.kind, Allowed: a.symbols}
		}
	}
	return string(row), nil
}

func (r Rules) checkLength(row string) error {
	if len(row) != r.Digits {
		return &guessing.LengthError{Got: len(row), Want: r.Digits}
	}
	return nil
}

// Check says why a code cannot be played as a guess, or returns nil.
func (r Rules) Check(guess Code) error { return r.checkLength(guess.digits) }

// CheckSecret says why a code cannot be the secret, or returns nil.
func (r Rules) CheckSecret(secret Code) error { return r.Check(secret) }

// Score returns the answer that a guess earns against a secret of its length.
func (Rules) Score(secret, guess Code) Answer {
	signs := make([]byte, min(len(secret.digits), len(guess.digits)))
	for i := range signs {
		switch {
		case secret.digits[i] > guess.digits[i]:
			signs[i] = greater
		case secret.digits[i] < guess.digits[i]:
			signs[i] = smaller
		default:
			signs[i] = equal
		}
	}
	return Answer{string(signs)}
}

// Solves reports whether an answer means that the secret is found.
func (r Rules) Solves(answer Answer) bool {
	return strings.Count(answer.signs, string(equal)) == r.Digits
}

// Random draws a secret, each with the same chance. Rules that are not valid
// give the zero Code.
func (r Rules) Random(random *rand.Rand) Code {
	if r.Validate() != nil {
		return Code{}
	}
	return codeOf(r.Digits, func(int) int { return random.IntN(10) })
}

func codeOf(length int, digitAt func(position int) int) Code {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = '0' + byte(digitAt(i))
	}
	return Code{string(digits)}
}

func (c Code) at(position int) int { return int(c.digits[position] - '0') }
