package screens

import (
	"errors"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// Run shows the home menu until the player quits or the input ends. It starts
// with the given entry, if there is one.
func (s *Session) Run(first *Entry) error {
	var err error
	if first != nil {
		err = s.enter(*first)
	}
	for err == nil || errors.Is(err, errMenu) {
		err = s.home()
	}
	switch {
	case errors.Is(err, errQuit):
		s.Console.Say(text.Goodbye)
	case !errors.Is(err, console.ErrEndOfInput):
		return err
	}
	return nil
}

func (s *Session) enter(entry Entry) error {
	if entry.open != nil {
		return entry.open(s)
	}
	return s.playMode(entry)
}

func (s *Session) home() error {
	s.drawHome()
	s.help = []text.Message{text.HomeHelp}
	var chosen Entry
	err := s.ask(question{prompt: text.HomePrompt, example: text.Literal("1"), digits: true,
		read: func(line console.Line) error {
			var found bool
			if chosen, found = FindEntry(line.Raw()); found {
				return s.Offers(chosen)
			}
			unknown := text.UnknownChoice.With(text.Excerpt(line.Raw()))
			if nearest, edits := text.Nearest(line.Raw(), EntryNames()); edits <= len(nearest)/3 {
				return text.DidYouMean.With(unknown, nearest)
			}
			return unknown
		}})
	if err != nil {
		return err
	}
	return s.enter(chosen)
}

// Offers returns nil if an entry can be chosen, or a [text.Message] that says why not.
func (s *Session) Offers(entry Entry) error {
	if entry.Code == dailyCode && s.Config.Developer {
		return text.DailyInDeveloperMode
	}
	return nil
}

func (s *Session) drawHome() {
	items := map[group][]text.Message{}
	for _, entry := range Entries() {
		separator := " "
		if entry.group == numbered {
			separator = ". "
		}
		if s.Offers(entry) == nil {
			code := s.Console.Paint(console.Accent, text.Literal(entry.Code))
			items[entry.group] = append(items[entry.group], text.Join(separator, code, entry.label))
		}
	}
	s.Console.Clear()
	s.banner(text.MastermindName, 8)
	s.Console.Say(items[numbered]...)
	s.rule()
	for g := plusMinusGroup; g <= otherGroup; g++ {
		if len(items[g]) > 0 {
			s.drawGroup(g.title(), items[g])
		}
	}
	s.rule()
}

// drawGroup puts a group on one line, or on a narrow screen below its title.
func (s *Session) drawGroup(title text.Message, items []text.Message) {
	const titleWidth = 15
	switch c := s.Console; {
	case c.Plain:
		c.Say(text.Labelled.With(title, text.Join(", ", items...)))
	case c.Width() >= wideScreen:
		c.Say(text.Join("", c.Pad(title, titleWidth), text.Join(" · ", items...)))
	default:
		c.Say(title)
		line := items[0].Between("  ", "")
		for _, item := range items[1:] {
			if longer := text.Join(" · ", line, item); c.Columns(longer) <= c.Width() {
				line = longer
			} else {
				c.Say(line)
				line = item.Between("  ", "")
			}
		}
		c.Say(line)
	}
}
