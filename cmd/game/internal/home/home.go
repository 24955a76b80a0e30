// Package home holds the menu and the screens that serve every mode: the saves,
// the scores and the options. It is handed the entries, and names no game.
package home

import (
	"errors"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// Run shows the home menu until the player quits or the input ends. It starts
// with the given choice, if there is one.
func Run(s *play.Session, first *play.Choice) error {
	var err error
	if first != nil {
		err = s.Enter(*first)
	}
	for err == nil || errors.Is(err, play.ErrMenu) {
		err = choose(s)
	}
	switch {
	case errors.Is(err, play.ErrQuit):
		s.Console.Say(goodbye)
	case !errors.Is(err, console.ErrEndOfInput):
		return err
	}
	return nil
}

func choose(s *play.Session) error {
	drawMenu(s)
	s.SetHelp(homeHelp)
	var choice play.Choice
	err := s.Ask(play.Question{Prompt: homePrompt, Example: text.Literal("1"), Digits: true,
		Read: func(line console.Line) error {
			var found bool
			if choice, found = s.Menu.Choose(line); found {
				return s.Check(choice)
			}
			unknown := play.UnknownChoice.With(text.Excerpt(line.Raw()))
			if nearest, edits := text.Nearest(line.Raw(), s.Menu.Names()); edits <= len(nearest)/3 {
				return text.DidYouMean.With(unknown, nearest)
			}
			return unknown
		}})
	if err != nil {
		return err
	}
	return s.Enter(choice)
}

// drawMenu shows the numbered entries, then a line for each group of the others.
func drawMenu(s *play.Session) {
	var numbered, groups []text.Message
	items := map[string][]text.Message{}
	for _, entry := range s.Menu {
		code, group := s.Console.Paint(console.Accent, text.Literal(entry.Code)), entry.Group.EN
		switch {
		case entry.Label.IsZero() || s.Offers(entry) != nil:
		case entry.Group.IsZero():
			numbered = append(numbered, text.Join(". ", code, entry.Label))
		default:
			if items[group] == nil {
				groups = append(groups, entry.Group)
			}
			items[group] = append(items[group], text.Join(" ", code, entry.Label))
		}
	}
	s.Console.Clear()
	s.Banner(s.Name, 8)
	s.Console.Say(numbered...)
	s.Rule()
	for _, group := range groups {
		drawGroup(s, group, items[group.EN])
	}
	s.Rule()
}

// drawGroup puts a group on one line, or on a narrow screen below its title.
func drawGroup(s *play.Session, title text.Message, items []text.Message) {
	const titleWidth = 15
	switch c := s.Console; {
	case c.Plain:
		c.Say(text.Labelled.With(title, text.Join(", ", items...)))
	case c.Width() >= play.WideScreen:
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

// What the player reads.
var (
	goodbye    = text.Message{FR: "À bientôt !", EN: "See you soon!"}
	homePrompt = text.Message{FR: "Votre choix : ", EN: "Your choice: "}
	homeHelp   = text.Message{
		FR: "Tapez un chiffre ou un code de deux lettres, puis Entrée : 1 lance une partie, 2 explique les jeux.",
		EN: "Type a digit or a two-letter code, then Enter: 1 starts a game, 2 explains the games.",
	}
)
