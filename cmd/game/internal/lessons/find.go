package lessons

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// target is what a typed line asks for: a course's list, one of its lessons, or an
// exercise of the player's own.
type target struct {
	course   Course
	lesson   int // from 1, or 0 for none
	exercise func(*play.Session) error
}

// hasName ignores case and accents, and takes hyphens and apostrophes for spaces.
func hasName(names []string, typed console.Line) bool {
	return slices.ContainsFunc(names, func(name string) bool { return simplify(name) == simplify(typed.Raw()) })
}

func simplify(name string) string {
	return strings.Join(strings.FieldsFunc(text.Fold(name), func(r rune) bool { return strings.ContainsRune(" -'", r) }), " ")
}

// find reads a course's name or number with what may follow it, or a lesson's name alone.
func find(courses []Course, line console.Line) (target, error) {
	first, rest, _ := strings.Cut(strings.TrimSpace(line.Raw()), " ")
	var names []string
	for i, course := range courses {
		if hasName(course.Names, line) {
			return target{course: course}, nil
		}
		if hasName(course.Names, console.Line(first)) || console.Line(first).Text() == strconv.Itoa(i+1) {
			return course.find(console.Line(strings.TrimSpace(rest)))
		}
		names = append(names, course.Names...)
	}
	for _, course := range courses {
		if n := course.number(line); n > 0 {
			return target{course: course, lesson: n}, nil
		}
		names = append(names, course.lessonNames()...)
	}
	return target{}, unknown(line, names)
}

// find reads a lesson's number or name, or what Practice takes.
func (c Course) find(line console.Line) (_ target, err error) {
	t := target{course: c, lesson: c.number(line)}
	switch {
	case line == "" || t.lesson > 0:
	case isNumber(line):
		t.lesson, err = play.ParseNumber(line, 1, len(c.Lessons()))
	case c.Practice != nil && strings.ContainsAny(line.Text(), "0123456789/"): // a mistyped name has neither
		t.exercise, err = c.Practice(line)
	default:
		err = unknown(line, c.lessonNames())
	}
	return t, err
}

func isNumber(line console.Line) bool {
	_, err := strconv.Atoi(line.Text())
	return err == nil
}

// number returns the number of the lesson that has a name or a title, or 0.
func (c Course) number(name console.Line) int {
	return 1 + slices.IndexFunc(c.Lessons(), func(l Lesson) bool {
		return hasName(l.Names, name) || hasName([]string{l.Title.In(text.French), l.Title.In(text.English)}, name)
	})
}

func (c Course) lessonNames() (names []string) {
	for _, lesson := range c.Lessons() {
		names = append(names, lesson.Names...)
	}
	return names
}

func unknown(line console.Line, names []string) error {
	cause := noSuchLesson.With(text.Excerpt(line.Raw()))
	if nearest, edits := text.Nearest(line.Raw(), names); edits <= len(nearest)/3 {
		return text.DidYouMean.With(cause, nearest)
	}
	return cause
}
