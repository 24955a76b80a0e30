package lessons

import (
	"slices"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
)

// progress is the lessons that a player has done, each as "course/lesson".
type progress []string

const storedProgress store.Progress[progress] = "apprendre.faites"

func loadProgress(s *play.Session) progress {
	done, err := storedProgress.Get(s.Store, s.Player())
	s.StoreFailed(err)
	return done
}

func lessonKey(course Course, lesson Lesson) string { return course.Names[0] + "/" + lesson.Names[0] }

func (p progress) has(course Course, lesson Lesson) bool {
	return slices.Contains(p, lessonKey(course, lesson))
}

func (p progress) count(course Course) (done int) {
	for _, lesson := range course.Lessons() {
		if p.has(course, lesson) {
			done++
		}
	}
	return done
}

// next returns the number of the first lesson not done, or 0.
func (p progress) next(course Course) int {
	return 1 + slices.IndexFunc(course.Lessons(), func(lesson Lesson) bool { return !p.has(course, lesson) })
}

// tick reads the progress again first, since another program may have added to it.
func tick(s *play.Session, course Course, lesson Lesson) {
	if done := loadProgress(s); !done.has(course, lesson) {
		s.StoreFailed(storedProgress.Set(s.Store, s.Player(), append(done, lessonKey(course, lesson))))
	}
}
