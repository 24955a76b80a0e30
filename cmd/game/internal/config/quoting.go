package config

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

const commentMarks = "#;!"

func opensComment(s string) bool {
	return s != "" && strings.Contains(commentMarks, s[:1]) || strings.HasPrefix(s, "//")
}

// quotePairs includes the quotes that word processors put in place of straight ones.
var quotePairs = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}}

// cutComment returns a value without its trailing comment, which starts at a
// comment mark that follows a space and is outside quotes. spaced says that a
// space comes just before the value.
func cutComment(value string, spaced bool) (_ string, commented bool) {
	quoted := quotedLength(value)
	for i, r := range value {
		isMark := i >= quoted && spaced && opensComment(value[i:])
		// French puts a space before "!", so one that ends the line is punctuation.
		if isMark && strings.TrimFunc(value[i:], isBlank) != "!" {
			value, commented = value[:i], true
			break
		}
		spaced = isBlank(r)
	}
	return strings.TrimRightFunc(value, isBlank), commented
}

// quotedLength returns the length of the quotation that opens a value, or 0.
func quotedLength(value string) int {
	for _, pair := range quotePairs {
		if inside, opens := strings.CutPrefix(value, pair[0]); opens {
			if end := strings.Index(inside, pair[1]); end >= 0 {
				return len(pair[0]) + end + len(pair[1])
			}
		}
	}
	return 0
}

// straightenQuotes rewrites a quoted value with the triple quotes of ini.v1,
// which knows no curly ones and leaves the others on when they recur inside.
func straightenQuotes(value string) string {
	for _, pair := range quotePairs {
		inside, opens := strings.CutPrefix(value, pair[0])
		if inside, closes := strings.CutSuffix(inside, pair[1]); opens && closes {
			return `"""` + inside + `"""`
		}
	}
	return value
}

// unescape decodes the escapes that Java writes. Any other backslash stays.
func unescape(s string) string {
	var units []uint16
	runes := []rune(s)
	for i := 0; i < len(runes); i++ {
		if rest := runes[i+1:]; runes[i] == '\\' && len(rest) > 0 {
			if unit, ok := codeUnit(rest); ok {
				units = append(units, unit)
				i += len("uXXXX")
				continue
			}
			if strings.ContainsRune(`\:=" '`+commentMarks, rest[0]) {
				i++
			}
		}
		units = utf16.AppendRune(units, runes[i])
	}
	return string(utf16.Decode(units))
}

func codeUnit(escape []rune) (uint16, bool) {
	if len(escape) < len("uXXXX") || escape[0] != 'u' {
		return 0, false
	}
	unit, err := strconv.ParseUint(string(escape[1:len("uXXXX")]), 16, 16)
	return uint16(unit), err == nil
}

// escape writes a value so that it reads back the same, in a file whose encoding
// has only the characters that canHold accepts.
func escape(value string, canHold func(rune) bool) string {
	var out strings.Builder
	for i, r := range value {
		opensQuote := i == 0 && strings.ContainsRune("\"'`“‘«", r)
		isMark := opensComment(value[i:]) && (i == 0 || isBlankBefore(value[:i]))
		looksLikeSeparator := i == 0 && isSeparator(r)
		switch {
		case opensQuote || isMark && r == '/' || !canHold(r):
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&out, `\u%04x`, unit)
			}
		case r == '\\' || isMark || looksLikeSeparator && r < 0x80:
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
