package config

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/ini.v1"
)

// entry is one "key = value" of a file.
type entry struct {
	line       int
	section    string
	key, value string
	unreadable bool
	// start and end bound the value in the text, with its quotes and continued
	// lines but not its comment.
	start, end int
	separated  bool // something stands between the key and the value
}

// setting returns the row that an entry sets: section.key, failing that the bare key.
func (e entry) setting() (Setting, bool) {
	if setting, found := Find(Key(e.section + "." + e.key)); found {
		return setting, true
	}
	return Find(Key(e.key))
}

// entries reads a file. ini.v1 is given one logical line at a time, because it
// keeps no line number and lets a stray quote or backslash swallow later lines.
func entries(content string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		lines := lineScanner{content: content}
		section := ""
		for lines.next() {
			line := lines.trimmed()
			switch {
			case line == "" || opensComment(line):
			case line[0] == '[' && strings.Contains(line, "]"):
				section, _, _ = strings.Cut(line[1:], "]")
				section = strings.TrimSpace(section)
			default:
				e := lines.entry()
				e.section = section
				if !yield(e) {
					return
				}
			}
		}
	}
}

// lineScanner steps through lines that end in LF, CRLF or CR.
type lineScanner struct {
	content    string
	number     int
	start, end int // the current line, without its indent
	following  int
}

func (s *lineScanner) next() bool {
	if s.following >= len(s.content) {
		return false
	}
	s.number++
	s.start, s.end = s.following, len(s.content)
	if length := strings.IndexAny(s.content[s.start:], "\r\n"); length >= 0 {
		s.end = s.start + length
	}
	s.following = s.end + 1
	if strings.HasPrefix(s.content[s.end:], "\r\n") {
		s.following++
	}
	s.skip(isBlank)
	return true
}

func (s *lineScanner) trimmed() string { return s.content[s.start:s.end] }

// skip moves the start of the line past some characters, and returns them.
func (s *lineScanner) skip(skipped func(rune) bool) string {
	from := s.start
	s.start = s.end - len(strings.TrimLeftFunc(s.trimmed(), skipped))
	return s.content[from:s.start]
}

// entry reads the entry that starts on the current line.
func (s *lineScanner) entry() entry {
	e := entry{line: s.number}
	key := s.skip(func(r rune) bool { return !isBlank(r) && !isSeparator(r) })
	keyEnd := s.start
	s.skip(isBlank)
	if r, size := utf8.DecodeRuneInString(s.trimmed()); isSeparator(r) {
		s.start += size
	}
	e.separated = s.start > keyEnd
	s.skip(isBlank)
	e.start = s.start

	var value strings.Builder
	for {
		spaced := isBlankBefore(s.content[:s.start])
		part, commented := cutComment(s.trimmed(), spaced)
		e.end = s.start + len(part)
		backslashes := len(part) - len(strings.TrimRight(part, `\`))
		continued := !commented && backslashes%2 == 1
		if continued {
			part = part[:len(part)-1]
		}
		value.WriteString(part)
		if !continued || !s.next() {
			break
		}
	}
	e.key, e.value, e.unreadable = parseLine(key, value.String())
	return e
}

// parseLine has ini.v1 read one line, then decodes its escapes.
func parseLine(rawKey, rawValue string) (key, value string, unreadable bool) {
	options := ini.LoadOptions{IgnoreContinuation: true, IgnoreInlineComment: true}
	file, err := ini.LoadSources(options, []byte(rawKey+"="+straightenQuotes(rawValue)))
	if err != nil || len(file.Section("").Keys()) != 1 {
		return rawKey, rawValue, true
	}
	parsed := file.Section("").Keys()[0]
	return unescape(parsed.Name()), unescape(parsed.Value()), false
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func isBlankBefore(s string) bool {
	r, _ := utf8.DecodeLastRuneInString(s)
	return isBlank(r)
}

func isSeparator(r rune) bool { return strings.ContainsRune("=:＝：", r) }
