package solvecmd

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

var methods = []solver.Method{solver.Knuth, solver.Parts, solver.Entropy, solver.Expert, solver.Optimal}

type strategyCommand struct {
	*subcmd.Env
	game                                   gameFlags
	methodName, first, treePath, statePath string
	asJSON                                 bool

	// What the flags mean.
	view    pegs.View
	method  solver.Method
	options solver.Options
}

// strategyFigures is the JSON of "game mastermind strategy".
type strategyFigures struct {
	Total   int     `json:"total"`
	Max     int     `json:"max"`
	Mean    float64 `json:"mean"`
	Secrets int     `json:"secrets"`
}

// Strategy returns "game mastermind strategy".
func Strategy(env *subcmd.Env) *cobra.Command {
	s := &strategyCommand{Env: env, game: gameFlags{rules: mastermind.Rules{Pegs: 4, Colors: 6}}}
	cmd := &cobra.Command{
		Use: "strategy", Short: env.Say(strategyShort), Args: subcmd.Arguments(0, 0), RunE: s.run,
		Example: "  game mastermind strategy --pegs 4 --colors 6 --method optimal\n" +
			"  game mastermind strategy --method knuth --first RRVV --tree knuth.json\n" +
			"  game mastermind strategy --pegs 5 --method optimal --state 5x6.state",
	}
	s.game.register(env, cmd)
	flags := cmd.Flags()
	flags.StringVar(&s.methodName, "method", "", env.Say(flagMethod.With(text.Alternatives(methods))))
	flags.StringVar(&s.first, "first", "", env.Say(flagFirst))
	flags.Var(subcmd.Number(&s.options.Threads, 1, solver.MaxThreads), "threads", env.Say(flagThreads))
	flags.StringVar(&s.treePath, "tree", "", env.Say(flagTree))
	flags.StringVar(&s.statePath, "state", "", env.Say(flagState))
	flags.BoolVar(&s.asJSON, "json", false, env.Say(subcmd.FlagJSON))
	return cmd
}

func (s *strategyCommand) run(cmd *cobra.Command, _ []string) error {
	if err := s.readFlags(cmd); err != nil {
		return subcmd.MisuseOf(cmd, text.Cause(err))
	}
	if s.treePath != "" { // before a search that may take hours
		if err := checkTreePath(s.treePath); err != nil {
			return text.CannotWrite.With(s.treePath, text.Cause(err))
		}
	}
	strategy, err := s.build(cmd.Context())
	if err != nil {
		return err
	}
	if err := s.report(strategy); err != nil || s.treePath == "" {
		return err
	}
	if err := saveTree(s.treePath, strategy.JSON(s.view.Alphabet)); err != nil {
		return text.CannotWrite.With(s.treePath, text.Cause(err))
	}
	return nil
}

func (s *strategyCommand) readFlags(cmd *cobra.Command) (err error) {
	if s.view, err = s.game.view(s.Env, cmd); err != nil {
		return err
	}
	i := slices.IndexFunc(methods, func(m solver.Method) bool { return m.String() == text.Fold(s.methodName) })
	switch {
	case s.methodName == "":
		return methodNeeded.With(text.Alternatives(methods))
	case i < 0:
		return text.Labelled.With("--method", text.NotExpected.With(text.Excerpt(s.methodName), text.Alternatives(methods)))
	case s.statePath != "" && methods[i] != solver.Optimal:
		return stateNeedsOptimal
	case s.statePath != "" && samePath(s.statePath, s.treePath):
		return stateIsTree
	case s.first != "":
		if s.options.First, err = s.view.ReadCode(text.Normalize(s.first)); err != nil {
			return text.Labelled.With("--first", err)
		}
	}
	s.method = methods[i]
	return nil
}

// build works the strategy out, with its progress on a terminal's standard error.
// A proof that is stopped still reports its bounds.
func (s *strategyCommand) build(ctx context.Context) (*solver.Strategy, error) {
	status, start := console.New(ctx, nil, s.Stderr, s.Stderr, console.Options{Language: s.Language, Plain: s.Plain}), time.Now()
	s.options.Progress = func(p solver.Progress) {
		status.Progress(strategyProgress.With(fmt.Sprintf("%.1f", 100*p.Done), p.Positions, time.Since(start).Round(time.Second)))
	}
	builder, err := solver.NewBuilder(s.view.Variant, s.method, s.options)
	if err != nil {
		return nil, err
	}
	if s.statePath != "" {
		state := stateFile{s.statePath, builder}
		if err := state.open(); err != nil {
			return nil, err
		}
		defer state.saveRegularly(s.Warn)()
	}
	strategy, bounds, err := builder.Run(ctx)
	if status.EndProgress(); err != nil && bounds.Lower > 0 {
		return nil, cmp.Or(s.reportBounds(bounds), err)
	}
	return strategy, err
}

func (s *strategyCommand) reportBounds(bounds solver.Bounds) error {
	if s.asJSON {
		return json.NewEncoder(s.Stdout).Encode(bounds)
	}
	lines := []text.Message{proofStopped}
	if bounds.Best > 0 {
		lines = append(lines, bestTotal.With(bounds.Best))
	}
	if lines = append(lines, lowerBound.With(bounds.Lower)); s.statePath != "" {
		lines = append(lines, howToResume)
	}
	return s.Print(lines...)
}

func (s *strategyCommand) report(strategy *solver.Strategy) error {
	mean := float64(strategy.Total) / float64(strategy.Secrets)
	if s.asJSON {
		return json.NewEncoder(s.Stdout).Encode(strategyFigures{strategy.Total, strategy.Max, mean, strategy.Secrets})
	}
	first, err := strategy.Guess(nil)
	if err != nil {
		return err
	}
	return s.Print(strategyFound.With(s.method, strategy.Secrets, s.view.Alphabet.Format(first),
		strategy.Total, fmt.Sprintf("%.4f", mean), strategy.Max))
}
