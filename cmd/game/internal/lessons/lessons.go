// Package lessons is the screen that lists short lessons, plays them in order and
// remembers which ones each player has done. Each game hands it its courses.
package lessons

import (
	"errors"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// Code is the screen's code in the menu.
const Code store.Mode = "AP"

// Course is a series of lessons on one subject.
type Course struct {
	// Names choose it, and have no capitals or accents: the French one first, then
	// the English one. The first is stored with the player's progress.
	Names []string
	// Summary says in a few words what it teaches.
	Title, Summary text.Message
	// Lessons returns the lessons in order. It is called only when they are needed.
	Lessons func() []Lesson
	// Practice, if set, reads what follows the course's name and names no lesson. It
	// returns an exercise that is not ticked, or a [text.Message] that refuses it.
	Practice func(console.Line) (exercise func(*play.Session) error, err error)
	// PracticeTip says under the list of lessons what Practice takes.
	PracticeTip text.Message
	// Next says what to play once the last lesson is done.
	Next text.Message
}

// Lesson is a few minutes of exercises.
type Lesson struct {
	// Names choose it, as a course's do. The first is stored, so it never changes.
	Names []string
	// Title has 30 characters at most.
	Title text.Message
	// Play draws its own screens. It returns nil once the lesson is done, with its
	// closing words on the screen and three rows free for what comes next.
	Play func(*play.Session) error
}

// errBack leaves a lesson undone, for the list of lessons.
var errBack = errors.New("back to the lessons")

// BackCommand belongs in the commands of every exercise.
func BackCommand() play.Command {
	return play.Command{
		Word: play.BackWord.Or(lessonsWord).Or(play.ResignWord), Usage: backUsage, Help: backHelp,
		Run: func(console.Line) error { return errBack },
	}
}

var lessonsWord = play.Word{ID: "lessons", Spellings: []string{"lecons", "lessons"}}

// RestartWord begins an exercise again.
var RestartWord = play.Word{ID: "restart", Spellings: []string{"recommencer", "encore", "restart", "again", "retry"}}
