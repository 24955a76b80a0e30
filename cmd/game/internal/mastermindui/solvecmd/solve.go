package solvecmd

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

type solveCommand struct {
	*subcmd.Env
	game         gameFlags
	asJSON, list bool
}

// solution is the JSON of "game mastermind solve".
type solution struct {
	Remaining int      `json:"remaining"`
	Guess     string   `json:"guess"`
	Secrets   []string `json:"secrets,omitempty"` // with --list
}

// Solve returns "game mastermind solve".
func Solve(env *subcmd.Env) *cobra.Command {
	s := &solveCommand{Env: env, game: gameFlags{rules: mastermind.Rules{Pegs: 5, Colors: 6}}}
	cmd := &cobra.Command{
		Use: env.Say(solveUse), Short: env.Say(solveShort), Args: cobra.ArbitraryArgs, RunE: s.run,
		Example: "  game mastermind solve RVBOP=2,1 RRJJO=1,1\n" +
			"  game mastermind solve --pegs 4 --colors 8 --json\n" +
			"  game mastermind solve --bulls 0123=1,1",
	}
	s.game.register(env, cmd)
	cmd.Flags().BoolVar(&s.asJSON, "json", false, env.Say(subcmd.FlagJSON))
	cmd.Flags().BoolVar(&s.list, "list", false, env.Say(flagList))
	return cmd
}

func (s *solveCommand) run(cmd *cobra.Command, lines []string) error {
	view, err := s.game.view(s.Env, cmd)
	history := make([]mastermind.Turn, len(lines))
	for i := 0; i < len(lines) && err == nil; i++ {
		history[i], err = parseTurn(view, lines[i])
	}
	if err != nil {
		return subcmd.MisuseOf(cmd, text.Cause(err))
	}
	advice, err := solver.AdviseVariant(view.Variant, history)
	var secrets []mastermind.Code
	if err == nil && s.list {
		secrets, err = solver.Remaining(view.Rules, history)
	}
	if err != nil {
		return explainContradiction(err, lines)
	}
	found := solution{advice.Remaining, view.Alphabet.Format(advice.Guess), make([]string, len(secrets))}
	for i, secret := range secrets {
		found.Secrets[i] = view.Alphabet.Format(secret)
	}
	return s.print(found)
}

func (s *solveCommand) print(found solution) error {
	if s.asJSON {
		return json.NewEncoder(s.Stdout).Encode(found)
	}
	out := bufio.NewWriter(s.Stdout)
	fmt.Fprintln(out, s.Say(text.Join("\n", secretsLeft.With(found.Remaining), bestGuess.With(found.Guess))))
	for _, secret := range found.Secrets {
		fmt.Fprintln(out, secret)
	}
	return out.Flush()
}

// parseTurn reads "RVBOP=2,1". It cuts at the last "=", as a symbol may hold one.
func parseTurn(view pegs.View, line string) (mastermind.Turn, error) {
	typed := text.Normalize(line)
	at := strings.LastIndex(typed, "=")
	if at < 0 {
		return mastermind.Turn{}, text.NotExpected.With(text.Excerpt(line), turnForm.With(exampleGuess(view)))
	}
	guess, guessErr := view.ReadCode(typed[:at])
	answer, answerErr := view.ReadFeedback(typed[at+1:])
	if err := cmp.Or(guessErr, answerErr); err != nil {
		return mastermind.Turn{}, text.Labelled.With(text.Excerpt(line), err)
	}
	return mastermind.Turn{Guess: guess, Answer: answer}, nil
}

// exampleGuess returns a guess that a shell takes as one argument.
func exampleGuess(view pegs.View) string {
	return strings.ReplaceAll(view.Alphabet.Format(view.ExampleCode()), " ", ",")
}

func explainContradiction(err error, lines []string) error {
	contradiction, ok := errors.AsType[*guessing.ContradictionError](err)
	if !ok {
		return err
	}
	var quoted []string
	for _, n := range contradiction.Attempts {
		quoted = append(quoted, lines[n-1])
	}
	if len(quoted) == 1 {
		return lineImpossible.With(contradiction.Attempts[0], quoted[0])
	}
	return linesContradict.With(text.List(contradiction.Attempts), strings.Join(quoted, " "))
}
