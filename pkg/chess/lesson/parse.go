package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// SyntaxError reports a line of a lesson file that is wrong, or a section that lacks one.
type SyntaxError struct {
	Line int // from 1
	Err  error
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("lesson: line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause, which may be an error of package chess.
func (e *SyntaxError) Unwrap() error { return e.Err }

// Parse reads a lesson file: lines of the form "key: value", first those of the
// lesson, then those of each "[exercise]". An error is a [*SyntaxError].
//
//	names: tour rook
//	title.fr: La tour
//	title.en: The rook
//	# introduction, hint and summary follow, in both languages too
//
//	[exercise]
//	white: Ra1
//	stars: a5
//	goal: stars
//	task.fr: Allez sur l'étoile.
//	task.en: Go to the star.
func Parse(file string) (Lesson, error) {
	sections, err := splitSections(file)
	if err != nil {
		return Lesson{}, err
	}
	head := sections[0]
	l := Lesson{
		Names: strings.Fields(head.required("names")), Title: head.text("title"),
		Introduction: head.text("introduction"), Summary: head.text("summary"),
	}
	hint := head.text("hint")
	if len(sections) == 1 {
		head.check("", errors.New("the lesson has no "+exerciseHeading))
	}
	if err := head.close(); err != nil {
		return Lesson{}, err
	}
	for _, s := range sections[1:] {
		e := parseExercise(s)
		if err := s.close(); err != nil {
			return Lesson{}, err
		}
		e.Hint = cmp.Or(e.Hint, hint)
		l.Exercises = append(l.Exercises, e)
	}
	return l, nil
}

const exerciseHeading = "[exercise]"

// section is the lines of the lesson or of one exercise. It keeps the first error
// met in reading them, so that its reader need not test each.
type section struct {
	line    int
	entries []entry
	err     error
}

type entry struct {
	line       int
	key, value string
	read       bool
}

func splitSections(file string) ([]*section, error) {
	sections := []*section{{line: 1}}
	file = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(file)
	for i, line := range strings.Split(file, "\n") {
		line = strings.TrimSpace(line)
		key, value, hasKey := strings.Cut(line, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		switch last := sections[len(sections)-1]; {
		case !utf8.ValidString(line):
			return nil, &SyntaxError{i + 1, errors.New("the text is not UTF-8; save the file in that encoding")}
		case line == "" || line[0] == '#':
		case strings.EqualFold(line, exerciseHeading):
			sections = append(sections, &section{line: i + 1})
		case !hasKey:
			return nil, &SyntaxError{i + 1, fmt.Errorf(`want "key: value" or %q`, exerciseHeading)}
		case last.find(key) != nil:
			return nil, &SyntaxError{i + 1, fmt.Errorf("%q is given twice", key)}
		default:
			last.entries = append(last.entries, entry{line: i + 1, key: key, value: strings.TrimSpace(value)})
		}
	}
	return sections, nil
}

func (s *section) find(key string) *entry {
	if i := slices.IndexFunc(s.entries, func(e entry) bool { return e.key == key }); i >= 0 {
		return &s.entries[i]
	}
	return nil
}

// optional returns the value of a key, or "".
func (s *section) optional(key string) string {
	e := s.find(key)
	if e == nil {
		return ""
	}
	e.read = true
	return e.value
}

func (s *section) required(key string) string {
	value := s.optional(key)
	if value == "" {
		s.check(key, fmt.Errorf("%q is missing", key))
	}
	return value
}

func (s *section) text(key string) Text {
	return Text{FR: s.required(key + ".fr"), EN: s.required(key + ".en")}
}

// optionalText takes both languages or neither.
func (s *section) optionalText(key string) Text {
	if s.optional(key+".fr")+s.optional(key+".en") == "" {
		return Text{}
	}
	return s.text(key)
}

// check records an error at the line of a key or, if there is none, of the section.
func (s *section) check(key string, err error) {
	if err == nil || s.err != nil {
		return
	}
	line := s.line
	if e := s.find(key); e != nil {
		line = e.line
	}
	s.err = &SyntaxError{line, err}
}

// close reports an unknown key first, since a misspelt one causes the other errors.
func (s *section) close() error {
	for _, e := range s.entries {
		if !e.read {
			return &SyntaxError{e.line, fmt.Errorf("unknown key %q", e.key)}
		}
	}
	return s.err
}
