// Package typography undoes what word processors, web pages and keyboards do to
// chess notation.
package typography

import "unicode"

// Fold returns the ASCII character that r stands for, or r itself.
func Fold(r rune) rune {
	switch {
	case r < 0x80:
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case '♔' <= r && r <= '♟':
		// T is a rook in both notations; R is not.
		return rune("KQTBNP"[(r-'♔')%6])
	case unicode.IsSpace(r), unicode.Is(unicode.Cf, r): // no-break, zero-width, BOM
		return ' '
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	}
	switch r {
	case '“', '”', '„', '«', '»':
		return '"'
	case '‘', '’':
		return '\''
	case '×':
		return 'x'
	case '†':
		return '+'
	case '‡':
		return '#'
	case '…':
		return '.'
	case '\ufe0e', '\ufe0f': // they choose between a figurine and its emoji
		return ' '
	}
	return r
}
