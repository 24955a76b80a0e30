package play

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// help is what "aide" says on a screen, above the lines of its commands.
type help struct {
	lines  []text.Message
	inGame bool
}

// SetHelp sets what "aide" says from now on.
func (s *Session) SetHelp(lines ...text.Message) { s.help = help{lines: lines} }

// SetGameHelp is [Session.SetHelp], with the ways to leave a game at the end.
func (s *Session) SetGameHelp(lines ...text.Message) { s.help = help{lines: lines, inGame: true} }

// withCommon adds the commands of every prompt to a question's own.
func (s *Session) withCommon(own []Command) (all []Command) {
	all = append(slices.Concat(own, s.Policy.Commands),
		Show(func() {
			if s.help.inGame {
				s.sayHelp(all)
			} else {
				s.sayHelp(own)
			}
		}, HelpWord).Described(helpUsage, helpHelp),
		Command{Word: MenuWord, Usage: menuUsage, Help: menuHelp, Run: func(console.Line) error { return ErrMenu }},
		Command{Word: QuitWord, Usage: quitUsage, Help: quitHelp, Run: func(console.Line) error { return ErrQuit }})
	return all
}

func (s *Session) sayHelp(commands []Command) {
	var rows []HelpRow
	for _, command := range s.Policy.allowed(commands) {
		if !command.Usage.IsZero() {
			rows = append(rows, HelpRow{command.Usage, command.Help})
		}
	}
	s.Console.Say(s.help.lines...)
	s.SayHelpRows(rows)
}

// HelpRow is something to type, and what it does.
type HelpRow struct{ Usage, Help text.Message }

// SayHelpRows sets rows in two columns, unless the screen is too narrow for them.
func (s *Session) SayHelpRows(rows []HelpRow) {
	c, width := s.Console, 0
	for _, row := range rows {
		width = max(width, c.Columns(row.Usage))
	}
	for _, row := range rows {
		if c.Width() < WideScreen {
			c.Say(text.Labelled.With(c.Paint(console.Bold, row.Usage), row.Help))
			continue
		}
		for _, line := range c.Wrap(row.Help, c.Width()-width-4) {
			c.Say(text.Join("", c.Pad(row.Usage, width+2), line).Between("  ", ""))
			row.Usage = text.Message{}
		}
	}
}
