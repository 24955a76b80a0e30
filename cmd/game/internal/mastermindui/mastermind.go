package mastermindui

import (
	"cmp"
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// pegGame is Mastermind as a [contest.Rules], and as its other modes read and show it.
type pegGame struct {
	mastermind.Rules
	Attempts int
	Hints    mastermind.HintMode
	t        *play.ActiveGame
	newAI    NewAI // only where the computer guesses
}

func newPegGame(t *play.ActiveGame) pegGame {
	settings := t.Settings.Mastermind
	return pegGame{Rules: t.Settings.MastermindRules(), Attempts: settings.Attempts, Hints: settings.Hints, t: t}
}

func (g pegGame) Describe() contest.Description {
	s, c := g.t.Settings.Mastermind, g.t.Console
	legend, valid := []text.Message{colorLegend(c, g.Colors, legendWidth(c, g.Colors), "")}, validSecret.With(g.Pegs, g.letters())
	if g.NoRepeats {
		legend, valid = append(legend, noRepeatsRule), allDifferent.With(valid)
	}
	return contest.Description{
		Terms:  guessing.Terms{Attempts: g.Attempts, ComputerAttempts: cmp.Or(s.ComputerAttempts, g.Attempts), Level: s.Level},
		Strict: s.Strict, Par: g.Par(g.Hints), AnswersInDigits: true,
		Size:   g.size,
		Legend: append(legend, g.keysLegend()...), Principle: g.principle(),
		CodeHelp: g.help(), CodeExample: g.example(),
		AnswerHelp: countsHelp, AnswerPrompt: countsPrompt, ValidSecret: valid,
	}
}

func (g pegGame) size(attempts int) text.Message {
	return settingsLine.With(g.Pegs, g.worded(essaiCount, tentativeCount).With(attempts))
}

// principle says how a guess is answered with the game's hints.
func (g pegGame) principle() text.Message {
	if g.Hints.Placed() {
		return text.Join("\n", pegsRule, placedRule)
	}
	return text.Join("\n", pegsRule, countedRule)
}

func (g pegGame) help() text.Message {
	return text.Join("\n", pegsHelp.With(g.Pegs, g.example()), pegsRule, colorLegend(g.t.Console, g.Colors, 4, ""))
}

// rulesCommand is "regles", with any rules of the mode's own.
func (g pegGame) rulesCommand(own ...text.Message) play.Command {
	rules := []text.Message{secretRule.With(g.Pegs, g.letters()), repeatsRule, g.principle()}
	if g.NoRepeats {
		rules[1] = noRepeatsRule
	}
	return contest.RulesCommand(g.t, append(rules, own...)...)
}

// example returns a code that is valid as a guess and as a secret.
func (g pegGame) example() text.Message {
	colors := make([]mastermind.Color, g.Pegs)
	for i := range colors {
		colors[i] = mastermind.Color(i % g.Colors)
	}
	code, _ := mastermind.NewCode(colors...)
	return g.TypeCode(code)
}

// worded picks the message that uses the mode's one French word for an attempt.
func (g pegGame) worded(withEssai, withTentative text.Message) text.Message {
	if slices.Contains([]store.Mode{"1", "MA", "DJ", "AS"}, g.t.Entry.Code) {
		return withTentative
	}
	return withEssai
}

// NameAttempts names some attempts in the mode's word: "les tentatives 1 et 3".
func (g pegGame) NameAttempts(attempts []int) text.Message {
	return g.worded(contest.AttemptNumbers(attempts), tentativeNumbers.With(len(attempts), text.List(attempts)))
}

func (g pegGame) CheckStrict(round *mastermind.Round, guess mastermind.Code) error {
	return g.Hints.CheckStrict(round, guess)
}

// consistentOnly reports whether a guess that cannot be the secret would be
// refused, or get a remark.
func (g pegGame) consistentOnly() bool {
	return g.t.Settings.Mastermind.Strict || g.t.Settings.Difficulty == guessing.EasyDifficulty
}

func (g pegGame) NewAI() (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error) {
	return g.newAI(g.Rules, g.t.Settings.Mastermind.Level, g.t.Random)
}

func (g pegGame) ReadCode(typed string) (mastermind.Code, error) {
	code, err := g.ParseCode(withoutAccents(typed))
	return code, g.cause(err)
}

// withoutAccents folds a line, unless it is a French keyboard's unshifted digits:
// there ç is a 9, not the C of cyan.
func withoutAccents(typed string) string {
	if folded := text.Fold(typed); len(folded) != len(typed) && !play.IsUnshifted(typed) {
		return folded
	}
	return typed
}

func (g pegGame) ReadSecret(typed string) (mastermind.Code, error) {
	secret, err := g.ReadCode(typed)
	if err != nil {
		return secret, err
	}
	if repeat, ok := errors.AsType[*mastermind.RepeatError](g.CheckSecret(secret)); ok {
		return secret, colorRepeated.With(letter(g.t.Console, repeat.Color))
	}
	return secret, nil
}

func (g pegGame) ReadAnswer(typed string) (mastermind.Feedback, error) {
	feedback, err := g.ParseFeedback(typed)
	return feedback, countsCause(err)
}

func (g pegGame) ExplainWrongAnswer(secret, guess mastermind.Code, _, want mastermind.Feedback) text.Message {
	return wrongCounts.With(g.TypeCode(secret), g.TypeCode(guess), want.Exact, want.Misplaced)
}
