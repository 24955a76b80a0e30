package play

import (
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// Command is a word typed in place of an answer. Each mode has one table of them,
// which also writes its help.
type Command struct {
	Word Word
	// Run is handed what follows the word, and returns like a question's Read.
	Run func(argument console.Line) error
	// TakesArgument lets something follow the word.
	TakesArgument bool
	// Answers ends the question; after any other command the prompt comes again.
	Answers bool
	// Example, if any, replaces the question's when the command is refused.
	Example text.Message
	// Usage and Help, if any, are the command's line in "aide".
	Usage, Help text.Message
}

// Show returns a command that only prints.
func Show(show func(), word Word) Command {
	return Command{Word: word, Run: func(console.Line) error {
		show()
		return nil
	}}
}

// Described returns the command with its line in "aide".
func (c Command) Described(usage, help text.Message) Command {
	c.Usage, c.Help = usage, help
	return c
}

func findCommand(commands []Command, line console.Line) (_ Command, argument console.Line, found bool) {
	name, rest := firstWord(line)
	name = text.Fold(name)
	for _, command := range commands {
		if command.Word.Matches(name) && (rest == "" || command.TakesArgument) {
			return command, rest, true
		}
	}
	return Command{}, "", false
}

func firstWord(line console.Line) (word string, rest console.Line) {
	word = strings.TrimSpace(line.Raw())
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		return word[:end], console.Line(strings.TrimSpace(word[end:]))
	}
	return word, ""
}
