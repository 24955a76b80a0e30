package course

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// exercise is one question of a lesson.
type exercise struct {
	task    text.Message
	picture func() []text.Message
	// opening, if any, is said under the picture until there is a reply.
	opening text.Message
	// example shows the form of an answer, and is not the right one.
	prompt, example text.Message
	clue            func() text.Message
	// commands change the picture.
	commands []play.Command
	// judge replies to a line, or refuses one that is no answer at all.
	judge func(console.Line) (reply text.Message, right bool, err error)
}

// screen is a lesson in progress.
type screen struct {
	*play.Session
	teacher teacher
	title   text.Message
	begun   bool
	// praise is the reply to the last exercise, which opens the screen of the next.
	praise text.Message
}

// ask repeats an exercise until its answer is right. On a terminal, each reply or
// clue replaces the last, so that the exercise stays in sight.
func (s *screen) ask(e exercise) error {
	draw := func() { s.draw(e.task, e.picture()...) }
	tell := func(message text.Message) {
		s.Console.Refresh(draw)
		s.Console.Say(message)
	}
	if draw(); !e.opening.IsZero() {
		s.Console.Say(e.opening)
	}
	s.SetHelp(e.task, s.teacher.Definitions())
	return s.Ask(play.Question{
		Prompt: e.prompt, Example: e.example, Digits: true,
		Read: func(line console.Line) error {
			reply, right, err := e.judge(line)
			if right {
				s.praise = reply
			} else if err == nil {
				tell(reply)
				err = play.ErrAskAgain
			}
			return err
		},
		Commands: append([]play.Command{
			play.Show(func() { tell(e.clue()) }, play.ClueWord.Or(play.AdviceWord)).Described(clueUsage, clueHelp),
			play.Show(draw, play.BoardWord.Or(play.HistoryWord)),
			lessons.BackCommand(),
		}, s.redrawing(draw, e.commands)...),
	})
}

// redrawing returns commands that draw a terminal's screen again, and go on with the question.
func (s *screen) redrawing(draw func(), commands []play.Command) (wrapped []play.Command) {
	for _, command := range commands {
		run := command.Run
		command.Answers, command.Run = false, func(argument console.Line) error {
			err := run(argument)
			if err == nil {
				s.Console.Refresh(draw)
			}
			return err
		}
		wrapped = append(wrapped, command)
	}
	return wrapped
}

// draw starts a screen with the pending praise, then a text and its picture.
func (s *screen) draw(words text.Message, picture ...text.Message) {
	c, blank := s.Console, text.Literal("")
	if c.Redraws() || !s.begun {
		s.Heading(s.title)
	}
	var rows []text.Message
	if !s.praise.IsZero() {
		rows = append(rows, c.Paint(console.Good, s.praise), blank)
	}
	if rows = append(rows, words, blank); len(picture) > 0 {
		rows = append(append(rows, picture...), blank)
	}
	c.Say(rows...)
	s.begun, s.praise = true, text.Message{}
}
