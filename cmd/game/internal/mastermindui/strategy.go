package mastermindui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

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
	wipe := s.showProgress()
	strategy, err := solver.Build(cmd.Context(), s.rules, method, s.options)
	if wipe(); err != nil {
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

// showProgress keeps one line of a terminal up to date, until wipe is called.
func (s *strategyRun) showProgress() (wipe func()) {
	if !console.IsTerminal(s.Stderr) {
		return func() {}
	}
	const period = 250 * time.Millisecond
	start, width := time.Now(), 0
	shown := start
	s.options.Progress = func(p solver.Progress) {
		if time.Since(shown) < period {
			return
		}
		shown = time.Now()
		line := s.Say(strategyProgress.With(fmt.Sprintf("%.1f", 100*p.Done), p.Positions, shown.Sub(start).Round(time.Second)))
		width = max(width, utf8.RuneCountInString(line))
		fmt.Fprintf(s.Stderr, "\r%-*s", width, line)
	}
	return func() {
		if width > 0 {
			fmt.Fprintf(s.Stderr, "\r%s\r", strings.Repeat(" ", width+len("^C")))
		}
	}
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

// What the player reads.
var (
	strategyShort = text.Message{FR: "Construire tout l'arbre de décision d'une méthode", EN: "Build the whole decision tree of a method"}
	flagMethod    = text.Message{FR: "`MÉTHODE` : {0}", EN: "`METHOD`: {0}"}
	flagFirst     = text.Message{FR: "imposer ce premier essai (`CODE`)", EN: "start with this guess (`CODE`)"}
	flagThreads   = text.Message{FR: "calculer sur `N` fils d'exécution", EN: "work on `N` threads"}
	flagTree      = text.Message{FR: "écrire l'arbre en JSON dans ce `FICHIER`", EN: "write the tree as JSON to this `FILE`"}
	methodNeeded  = text.Message{FR: "il manque --method : {0}.", EN: "--method is missing: {0}."}
	strategyFound = text.Message{
		FR: "Méthode {0}, {1} secrets, premier essai {2}\nTotal : {3} essais, {4} en moyenne, {5} au plus",
		EN: "Method {0}, {1} secrets, first guess {2}\nTotal: {3} guesses, {4} on average, {5} at most",
	}
	strategyProgress = text.Message{FR: "{0} %, {1} positions, {2}", EN: "{0}%, {1} positions, {2}"}
)
