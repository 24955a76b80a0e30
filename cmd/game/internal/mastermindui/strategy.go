package mastermindui

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

var methods = []solver.Method{solver.Knuth, solver.Parts, solver.Entropy, solver.Expert, solver.Optimal}

// strategyRun is a run of "game mastermind strategy".
type strategyRun struct {
	*subcmd.Env
	rules               mastermind.Rules
	options             solver.Options
	method, first, tree string
	asJSON              bool
}

// strategyFigures is its JSON.
type strategyFigures struct {
	Total   int     `json:"total"`
	Max     int     `json:"max"`
	Mean    float64 `json:"mean"`
	Secrets int     `json:"secrets"`
}

func strategyCommand(env *subcmd.Env) *cobra.Command {
	s := &strategyRun{Env: env, rules: mastermind.Rules{Pegs: 4, Colors: 6}}
	cmd := &cobra.Command{
		Use: "strategy", Short: env.Say(strategyShort), Args: subcmd.Arguments(0, 0), RunE: s.run,
		Example: "  game mastermind strategy --pegs 4 --colors 6 --method optimal\n  game mastermind strategy --method knuth --first RRVV --tree knuth.json",
	}
	sizeFlags(env, cmd, &s.rules)
	flags := cmd.Flags()
	flags.StringVar(&s.method, "method", "", env.Say(flagMethod.With(text.Alternatives(methods))))
	flags.StringVar(&s.first, "first", "", env.Say(flagFirst))
	flags.Var(subcmd.Number(&s.options.Threads, 1, solver.MaxThreads), "threads", env.Say(flagThreads))
	flags.StringVar(&s.tree, "tree", "", env.Say(flagTree))
	flags.BoolVar(&s.asJSON, "json", false, env.Say(subcmd.FlagJSON))
	return cmd
}

func (s *strategyRun) run(cmd *cobra.Command, _ []string) error {
	method, err := s.readFlags()
	if err != nil {
		return subcmd.MisuseOf(cmd, text.Cause(err))
	}
	if s.tree != "" { // before a search that may take hours
		if err := checkTreePlace(s.tree); err != nil {
			return text.CannotWrite.With(s.tree, text.Cause(err))
		}
	}
	strategy, err := s.build(cmd.Context(), method)
	if err != nil {
		return err
	}
	if err := s.report(method, strategy); err != nil || s.tree == "" {
		return err
	}
	if err := saveTree(s.tree, strategy); err != nil {
		return text.CannotWrite.With(s.tree, text.Cause(err))
	}
	return nil
}

func (s *strategyRun) readFlags() (_ solver.Method, err error) {
	i := slices.IndexFunc(methods, func(m solver.Method) bool { return m.String() == text.Fold(s.method) })
	switch {
	case s.method == "":
		return 0, methodNeeded.With(text.Alternatives(methods))
	case i < 0:
		return 0, text.Labelled.With("--method", text.NotExpected.With(text.Excerpt(s.method), text.Alternatives(methods)))
	case s.first != "":
		if s.options.First, err = s.rules.ParseCode(text.Normalize(s.first)); err != nil {
			return 0, text.Labelled.With("--first", pegsCause(err, s.rules))
		}
	}
	return methods[i], nil
}

// build works the strategy out, with its progress on a terminal's standard error.
// A proof that is stopped still says how far it came.
func (s *strategyRun) build(ctx context.Context, method solver.Method) (*solver.Strategy, error) {
	status, start := console.New(ctx, nil, s.Stderr, s.Stderr, console.Options{Language: s.Language, Plain: s.Plain}), time.Now()
	s.options.Progress = func(p solver.Progress) {
		status.Progress(strategyProgress.With(fmt.Sprintf("%.1f", 100*p.Done), p.Positions, time.Since(start).Round(time.Second)))
	}
	if method != solver.Optimal {
		defer status.EndProgress()
		return solver.Build(ctx, s.rules, method, s.options)
	}
	strategy, bounds, err := solver.Prove(ctx, s.rules, s.options)
	if status.EndProgress(); err != nil && bounds.Lower > 0 {
		return nil, cmp.Or(s.reportBounds(bounds), err)
	}
	return strategy, err
}

func (s *strategyRun) reportBounds(bounds solver.Bounds) error {
	switch {
	case s.asJSON:
		return json.NewEncoder(s.Stdout).Encode(bounds)
	case bounds.Best == 0:
		return s.Print(proofStopped, lowerBound.With(bounds.Lower))
	}
	return s.Print(proofStopped, bestTotal.With(bounds.Best), lowerBound.With(bounds.Lower))
}

func (s *strategyRun) report(method solver.Method, strategy *solver.Strategy) error {
	mean := float64(strategy.Total) / float64(strategy.Secrets)
	if s.asJSON {
		return json.NewEncoder(s.Stdout).Encode(strategyFigures{strategy.Total, strategy.Max, mean, strategy.Secrets})
	}
	first, err := strategy.Guess(nil)
	if err != nil {
		return err
	}
	return s.Print(strategyFound.With(method, strategy.Secrets, first, strategy.Total, fmt.Sprintf("%.4f", mean), strategy.Max))
}
