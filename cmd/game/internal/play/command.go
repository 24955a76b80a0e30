package play

import (
	"slices"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// Command is a word typed in place of an answer.
type Command struct {
	Names []string // folded; French first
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
func Show(show func(), names ...string) Command {
	return Command{Names: names, Run: func(console.Line) error {
		show()
		return nil
	}}
}

// Described returns the command with its line in "aide".
func (c Command) Described(usage, help text.Message) Command {
	c.Usage, c.Help = usage, help
	return c
}

// The names of the commands that several modes share.
var (
	QuitNames   = []string{"quitter", "quit", "exit", "qu"}
	AdviceNames = []string{"conseil", "hint", "advice"}
	ResignNames = []string{"abandon", "abandonner", "resign", "forfeit", "giveup"}
	UndoNames   = []string{"annuler", "undo"}
	ReviewNames = []string{"analyse", "analyser", "analyze", "analysis", "review"}
	RulesNames  = []string{"regles", "rules"}
	// ClueNames ask for a small step, where AdviceNames ask for the move.
	ClueNames = []string{"indice", "clue"}

	helpNames = []string{"aide", "?", "help"}
	menuNames = []string{"menu"}
	yesNames  = []string{"o", "oui", "y", "yes"}
	noNames   = []string{"n", "non", "no"}
)

func findCommand(commands []Command, line console.Line) (_ Command, argument console.Line, found bool) {
	name, rest := firstWord(line)
	name = text.Fold(name)
	for _, command := range commands {
		if slices.Contains(command.Names, name) && (rest == "" || command.TakesArgument) {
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
