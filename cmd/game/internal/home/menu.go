package home

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// listed returns the entries that are on offer.
func listed(s *play.Session) []play.Entry {
	return slices.DeleteFunc(slices.Clone(s.Menu), func(entry play.Entry) bool {
		return entry.Label.IsZero() || s.Offers(entry) != nil
	})
}

func code(c *console.Console, mode store.Mode) text.Message {
	return c.Paint(console.Accent, text.Literal(mode))
}

// drawMenu shows the numbered entries, then the few others that a newcomer needs.
func drawMenu(s *play.Session) {
	c, entries := s.Console, listed(s)
	c.Clear()
	s.Banner(s.Name, 8)
	for _, entry := range entries {
		if entry.Group.IsZero() {
			c.Say(text.Join(". ", code(c, entry.Code), entry.Label))
		}
	}
	s.Rule()
	for _, row := range s.Featured {
		var items []text.Message
		for _, item := range row.Items {
			items = append(items, text.Join(" ", code(c, item.Code), item.Label))
		}
		drawRow(s, row.Title, items)
	}
	for _, line := range flow(s, text.Message{}, "", reminders(s, entries)) {
		c.Say(c.Paint(console.Faint, line))
	}
	s.Rule()
}

// drawRow puts items beside their title, or on a narrow screen below it.
func drawRow(s *play.Session, title text.Message, items []text.Message) {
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
	overview := s.Store.Overview(s.Player(), days...)
	if s.Config.Player != "" {
		items = append(items, text.Literal(s.Config.Player))
	}
	if overview.Waiting > 0 {
		items = append(items, gamesWaiting.With(overview.Waiting, resumeCode))
	}
	for _, entry := range entries {
		if overview.Played && entry.OnceADay != nil && slices.Contains(overview.Unplayed, entry.OnceADay(s.Now())) {
			items = append(items, notPlayedYet.With(entry.Title, entry.Code))
		}
	}
	return items
}
