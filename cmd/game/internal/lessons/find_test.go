package lessons

import (
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

func TestOnlyANameThatIsCloseIsSuggested(t *testing.T) {
	for typed, want := range map[console.Line]string{
		"reaf": `Did you mean "reef"?`, "anchor": `no lesson is named "anchor".`,
	} {
		_, err := find([]Course{knots()}, typed)
		if err == nil || !strings.HasSuffix(text.Cause(err).In(text.English), want) {
			t.Errorf("%s: got %v, want %s", typed, err, want)
		}
	}
}

func TestPracticeTakesWhatCannotBeALessonsName(t *testing.T) {
	withPractice := knots()
	withPractice.Practice = func(console.Line) (func(*play.Session) error, error) {
		return func(*play.Session) error { return nil }, nil
	}
	for _, test := range []struct {
		course   Course
		typed    console.Line
		accepted bool
	}{{withPractice, "8/8", true}, {withPractice, "anchor", false}, {knots(), "8/8", false}} {
		got, err := test.course.find(test.typed)
		if (err == nil) != test.accepted || (got.exercise != nil) != test.accepted {
			t.Errorf("%s: %v; want an exercise: %v", test.typed, err, test.accepted)
		}
	}
}
