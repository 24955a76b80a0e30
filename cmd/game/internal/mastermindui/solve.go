package mastermindui

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// solution is the JSON of "game mastermind solve".
type solution struct {
	Remaining int               `json:"remaining"`
	Guess     mastermind.Code   `json:"guess"`
	Secrets   []mastermind.Code `json:"secrets,omitempty"` // with --list
}

func solveCommand(env *subcmd.Env) *cobra.Command {
	rules := mastermind.Rules{Pegs: 5, Colors: 6}
	var asJSON, list bool
	cmd := &cobra.Command{
		Use: env.Say(solveUse), Short: env.Say(solveShort), Args: cobra.ArbitraryArgs,
		Example: "  game mastermind solve RVBOP=2,1 RRJJO=1,1\n  game mastermind solve --pegs 4 --colors 8 --json",
	}
	sizeFlags(env, cmd, &rules)
	cmd.Flags().BoolVar(&asJSON, "json", false, env.Say(subcmd.FlagJSON))
	cmd.Flags().BoolVar(&list, "list", false, env.Say(flagList))
	cmd.RunE = func(cmd *cobra.Command, lines []string) (err error) {
		history := make([]mastermind.Turn, len(lines))
		for i, line := range lines {
			if history[i], err = turnArgument(rules, line); err != nil {
				return subcmd.MisuseOf(cmd, text.Cause(err))
			}
		}
		advice, err := solver.Advise(rules, history)
		found := solution{Remaining: advice.Remaining, Guess: advice.Guess}
		if err == nil && list {
			found.Secrets, err = solver.Remaining(rules, history)
		}
		switch {
		case err != nil:
			return explainConflict(err, lines)
		case asJSON:
			return json.NewEncoder(env.Stdout).Encode(found)
		}
		return found.print(env)
	}
	return cmd
}

func (s solution) print(env *subcmd.Env) error {
	out := bufio.NewWriter(env.Stdout)
	fmt.Fprintln(out, env.Say(text.Join("\n", secretsLeft.With(s.Remaining), bestGuess.With(s.Guess))))
	for _, secret := range s.Secrets {
		fmt.Fprintln(out, secret)
	}
	return out.Flush()
}

// turnArgument reads "RVBOP=2,1".
func turnArgument(rules mastermind.Rules, line string) (mastermind.Turn, error) {
	typedGuess, typedAnswer, found := strings.Cut(text.Normalize(line), "=")
	if !found {
		return mastermind.Turn{}, text.NotExpected.With(text.Excerpt(line), solveLineForm.With(strings.Repeat("RV", rules.Pegs)[:rules.Pegs]))
	}
	guess, badGuess := rules.ParseCode(typedGuess)
	answer, badAnswer := rules.ParseFeedback(typedAnswer)
	if cause := cmp.Or(pegsCause(badGuess, rules), countsCause(badAnswer)); cause != nil {
		return mastermind.Turn{}, text.Labelled.With(text.Excerpt(line), cause)
	}
	return mastermind.Turn{Guess: guess, Answer: answer}, nil
}

func explainConflict(err error, lines []string) error {
	conflict, contradicts := errors.AsType[*guessing.ContradictionError](err)
	if !contradicts {
		return err
	}
	var quoted []string
	for _, n := range conflict.Attempts {
		quoted = append(quoted, lines[n-1])
	}
	if len(quoted) == 1 {
		return solveImpossible.With(conflict.Attempts[0], quoted[0])
	}
	return solveConflict.With(text.List(conflict.Attempts), strings.Join(quoted, " "))
}
