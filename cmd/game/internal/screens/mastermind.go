package screens

import (
	"errors"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func mastermindMode(who sides) mode {
	return mode{
		setUp: func(t *sitting) error { return drawSecret(t, newPegGame(t), who) },
		load: func(t *sitting) (game, error) {
			contest, err := newContest(t, newPegGame(t), who)
			return pegContest{contest}, err
		},
	}
}

// pegContest adds the coach to Défenseur and Duel.
type pegContest struct {
	*contest[mastermind.Code, mastermind.Feedback]
}

func (c pegContest) review() error {
	pegs := newPegGame(c.sitting)
	if c.sides.player {
		return pegs.review(text.ReviewTitle, c.mine)
	}
	pegs.Hints = mastermind.NumericHints // all that the computer was told
	return pegs.review(text.ReviewTheirs, c.theirs)
}

// pegGame is Mastermind as a [codeGame], and as its other modes read and show it.
type pegGame struct {
	mastermind.Rules
	Attempts int
	Hints    mastermind.HintMode
	t        *sitting
}

var _ codeGame[mastermind.Code, mastermind.Feedback] = pegGame{}

func newPegGame(t *sitting) pegGame {
	board := t.settings.Mastermind.Board
	return pegGame{t.settings.MastermindRules(), board.Attempts, board.Hints, t}
}

func (g pegGame) terms() terms {
	introduction := []text.Message{text.MastermindSettings.With(g.Pegs, g.Attempts), g.t.colorLegend(g.Colors, 4, "")}
	if g.NoRepeats {
		introduction = append(introduction, text.NoRepeatsRule)
	}
	if g.showsMarks() {
		introduction = append(introduction, text.MarksLegend)
	}
	return terms{
		attempts: g.Attempts, attemptsKey: config.MastermindAttemptsKey,
		introduction: introduction, help: g.help(), answerPrompt: text.CountsPrompt,
		codeExample:     g.example(),
		answersInDigits: true, redraws: true, reviewTip: text.ReviewTip,
	}
}

func (g pegGame) help() text.Message {
	return text.Join("\n", text.MastermindHelp.With(g.Pegs, g.example()), g.t.colorLegend(g.Colors, 4, ""))
}

// example returns a code that is valid as a guess and as a secret.
func (g pegGame) example() text.Message {
	letters := ""
	for i := range g.Pegs {
		letters += mastermind.Color(i % g.Colors).String()
	}
	return text.Literal(letters)
}

func (g pegGame) newAI() (codebreaker[mastermind.Code, mastermind.Feedback], error) {
	return solver.NewAI(g.Rules, g.t.settings.Mastermind.Level, g.t.Random)
}

func (g pegGame) readCode(typed string) (mastermind.Code, error) {
	code, err := g.ParseCode(withoutAccents(typed))
	return code, text.PegsCause(err, g.Rules)
}

// withoutAccents folds a line, unless it is a French keyboard's unshifted digits:
// there ç is a 9, not the C of cyan.
func withoutAccents(typed string) string {
	if folded := text.Fold(typed); len(folded) != len(typed) && !isUnshifted(typed) {
		return folded
	}
	return typed
}

func (g pegGame) readSecret(typed string) (mastermind.Code, error) {
	secret, err := g.readCode(typed)
	if err != nil {
		return secret, err
	}
	if repeat, ok := errors.AsType[*mastermind.RepeatError](g.CheckSecret(secret)); ok {
		return secret, text.ColorRepeated.With(repeat.Color)
	}
	return secret, nil
}

func (g pegGame) readAnswer(typed string) (mastermind.Feedback, error) {
	feedback, err := g.ParseFeedback(typed)
	return feedback, text.CountsCause(err)
}

func (pegGame) explainWrongAnswer(secret, guess mastermind.Code, _, want mastermind.Feedback) text.Message {
	return text.WrongCounts.With(secret, guess, want.Exact, want.Misplaced)
}
