package home

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// showAll lists every entry, then takes a choice as the menu does.
func showAll(s *play.Session) error {
	s.Console.Clear()
	listEntries(s)
	return choose(s, true)
}

// listEntries gives each entry a row, with its sentence. It fills a screen of 24 rows.
func listEntries(s *play.Session) {
	var previous text.Message
	var tips []text.Message
	for _, entry := range byGroup(listed(s)) {
		if entry.Code == allCode {
			continue
		}
		group := entry.Group
		if group.EN == previous.EN {
			group = text.Message{}
		}
		s.Console.Say(entryRows(s.Console, group, entry)...)
		if previous = entry.Group; !entry.Tip.IsZero() {
			tips = append(tips, entry.Tip)
		}
	}
	s.Console.Say(append(tips, s.Console.Paint(console.Faint, listTip))...)
}

// byGroup brings the entries of each group together, in the order of their first.
func byGroup(entries []play.Entry) []play.Entry {
	first := func(entry play.Entry) int {
		return slices.IndexFunc(entries, func(e play.Entry) bool { return e.Group.EN == entry.Group.EN })
	}
	return slices.SortedStableFunc(slices.Values(entries), func(a, b play.Entry) int { return first(a) - first(b) })
}

// entryRows draws an entry, beside or under the title of the group that it opens.
func entryRows(c *console.Console, group text.Message, entry play.Entry) (rows []text.Message) {
	const groupWidth, nameWidth = 14, 17
	name := text.Join(" ", code(c, entry.Code), entry.Label)
	if c.Plain || c.Width() < play.WideScreen {
		if !group.IsZero() {
			rows = append(rows, c.Paint(console.Bold, group))
		}
		return append(rows, text.Labelled.With(name, entry.Summary))
	}
	if !entry.Group.IsZero() {
		name = text.Join("", c.Pad(c.Paint(console.Bold, group), groupWidth), name)
	}
	for _, line := range c.Wrap(entry.Summary, c.Width()-groupWidth-nameWidth) {
		rows = append(rows, text.Join("", c.Pad(name.Between("", " "), groupWidth+nameWidth), line))
		name = text.Message{}
	}
	return rows
}

// helpCommand lists the entries, or explains the one that it is given.
func helpCommand(s *play.Session) play.Command {
	return play.Command{Word: play.HelpWord, TakesArgument: true, Example: helpExample, Run: func(argument console.Line) error {
		if argument == "" {
			listEntries(s)
			return nil
		}
		choice, found := s.Menu.Choose(argument)
		if !found {
			choice.Entry, found = entryTaking(s, argument)
		}
		if !found {
			return unknownChoice(s, argument)
		}
		explain(s, choice.Entry)
		return nil
	}}
}

// entryTaking returns the first entry whose help names an argument, such as "facile".
func entryTaking(s *play.Session, argument console.Line) (play.Entry, bool) {
	for _, entry := range listed(s) {
		for _, a := range entry.Arguments {
			if text.Fold(a.Example.In(text.French)) == argument.Folded() || text.Fold(a.Example.In(text.English)) == argument.Folded() {
				return entry, true
			}
		}
	}
	return play.Entry{}, false
}

func explain(s *play.Session, entry play.Entry) {
	c := s.Console
	c.Say(text.Join(" ", code(c, entry.Code), c.Paint(console.Bold, entry.Title)), entry.Summary)
	if err := s.Offers(entry); err != nil {
		c.Say(text.Warning.With(err))
	}
	if len(entry.Arguments) == 0 {
		c.Say(typeAlone.With(entry.Code))
		return
	}
	c.Say(typeWith.With(entry.Code))
	var rows []play.HelpRow
	for _, argument := range entry.Arguments {
		rows = append(rows, play.HelpRow{Usage: text.Join(" ", text.Literal(entry.Code), argument.Example), Help: argument.Help})
	}
	s.SayHelpRows(rows)
}
