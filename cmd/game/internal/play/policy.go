package play

import (
	"slices"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// Policy is what a run lets the player do. The zero Policy is ordinary play.
type Policy struct {
	// Forbids returns why a command may not be used, or the zero Message. The help
	// leaves out a forbidden command.
	Forbids func(WordID) text.Message
	// Commands are added to every prompt.
	Commands []Command
	// Password quits at any prompt where it is neither an answer nor a command. On a
	// terminal, Ctrl-C, Ctrl-D and Ctrl-Z then do nothing.
	Password string
	// Deadline, unless it is zero, ends every prompt with [console.ErrTimeUp].
	Deadline time.Time
	// Clock, if set, ticks before the prompt on a terminal.
	Clock func() text.Message
	// Save, if set, is handed the game after each event, in place of the store.
	Save func(store.Save)
	// NoEnding makes [ActiveGame.Play] return as soon as the game is over: with no
	// closing screen, no score and no offer to play again.
	NoEnding bool
}

// Enforce puts a policy in force, until the function that it returns is called.
func (s *Session) Enforce(policy Policy) (lift func()) {
	previous, releaseKeys := s.Policy, func() {}
	if s.Policy = policy; policy.Password != "" && previous.Password == "" {
		releaseKeys = s.Console.TrapKeys()
	}
	return func() {
		s.Policy = previous
		releaseKeys()
	}
}

func (p Policy) forbids(word Word) text.Message {
	if p.Forbids == nil {
		return text.Message{}
	}
	return p.Forbids(word.ID)
}

// Allows reports whether a command may be used.
func (p Policy) Allows(word Word) bool { return p.forbids(word).IsZero() }

func (p Policy) allowed(commands []Command) []Command {
	return slices.DeleteFunc(slices.Clone(commands), func(c Command) bool { return !p.Allows(c.Word) })
}

// IsPassword ignores case, accents and spacing, as every prompt does.
func (p Policy) IsPassword(line console.Line) bool {
	return p.Password != "" && slices.Equal(strings.Fields(line.Folded()), strings.Fields(text.Fold(p.Password)))
}

// read reads a line, unless the policy ends the prompt first.
func (s *Session) read(prompt console.Prompt) (console.Line, error) {
	policy := s.Policy
	if !policy.Deadline.IsZero() {
		prompt.Deadline = policy.Deadline
	}
	if policy.Clock != nil {
		prompt.Live = func() text.Message { return text.Join(" ", policy.Clock(), prompt.Text) }
	}
	line, err := s.Console.Read(prompt)
	if !policy.Deadline.IsZero() && !s.Now().Before(policy.Deadline) { // a pipe has no deadline of its own
		return "", console.ErrTimeUp
	}
	return line, err
}
