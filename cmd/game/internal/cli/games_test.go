package cli

import (
	"testing"
	"unicode/utf8"

	"example.com/game/cmd/game/internal/text"
)

func TestEveryEntryHasASentenceThatFitsItsRow(t *testing.T) {
	for _, entry := range RealWorld().Menu() {
		for _, language := range []text.Language{text.French, text.English} {
			if n := utf8.RuneCountInString(entry.Summary.In(language)); !entry.Label.IsZero() && (n == 0 || n > 49) {
				t.Errorf("%s: a summary of %d characters", entry.Code, n)
			}
		}
	}
}

func TestANameChoosesOneLessonOrCourse(t *testing.T) {
	owners := map[string]string{}
	claim := func(names []string, owner string) {
		for _, name := range names {
			if other, taken := owners[name]; taken && other != owner {
				t.Errorf("%q names both %s and %s", name, other, owner)
			}
			owners[name] = owner
		}
	}
	for _, course := range courses() {
		claim(course.Names, course.Names[0])
		for _, lesson := range course.Lessons() {
			claim(lesson.Names, course.Names[0]+"/"+lesson.Names[0])
		}
	}
}
