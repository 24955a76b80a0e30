package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// solution is the JSON of "game mastermind solve".
type solution struct {
	Remaining int    `json:"remaining"`
	Guess     string `json:"guess"`
}

func (a *app) solveCommand() *cobra.Command {
	rules := mastermind.Rules{Pegs: 5, Colors: 6}
	var asJSON bool
	cmd := &cobra.Command{
		Use: a.say(text.SolveUse), Short: a.say(text.SolveShort), Args: cobra.ArbitraryArgs,
		Example: "  game mastermind solve RVBOP=2,1 RRJJO=1,1\n  game mastermind solve --pegs 4 --colors 8 --json",
	}
	a.sizeFlags(cmd, &rules)
	cmd.Flags().BoolVar(&asJSON, "json", false, a.say(text.FlagJSON))
	cmd.RunE = func(cmd *cobra.Command, lines []string) (err error) {
		history := make([]mastermind.Turn, len(lines))
		for i, line := range lines {
			if history[i], err = turnArgument(rules, line); err != nil {
				return misuseOf(cmd, text.Cause(err))
			}
		}
		advice, err := solver.Advise(rules, history)
		if err != nil {
			return explainConflict(err, lines)
		}
		if asJSON {
			return json.NewEncoder(a.stdout).Encode(solution{advice.Remaining, advice.Guess.String()})
		}
		return a.print(text.SecretsLeft.With(advice.Remaining), text.BestGuess.With(advice.Guess))
	}
	return cmd
}

// turnArgument reads "RVBOP=2,1".
func turnArgument(rules mastermind.Rules, line string) (mastermind.Turn, error) {
	typedGuess, typedAnswer, found := strings.Cut(text.Normalize(line), "=")
	if !found {
		return mastermind.Turn{}, text.NotExpected.With(text.Excerpt(line), text.SolveLineForm.With(strings.Repeat("RV", rules.Pegs)[:rules.Pegs]))
	}
	guess, badGuess := rules.ParseCode(typedGuess)
	answer, badAnswer := rules.ParseFeedback(typedAnswer)
	if cause := cmp.Or(text.PegsCause(badGuess, rules), text.CountsCause(badAnswer)); cause != nil {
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
		return text.SolveImpossible.With(conflict.Attempts[0], quoted[0])
	}
	return text.SolveConflict.With(text.List(conflict.Attempts), strings.Join(quoted, " "))
}
