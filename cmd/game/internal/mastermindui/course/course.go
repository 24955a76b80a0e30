// Package course holds the lessons of Mastermind. They are played with three pegs,
// and every reply is worked out from the learner's own answer.
package course

import (
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

var smallGame = mastermind.Rules{Pegs: 3, Colors: 4}

// Course returns the lessons, from reading an answer to a whole game.
func Course() lessons.Course {
	return lessons.Course{
		Names: []string{"mastermind"}, Title: pegs.GameName, Summary: summary, Next: afterCourse,
		Lessons: func() []lessons.Lesson {
			return []lessons.Lesson{
				lesson([]string{"reponse", "answers"}, readingTitle, readingMoral, reading),
				lesson([]string{"doublons", "repeats"}, repeatsTitle, repeatsMoral, repeats),
				lesson([]string{"eliminer", "eliminate"}, rulingOutTitle, rulingOutMoral, rulingOut),
				lesson([]string{"placer", "placing"}, placingTitle, placingMoral, placing),
				lesson([]string{"choisir", "choosing"}, choosingTitle, choosingMoral, choosing),
				{Names: []string{"guidee", "guided"}, Title: guidedTitle, Play: playGuided},
			}
		},
	}
}

func lesson(names []string, title, moral text.Message, exercises func(teacher) []exercise) lessons.Lesson {
	return lessons.Lesson{Names: names, Title: title, Play: func(session *play.Session) error {
		s := &screen{Session: session, title: title, teacher: newTeacher(session.Console, smallGame)}
		for _, e := range exercises(s.teacher) {
			if err := s.ask(e); err != nil {
				return err
			}
		}
		s.draw(moral)
		return nil
	}}
}

func reading(t teacher) []exercise {
	return []exercise{
		t.countOne(exactTask, "RVB", "RJB", mastermind.Exact),
		t.countOne(misplacedTask, "RVB", "JRV", mastermind.Misplaced),
		t.countBoth(answerTask, "VBJ", "VJR"),
		t.reachAnswer(reachTask, "RVB", "VBR"),
	}
}

func repeats(t teacher) []exercise {
	return []exercise{
		t.countBoth(threeRedsTask, "RVB", "RRR"),
		t.countBoth(twoRedsTask, "RVB", "JRR"),
		t.countBoth(doubleSecretTask, "BBV", "BVB"),
		t.findFit(countingTask, "JVJ", "JJJ"),
	}
}

func rulingOut(t teacher) []exercise {
	return []exercise{
		t.findFit(blankLineTask, "JBJ", "RRV"),
		t.findFit(twoBlankLinesTask, "JJJ", "RVV", "BBR"),
		t.findAbsent(countReachedTask, "RJJ", "RRR", "RVB"),
		t.findAbsent(compareTask, "BRR", "RVB", "RVJ"),
	}
}

func placing(t teacher) []exercise {
	return []exercise{
		t.findPlace(lastPlaceTask, mastermind.Red, "VBR", "JJJ", "RJJ", "JRJ"),
		t.findPlace(eliminationTask, mastermind.Blue, "RBR", "VJV", "VBJ"),
		t.findFit(allMisplacedTask, "BRV", "RVB", "VBR"),
		t.findFit(wholeSecretTask, "RBB", "JJV", "RBJ", "RRV"),
	}
}

func choosing(t teacher) []exercise {
	return []exercise{
		t.chooseOpening(openingTask),
		t.findFit(possibleTask, "VJJ", "RRB", "VVJ"),
		t.tellApart(tellApartTask, "RJJ", "RVB", "RBV"),
	}
}
