// Package solvecmd holds the commands "game mastermind solve" and "game
// mastermind strategy".
package solvecmd

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// gameFlags are the flags that choose the rules and the symbols.
type gameFlags struct {
	rules   mastermind.Rules
	symbols string
	bulls   bool
}

func (f *gameFlags) register(env *subcmd.Env, cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(subcmd.Number(&f.rules.Pegs, mastermind.MinPegs, mastermind.MaxPegs), "pegs", env.Say(flagPegs))
	flags.Var(subcmd.Number(&f.rules.Colors, mastermind.MinColors, mastermind.MaxSymbols), "colors", env.Say(flagColors))
	flags.BoolVar(&f.rules.NoRepeats, "no-repeats", false, env.Say(flagNoRepeats))
	flags.StringVar(&f.symbols, "symbols", "", env.Say(flagSymbols))
	flags.BoolVar(&f.bulls, "bulls", false, env.Say(flagBulls))
}

// view returns the game that the flags describe. Scripts read what the commands
// write, so its codes are the same on a terminal and in any language.
func (f *gameFlags) view(env *subcmd.Env, cmd *cobra.Command) (pegs.View, error) {
	variant, symbols := mastermind.Variant{Rules: f.rules}, cmp.Or(f.symbols, "colours")
	if f.bulls {
		variant.NoRepeats, variant.DistinctGuesses, symbols = true, true, cmp.Or(f.symbols, "digits")
		if !cmd.Flags().Changed("pegs") {
			variant.Pegs = mastermind.BullsAndCows().Pegs
		}
	}
	alphabet, err := f.alphabet(symbols, cmd.Flags().Changed("colors"))
	if err != nil {
		return pegs.View{}, text.Labelled.With("--symbols", err)
	}
	if variant.Colors = alphabet.Len(); variant.Validate() != nil { // each number is in its range
		if f.bulls {
			return pegs.View{}, tooFewColors.With("--bulls", variant.Pegs)
		}
		return pegs.View{}, tooFewColors.With("--no-repeats", variant.Pegs)
	}
	pipe := console.New(cmd.Context(), nil, io.Discard, io.Discard, console.Options{Language: env.Language})
	return pegs.View{Console: pipe, Variant: variant, Alphabet: alphabet}, nil
}

func (f *gameFlags) alphabet(symbols string, colorsGiven bool) (mastermind.Alphabet, error) {
	alphabet, err := mastermind.ParseAlphabet(text.Normalize(symbols), f.rules.Colors)
	if word, ok := errors.AsType[*mastermind.WordError](err); ok && word.Duplicate {
		return alphabet, wordTwice.With(word.Word)
	}
	switch {
	case err != nil:
		return alphabet, text.NotExpected.With(text.Excerpt(symbols),
			symbolsForm.With(mastermind.MinColors, mastermind.MaxSymbols, mastermind.MaxWordLength))
	case colorsGiven && alphabet.Len() != f.rules.Colors:
		return alphabet, wordsAgainstColors.With(alphabet.Len(), f.rules.Colors)
	case !colorsGiven && (f.bulls || alphabet.Kind() == mastermind.DigitSymbols):
		return mastermind.ParseAlphabet(alphabet.String(), mastermind.MaxSymbols)
	}
	return alphabet, nil
}
