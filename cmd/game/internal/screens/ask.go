package screens

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// question is a prompt and the lines that answer it.
type question struct {
	prompt text.Message
	// example is a valid line, shown with every refusal.
	example text.Message
	// read takes a line. It returns nil to accept it, a [text.Message] to refuse
	// it, and any other error to leave the screen.
	read func(console.Line) error
	// words are tried on a line that read refuses: a valid move wins over a word.
	words []word
	// digits says that the answer may be made of digits.
	digits bool
	// freeText puts the words first, for a read that would accept them.
	freeText bool
}

// word is a command typed in place of an answer.
type word struct {
	names []string // folded; French first
	// run is handed what follows the word, and returns like a question's read.
	run func(argument console.Line) error
	// takesArgument lets something follow the word.
	takesArgument bool
	// answers ends the question; after any other word the prompt comes again.
	answers bool
	// example, if any, replaces the question's when the word is refused.
	example text.Message
}

// showWord is a word that only prints.
func showWord(show func(), names ...string) word {
	return word{names: names, run: func(console.Line) error {
		show()
		return nil
	}}
}

// The words that several modes share.
var (
	helpNames   = []string{"aide", "?", "help"}
	menuNames   = []string{"menu"}
	quitNames   = []string{"quitter", "quit", "exit", "qu"}
	adviceNames = []string{"conseil", "hint", "advice"}
	resignNames = []string{"abandon", "abandonner", "resign", "forfeit", "giveup"}
	undoNames   = []string{"annuler", "undo"}
	reviewNames = []string{"analyse", "analyser", "analyze", "analysis", "review"}
	yesNames    = []string{"o", "oui", "y", "yes"}
	noNames     = []string{"n", "non", "no"}
)

// ask repeats a question until it is answered, or the player leaves.
func (s *Session) ask(q question) error {
	q.words = slices.Concat(q.words, s.commonWords())
	for {
		line, err := s.Console.Ask(q.prompt)
		answered := false
		if err == nil {
			answered, err = q.take(line)
		}
		if refusal, refused := errors.AsType[text.Message](err); refused {
			s.refuse(refusal, q.exampleFor(line))
		} else if answered || err != nil {
			return err
		}
	}
}

func (s *Session) refuse(cause, example text.Message) {
	s.Log.Warn("line refused", zap.String("cause", cause.Pattern()))
	if !example.IsZero() {
		cause = text.WithExample.With(cause, example)
	}
	s.Console.Say(s.Console.Paint(console.Bad, text.Error.With(cause)))
}

func (s *Session) commonWords() []word {
	return []word{
		showWord(func() { s.Console.Say(s.help...) }, helpNames...),
		{names: menuNames, run: func(console.Line) error { return errMenu }},
		{names: quitNames, run: func(console.Line) error { return errQuit }},
	}
}

func (q question) take(line console.Line) (answered bool, err error) {
	w, argument, isWord := findWord(q.words, line)
	if !isWord || !q.freeText {
		err = q.read(line)
		if _, refused := errors.AsType[text.Message](err); !refused {
			return true, err
		}
	}
	if isWord {
		return w.answers, w.run(argument)
	}
	return false, q.betterCause(line, err)
}

func (q question) exampleFor(line console.Line) text.Message {
	if w, _, _ := findWord(q.words, line); !w.example.IsZero() {
		return w.example
	}
	return q.example
}

func findWord(words []word, line console.Line) (_ word, argument console.Line, found bool) {
	fields := strings.Fields(line.Raw())
	if len(fields) == 0 {
		return word{}, "", false
	}
	name, rest := text.Fold(fields[0]), strings.TrimSpace(line.Raw()[len(fields[0]):])
	for _, w := range words {
		if slices.Contains(w.names, name) && (rest == "" || w.takesArgument) {
			return w, console.Line(rest), true
		}
	}
	return word{}, "", false
}

// betterCause recognises the slips that are the same at every prompt.
func (q question) betterCause(line console.Line, cause error) error {
	folded := line.Folded()
	switch {
	case folded == "":
		return text.EmptyLine
	case q.digits && isUnshifted(line.Text()):
		return text.UseShift
	case slices.Contains(slices.Concat(adviceNames, resignNames, undoNames, reviewNames), folded):
		return text.WordNotNow.With(line)
	case strings.ContainsFunc(folded, unicode.IsDigit): // "fe4" is a move, not a slip for "fen"
		return cause
	}
	var names []string
	for _, w := range q.words {
		names = append(names, w.names...)
	}
	if nearest, edits := text.Nearest(folded, names); edits > 0 && edits <= len(nearest)/3 {
		return text.DidYouMean.With(text.NotUnderstood.With(line), nearest)
	}
	return cause
}

// isUnshifted reports whether a line was typed on a French keyboard's digit row
// without Shift. A minus among real digits is only a minus.
func isUnshifted(line string) bool {
	const row, digits = `&é"'(-è_çà§!`, "0123456789" // § and ! are 6 and 8 on a Mac
	typed := strings.ToLower(line)
	if strings.Trim(typed, row+digits+" ,;") != "" {
		return false
	}
	return strings.ContainsAny(typed, `&é(è_çà`) || strings.ContainsAny(typed, row) && !strings.ContainsAny(typed, digits)
}

// parseNumber reads a whole number in a range, or refuses with that range.
func parseNumber(line console.Line, low, high int) (int, error) {
	n, err := strconv.Atoi(line.Text())
	if err != nil || n < low || n > high {
		return 0, text.NotExpected.With(text.Excerpt(line.Raw()), text.NumberRange.With(low, high))
	}
	return n, nil
}

// askNumber asks for a number in a range; an empty line gives the default.
func (s *Session) askNumber(prompt text.Message, low, high, byDefault int, words ...word) (int, error) {
	n := byDefault
	err := s.ask(question{prompt: prompt, example: text.Literal(byDefault), digits: true, words: words,
		read: func(line console.Line) (err error) {
			if n = byDefault; line != "" {
				n, err = parseNumber(line, low, high)
			}
			return err
		}})
	return n, err
}

// confirm asks a question that takes a yes or a no.
func (s *Session) confirm(prompt text.Message) (yes bool, err error) {
	err = s.ask(question{prompt: prompt, example: text.Yes, read: func(line console.Line) (err error) {
		yes, err = parseYesNo(line, yesNames, noNames)
		return err
	}})
	return yes && err == nil, err
}

func parseYesNo(line console.Line, yes, no []string) (bool, error) {
	if answer := line.Folded(); slices.Contains(yes, answer) || slices.Contains(no, answer) {
		return slices.Contains(yes, answer), nil
	}
	return false, text.NotExpected.With(text.Excerpt(line.Raw()), text.YesOrNo)
}
