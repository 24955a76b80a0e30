// Package sharecode packs a few small numbers into a code that people can read
// out and type, such as "7G2K-0XQ4-M9TB". Players keep these codes, so nothing
// here may ever change.
//
// The numbers are the digits of one mixed-radix integer, whose lowest digit names
// the format. That integer is written in Crockford's base 32, scrambled so that
// close secrets give unrelated codes, and followed by three check symbols. The
// scrambling hides a secret from a glance; it is not encryption.
package sharecode

import (
	"crypto/sha256"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"example.com/game/pkg/guessing"
)

// Format says which numbers a code holds. A change of layout takes a new one.
type Format int

// The formats.
const (
	PlusMinus Format = iota
	Mastermind

	knownFormats
	formatRadix = 8
)

const (
	symbols   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	base      = len(symbols)
	groupSize = 4
	minLength = 3 * groupSize
	maxLength = 2048

	// A whole code, read as a number, is 1 modulo a prime, as an IBAN is. That
	// catches any wrong symbol, any two wrong neighbours and any swap of two.
	checkLength = 3
	checkPrime  = 32749
)

// A Field is a number from 0 to Radix-1.
type Field struct{ Value, Radix int }

// Encode returns the code of some fields, which must each be in range.
func Encode(format Format, fields ...Field) string {
	number := new(big.Int)
	for _, field := range slices.Backward(slices.Concat([]Field{{int(format), formatRadix}}, fields)) {
		number.Mul(number, big.NewInt(int64(field.Radix))).Add(number, big.NewInt(int64(field.Value)))
	}
	var digits []byte
	rest := Reader{number}
	for !rest.Done() || len(digits)+checkLength < minLength || (len(digits)+checkLength)%groupSize != 0 {
		digits = append(digits, byte(rest.Next(base)))
	}
	for i := range digits {
		digits[i] ^= mask(digits, i)
	}
	check := (checkPrime + 1 - remainder(append(slices.Clone(digits), 0, 0, 0))) % checkPrime
	digits = append(digits, byte(check/base/base), byte(check/base%base), byte(check%base))

	var code strings.Builder
	for i, digit := range digits {
		if i > 0 && i%groupSize == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(symbols[digit])
	}
	return code.String()
}

// mask depends on every digit but digit i, so applying it twice undoes it.
func mask(digits []byte, i int) byte {
	others := slices.Clone(digits)
	others[i] = byte(base)
	return sha256.Sum256(others)[0] % byte(base)
}

func remainder(digits []byte) (r int) {
	for _, digit := range digits {
		r = (r*base + int(digit)) % checkPrime
	}
	return r
}

// Decode checks a code and returns a reader of its fields. Its errors are
// [guessing.ErrNotAChallenge], [guessing.ErrMistyped] and [guessing.ErrLaterRelease].
func Decode(format Format, code string) (Reader, error) {
	digits, valid := parse(code)
	if !valid || len(digits) < minLength || len(digits)%groupSize != 0 || remainder(digits) != 1 {
		if hasShapeOfCode(code) {
			return Reader{}, guessing.ErrMistyped
		}
		return Reader{}, guessing.ErrNotAChallenge
	}
	digits = digits[:len(digits)-checkLength]
	fields := Reader{new(big.Int)}
	for i := range slices.Backward(digits) {
		digits[i] ^= mask(digits, i)
	}
	for _, digit := range slices.Backward(digits) {
		fields.rest.Mul(fields.rest, big.NewInt(int64(base))).Add(fields.rest, big.NewInt(int64(digit)))
	}
	switch found := Format(fields.Next(formatRadix)); {
	case found >= knownFormats:
		return Reader{}, guessing.ErrLaterRelease
	case found != format:
		return Reader{}, guessing.ErrNotAChallenge
	}
	return fields, nil
}

// parse ignores case and separators, and reads O as 0 and I or L as 1.
func parse(code string) (digits []byte, valid bool) {
	for _, r := range strings.ToUpper(code) {
		switch r {
		case 'O':
			r = '0'
		case 'I', 'L':
			r = '1'
		}
		if digit := strings.IndexRune(symbols, r); digit >= 0 {
			digits = append(digits, byte(digit))
		} else if !isSeparator(r) {
			return nil, false
		}
	}
	return digits, len(digits) <= maxLength
}

func isSeparator(r rune) bool { return r == '-' || unicode.IsSpace(r) }

// hasShapeOfCode tells a mistyped code from other text: it is about as long as a
// code, and either in short groups between dashes or a mix of letters and digits.
func hasShapeOfCode(text string) bool {
	groups := strings.FieldsFunc(text, isSeparator)
	joined := strings.Join(groups, "")
	if len(joined) < 2*groupSize || !strings.ContainsFunc(joined, unicode.IsLetter) {
		return false
	}
	wholeGroups := 0
	for _, group := range groups {
		if len(group) == groupSize {
			wholeGroups++
		}
	}
	grouped := wholeGroups >= max(2, len(groups)-1)
	mixed := strings.ContainsFunc(joined, unicode.IsDigit) && len(joined) >= minLength-1
	return grouped && strings.Contains(text, "-") || mixed && (grouped || len(groups) == 1)
}

// Reader returns the fields of a code, in the order in which they were encoded.
type Reader struct{ rest *big.Int }

// Next returns the next field. Past the last one it returns 0.
func (r Reader) Next(radix int) int {
	_, value := r.rest.DivMod(r.rest, big.NewInt(int64(radix)), new(big.Int))
	return int(value.Int64())
}

// Done reports whether every field that is left is 0.
func (r Reader) Done() bool { return r.rest.Sign() == 0 }
