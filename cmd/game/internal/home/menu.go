package home

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// drawMenu shows the numbered entries, then a line for each group of the others.
func drawMenu(s *play.Session) {
	var numbered, groups []text.Message
	items := map[string][]text.Message{}
	listed := slices.DeleteFunc(slices.Clone(s.Menu), func(entry play.Entry) bool {
		return entry.Label.IsZero() || s.Offers(entry) != nil
	})
	for _, entry := range listed {
		code, group := s.Console.Paint(console.Accent, text.Literal(entry.Code)), entry.Group.EN
		if entry.Group.IsZero() {
			numbered = append(numbered, text.Join(". ", code, entry.Label))
			continue
		}
		if items[group] == nil {
			groups = append(groups, entry.Group)
		}
		items[group] = append(items[group], text.Join(" ", code, entry.Label))
	}
	s.Console.Clear()
	s.Banner(s.Name, 8)
	s.Console.Say(numbered...)
	s.Rule()
	for _, group := range groups {
		drawGroup(s, group, items[group.EN])
	}
	for _, line := range flow(s, text.Message{}, "", reminders(s, listed)) {
		s.Console.Say(s.Console.Paint(console.Faint, line))
	}
	s.Rule()
}

// drawGroup puts a group beside its title, or on a narrow screen below it.
func drawGroup(s *play.Session, title text.Message, items []text.Message) {
	const indent = "               "
	switch c := s.Console; {
	case c.Plain:
		c.Say(text.Labelled.With(title, text.Join(s.Separator(), items...)))
	case c.Width() >= play.WideScreen:
		c.Say(flow(s, c.Pad(title, len(indent)), indent, items)...)
	default:
		c.Say(title)
		c.Say(flow(s, text.Literal("  "), "  ", items)...)
	}
}

// flow sets items in as few lines as the screen allows, without splitting any.
// The first line opens with start, and the others with indent.
func flow(s *play.Session, start text.Message, indent string, items []text.Message) (lines []text.Message) {
	for i, item := range items {
		if i == 0 {
			lines = append(lines, text.Join("", start, item))
		} else if longer := text.Join(s.Separator(), lines[len(lines)-1], item); s.Console.Columns(longer) <= s.Console.Width() {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, item.Between(indent, ""))
		}
	}
	return lines
}

// reminders says who is playing, and what waits for them.
func reminders(s *play.Session, entries []play.Entry) (items []text.Message) {
	var days []string
	for _, entry := range entries {
		if entry.OnceADay != nil {
			days = append(days, entry.OnceADay(s.Now()))
		}
	}
	glance := s.Store.Glance(s.Player(), days...)
	if s.Config.Player != "" {
		items = append(items, text.Literal(s.Config.Player))
	}
	if glance.Waiting > 0 {
		items = append(items, gamesWaiting.With(glance.Waiting, resumeCode))
	}
	for _, entry := range entries {
		if entry.OnceADay != nil && slices.Contains(glance.Unplayed, entry.OnceADay(s.Now())) {
			items = append(items, notPlayedYet.With(entry.Title, entry.Code))
		}
	}
	return items
}
