// Package learn is the console interface of the chess lessons for beginners.
package learn

import (
	"sync"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/lesson"
)

// Course returns the course that teaches chess from nothing.
func Course() lessons.Course {
	return lessons.Course{
		Names: []string{"echecs", "chess"}, Title: phrase.Name, Summary: courseSummary, Next: firstGame,
		Lessons: sync.OnceValue(readLessons),
	}
}

func readLessons() []lessons.Lesson {
	all, err := lesson.All()
	if err != nil { // only in a build whose lesson files were edited wrongly
		return []lessons.Lesson{{Names: []string{"error"}, Title: text.Cause(err), Play: func(*play.Session) error { return err }}}
	}
	list := make([]lessons.Lesson, len(all))
	for i, l := range all {
		list[i] = lessons.Lesson{Names: l.Names, Title: message(l.Title), Play: func(s *play.Session) error { return playLesson(s, l) }}
	}
	return list
}

func playLesson(s *play.Session, l lesson.Lesson) error {
	for i, e := range l.Exercises {
		x := &exercise{Session: s, Exercise: e, lesson: l, number: i + 1, fewest: e.Fewest()}
		if err := x.run(); err != nil {
			return err
		}
	}
	s.Console.Say(toRemember.With(message(l.Summary)))
	return nil
}

func message(t lesson.Text) text.Message { return text.Message{FR: t.FR, EN: t.EN} }
