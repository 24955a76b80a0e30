package config

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"sync"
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
func cutComment(value string, spaced bool, opens func(string) bool) (_ string, commented bool) {
	quoted := quotedLength(value)
	for i, r := range value {
		isMark := i >= quoted && spaced && opens(value[i:])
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

var javaEscape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\\u[[:xdigit:]]{4})+|\\[\\:=" '` + commentMarks + `]`)
})

// unescape decodes the escapes that Java writes. Any other backslash stays.
func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	return javaEscape().ReplaceAllStringFunc(s, func(escape string) string {
		decoded := escape[1:]
		if decoded[0] == 'u' {
			_ = json.Unmarshal([]byte(`"`+escape+`"`), &decoded) // JSON has the same escape, so it cannot fail
		}
		return decoded
	})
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
