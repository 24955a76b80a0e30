package cli

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// globalFlags are the flags that every command takes.
type globalFlags struct {
	config, logging string
	language        string
	developer       bool
	plain           bool
	seed            seed
	assignments     []string
}

func (g *globalFlags) register(flags *pflag.FlagSet, language text.Language) {
	flags.StringVar(&g.config, "config", "", flagConfig.In(language))
	flags.StringVar(&g.logging, "logging", "", flagLogging.In(language))
	flags.BoolVar(&g.developer, "dev", false, flagDev.In(language))
	flags.Var(&g.seed, "seed", flagSeed.In(language))
	flags.StringVar(&g.language, "lang", "", flagLang.In(language))
	flags.BoolVar(&g.plain, "plain", false, flagPlain.In(language))
	flags.StringArrayVar(&g.assignments, "set", nil, flagSet.In(language))
	flags.BoolP("help", "h", false, flagHelp.In(language))
}

// seed is the value of --seed, read in decimal: pflag would take 010 for 8.
type seed struct {
	value uint64
	given bool
}

func (s *seed) Set(typed string) error {
	value, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		signed, err := strconv.ParseInt(typed, 10, 64)
		if err != nil {
			return text.NotExpected.With(text.Excerpt(typed), wholeNumber)
		}
		value = uint64(signed)
	}
	*s = seed{value: value, given: true}
	return nil
}

func (s *seed) String() string { return "" }
func (s *seed) Type() string   { return "N" }

// entryFlag is a flag of an entry, such as --rating in "game TA --rating 1200-1600".
type entryFlag struct {
	name  string
	words *[]string
}

func (f *entryFlag) Set(value string) error {
	*f.words = append(*f.words, "--"+f.name, value)
	return nil
}

func (f *entryFlag) String() string { return "" }
func (f *entryFlag) Type() string   { return "string" }

// random returns the run's random source, which --seed makes repeatable.
func (a *app) random() *rand.Rand {
	if !a.flags.seed.given {
		a.flags.seed = seed{value: rand.Uint64(), given: true}
	}
	return rand.New(rand.NewPCG(a.flags.seed.value, 0))
}

// explainFlagError puts pflag's errors in the player's words.
func explainFlagError(cmd *cobra.Command, err error) error {
	cause := text.Cause(err)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		cause = unknownFlag.With(dashes + unknown.GetSpecifiedName())
	} else if malformed, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		cause = unknownFlag.With(malformed.GetSpecifiedFlag())
	} else if empty, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = flagNeedsValue.With("--" + empty.GetFlag().Name)
	} else if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if invalid.GetFlag().Value.Type() == "bool" {
			cause = text.NotExpected.With(invalid.GetValue(), trueOrFalse)
		}
		cause = text.Labelled.With("--"+invalid.GetFlag().Name, cause)
	}
	return subcmd.MisuseOf(cmd, cause)
}
