package lessons

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// Entry returns the menu's entry for some courses.
func Entry(courses ...Course) play.Entry {
	entry := play.Entry{
		Code: Code, Names: []string{"apprendre", "lecons", "learn", "lessons"},
		Group: play.OtherGroup, Label: title, Title: title, Summary: summary,
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, err := find(courses, argument)
			return err
		},
		Open: func(s *play.Session, argument console.Line) error { return open(s, courses, argument) },
	}
	for _, course := range courses {
		entry.Arguments = append(entry.Arguments, play.Argument{Example: course.name(), Help: course.Summary})
	}
	return entry
}

func (c Course) name() text.Message {
	return text.Message{FR: c.Names[0], EN: c.Names[min(1, len(c.Names)-1)]}
}

func open(s *play.Session, courses []Course, argument console.Line) (err error) {
	var t target
	if argument != "" {
		t, err = find(courses, argument)
	}
	for err == nil {
		switch {
		case t.course.Names == nil:
			t, err = chooseCourse(s, courses)
		case t.exercise != nil:
			if err = t.exercise(s); err == nil {
				err = s.Console.WaitKey(play.PressKey)
			}
			t.exercise = nil
		case t.lesson == 0:
			t, err = chooseLesson(s, t.course)
		default:
			t.lesson, err = playLesson(s, t.course, t.lesson)
		}
		if errors.Is(err, errBack) {
			t, err = target{course: t.course}, nil
		}
	}
	return err
}

func chooseCourse(s *play.Session, courses []Course) (chosen target, err error) {
	c, done, width := s.Console, loadProgress(s), 0
	for _, course := range courses {
		width = max(width, c.Columns(course.Title))
	}
	s.Heading(title)
	for i, course := range courses {
		count := doneOutOf.With(done.count(course), len(course.Lessons()))
		if c.Plain || c.Width() < play.WideScreen {
			c.Say(courseRow.With(i+1, course.Title, course.Summary, count))
		} else {
			fraction := text.Literal(fmt.Sprintf("%2d/%-2d", done.count(course), len(course.Lessons())))
			c.Say(text.Join(" ", number(c, i+1, 1), c.Pad(course.Title, width), fraction, course.Summary))
		}
	}
	s.SetHelp(coursesHelp)
	back := play.Command{Word: play.BackWord, Usage: backUsage, Help: menuHelp, Run: func(console.Line) error { return play.ErrMenu }}
	err = s.Ask(play.Question{
		Prompt: coursePrompt, Example: text.Literal(1), Digits: true, Commands: []play.Command{back},
		Read: func(line console.Line) (err error) {
			if line == "" {
				line = "1"
			}
			if isNumber(line) {
				_, err = play.ParseNumber(line, 1, len(courses))
			}
			if err == nil {
				chosen, err = find(courses, line)
			}
			return err
		},
		FreeText: true,
	})
	return chosen, err
}

// chooseLesson returns the zero target to go back to the courses.
func chooseLesson(s *play.Session, course Course) (chosen target, err error) {
	done := loadProgress(s)
	s.Heading(course.Title)
	s.Console.Say(lessonRows(s.Console, course, done)...)
	if !course.PracticeTip.IsZero() {
		s.Console.Say(s.Console.Paint(console.Faint, course.PracticeTip))
	}
	s.SetHelp(lessonsHelp)
	next := max(1, done.next(course))
	back := play.Command{Word: play.BackWord, Usage: backUsage, Help: coursesBackHelp, Answers: true, Run: func(console.Line) error { return nil }}
	err = s.Ask(play.Question{
		Prompt: lessonPrompt.With(next), Example: text.Literal(next), Digits: true, FreeText: true, Commands: []play.Command{back},
		Read: func(line console.Line) error {
			if line == "" {
				line = console.Line(strconv.Itoa(next))
			}
			found, err := course.find(line)
			if err == nil {
				chosen = found
			}
			return err
		},
	})
	return chosen, err
}

// lessonRows lists the lessons, in two columns when there are many.
func lessonRows(c *console.Console, course Course, done progress) (rows []text.Message) {
	const mostInOneColumn, gap = 12, 3
	lessons := course.Lessons()
	for i, lesson := range lessons {
		ticked := done.has(course, lesson)
		mark := text.Literal(" ")
		if ticked {
			mark = c.Paint(console.Good, text.Literal(c.Glyph("✓", "x")))
		}
		row := text.Join(" ", mark, number(c, i+1, len(strconv.Itoa(len(lessons)))), lesson.Title)
		if c.Plain {
			if row = lesson.Title.Between(strconv.Itoa(i+1)+". ", ""); ticked {
				row = lessonDoneRow.With(row)
			}
		}
		rows = append(rows, row)
	}
	if half := (len(rows) + 1) / 2; len(rows) > mostInOneColumn {
		return c.Beside(rows[:half], rows[half:], gap)
	}
	return rows
}

func number(c *console.Console, n, digits int) text.Message {
	return c.Paint(console.Accent, text.Literal(fmt.Sprintf("%*d.", digits, n)))
}

// playLesson returns the lesson to play next, or 0 for the list.
func playLesson(s *play.Session, course Course, n int) (next int, err error) {
	c, lessons := s.Console, course.Lessons()
	if err := lessons[n-1].Play(s); err != nil {
		return 0, err
	}
	tick(s, course, lessons[n-1])
	if n == len(lessons) {
		c.Say(text.Join(" ", c.Paint(console.Good, lessonDone), course.Next))
		return 0, c.WaitKey(play.PressKey)
	}
	c.Say(text.Join(" ", c.Paint(console.Good, lessonDone), nextLesson.With(lessons[n].Title)))
	s.SetHelp(continueHelp)
	if goOn, err := s.ConfirmOr(continuePrompt, true, BackCommand()); !goOn {
		return 0, err
	}
	return n + 1, nil
}
