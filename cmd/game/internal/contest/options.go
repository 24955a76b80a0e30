package contest

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// Option is a word after an entry's code that changes the rules of one game.
type Option struct {
	// Spellings are folded, and may be several words. The French one comes first.
	Spellings []string
	play.Argument
	Apply func(*config.Settings)
}

// Options are those of one entry. They are applied in this order, after the difficulty.
type Options []Option

// Arguments returns the options' lines of help.
func (o Options) Arguments() (arguments []play.Argument) {
	for _, option := range o {
		arguments = append(arguments, option.Argument)
	}
	return arguments
}

// Apply returns the settings after an argument that holds options and nothing else.
func (o Options) Apply(settings config.Settings, argument console.Line) (config.Settings, error) {
	chosen, others := o.take(argument)
	if len(others) > 0 {
		return settings, text.NotExpected.With(text.Excerpt(others[0]), text.Alternatives(o.examples()))
	}
	return chosen.apply(settings)
}

// take returns the options that an argument names, and its other words.
func (o Options) take(argument console.Line) (chosen Options, others []string) {
	others = strings.Fields(argument.Text())
	for _, option := range o {
		for _, spelling := range option.Spellings {
			length := len(strings.Fields(spelling))
			for i := len(others) - length; i >= 0; i = min(i-1, len(others)-length) {
				if text.Fold(strings.Join(others[i:i+length], " ")) == spelling {
					chosen, others = append(chosen, option), slices.Delete(others, i, i+length)
				}
			}
		}
	}
	return chosen, others
}

// apply refuses options that the other settings make unplayable.
func (o Options) apply(settings config.Settings) (config.Settings, error) {
	for _, option := range o {
		option.Apply(&settings)
	}
	return settings, checkSettings(settings)
}

// checkSettings returns the error that a save with these settings would meet.
func checkSettings(settings config.Settings) error {
	_, err := config.FromValues(settings.Values())
	return err
}

func (o Options) examples() (examples []text.Message) {
	for _, option := range o {
		examples = append(examples, option.Example)
	}
	return examples
}

// refuse is the error of a word that is neither a difficulty nor an option.
func (o Options) refuse(word string) error {
	if len(o) == 0 {
		return text.NotExpected.With(text.Excerpt(word), difficultyChoices)
	}
	return text.NotExpected.With(text.Excerpt(word), difficultyOrOption.With(difficultyChoices, text.Alternatives(o.examples())))
}

// argumentFor returns an argument that gives some settings again, so that a
// resumed game is replayed under its own rules.
func (o Options) argumentFor(settings config.Settings, difficulties ...guessing.Difficulty) console.Line {
	var words []string
	for _, difficulty := range difficulties {
		words = append(words, difficultyNames[difficulty].FR)
	}
	for _, option := range o {
		applied := settings
		if option.Apply(&applied); applied == settings {
			words = append(words, option.Spellings[0])
		}
	}
	return console.Line(strings.Join(words, " "))
}
