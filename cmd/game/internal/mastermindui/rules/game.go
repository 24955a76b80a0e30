// Package rules turns settings into a game of Mastermind, which every mode plays
// through [contest.Rules]. It also holds what may change those settings: a
// difficulty, a word after the mode's code, or a friend's challenge.
package rules

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/coach"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// NewAI makes the computer's codebreaker.
type NewAI func(mastermind.Rules, guessing.Level, *rand.Rand) (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error)

// RealAI is the [NewAI] that players meet.
func RealAI(rules mastermind.Rules, level guessing.Level, random *rand.Rand) (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error) {
	return solver.NewAI(rules, level, random)
}

// Game is Mastermind with some settings.
type Game struct {
	coach.Coach
	guessing.Terms
	Difficulty    guessing.Difficulty
	Strict, Devil bool

	active *play.ActiveGame
	newAI  NewAI // only where the computer guesses
}

// New returns the game that the mastermind.* settings describe.
func New(active *play.ActiveGame, settings config.Settings) Game {
	own := settings.Mastermind
	return Game{
		Coach: coach.Coach{
			View:  pegs.View{Console: active.Console, Variant: settings.MastermindVariant(), Alphabet: settings.MastermindAlphabet()},
			Hints: own.Hints, PossibleOnly: own.Strict || settings.Difficulty == guessing.EasyDifficulty,
		},
		Terms:      guessing.Terms{Attempts: own.Attempts, ComputerAttempts: cmp.Or(own.ComputerAttempts, own.Attempts), Level: own.Level},
		Difficulty: settings.Difficulty, Strict: own.Strict, active: active,
	}
}

// Modes returns the game as [contest] makes entries of it. Only a mode in which the
// computer guesses needs newAI.
func Modes(newAI NewAI, options contest.Options) contest.Game[mastermind.Code, mastermind.Feedback] {
	return contest.Game[mastermind.Code, mastermind.Feedback]{
		Preset: Preset, Options: options, ReadChallenge: readChallenge,
		Rules: func(active *play.ActiveGame, settings config.Settings, mode guessing.Mode) contest.Rules[mastermind.Code, mastermind.Feedback] {
			game := New(active, settings)
			game.newAI = newAI
			if mode == guessing.DefenderMode {
				game.Hints = mastermind.NumericHints // all that the computer is told
			}
			return game
		},
	}
}

// Entry completes the entry of a mode with the game's name and its word for an attempt.
func Entry(entry play.Entry) play.Entry {
	entry.Attempts, entry.ChartTitle = pegs.AttemptCount, pegs.AttemptsChart
	if entry.Title.IsZero() {
		entry.Title = text.Join(" ", pegs.GameName, entry.Label)
	}
	return entry
}

// Describe implements [contest.Rules].
func (g Game) Describe() contest.Description {
	legend := g.Legend()
	if g.NoRepeats {
		legend = append(legend, g.RepeatsRule())
	}
	return contest.Description{
		Terms: g.Terms, Difficulty: g.Difficulty, Strict: g.Strict, Par: g.Par(g.Hints), AnswersInDigits: true,
		Words: pegs.AttemptWords(), Length: g.Count(g.Pegs), ValidSecret: g.ValidSecret(),
		Legend: append(legend, g.MarksLegend(g.Hints)...), Principle: g.Principle(g.Hints), AnswerMethod: answerMethod,
		CodeHelp: g.Help(), CodeExample: g.Example(),
		AnswerHelp: countsHelp, AnswerPrompt: countsPrompt,
	}
}

// Help says how to type a guess and how to read its answer.
func (g Game) Help() text.Message {
	return text.Join("\n", slices.Concat([]text.Message{g.HowToType(), g.Definitions()}, g.LegendBy(4))...)
}

// RulesCommand prints the rules, then those of the mode's own.
func (g Game) RulesCommand(own ...text.Message) play.Command {
	return contest.RulesCommand(g.active, slices.Concat(g.SecretRules(), []text.Message{g.Principle(g.Hints)}, own)...)
}

// CheckStrict implements [contest.Rules].
func (g Game) CheckStrict(round *mastermind.Round, guess mastermind.Code) error {
	return g.Hints.CheckStrict(round, guess)
}

// NewAI implements [contest.Rules].
func (g Game) NewAI() (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error) {
	if g.DistinctGuesses { // a NewAI is handed Rules, which cannot restrict guesses
		return solver.NewVariantAI(g.Variant, g.Level, g.active.Random)
	}
	return g.newAI(g.Rules, g.Level, g.active.Random)
}

// ReadAnswer implements [contest.Rules].
func (g Game) ReadAnswer(typed string) (mastermind.Feedback, error) { return g.ReadFeedback(typed) }

// ShowAnswer implements [contest.Rules].
func (g Game) ShowAnswer(f mastermind.Feedback) text.Message { return g.ShowFeedback(f) }

// TypeAnswer implements [contest.Rules].
func (g Game) TypeAnswer(f mastermind.Feedback) text.Message { return g.TypeFeedback(f) }

// ShowTurnAnswer implements [contest.Rules].
func (g Game) ShowTurnAnswer(secret mastermind.Code, turn mastermind.Turn) text.Message {
	return g.ShowHints(g.Hints, pegs.NewRow(g.Hints, secret, turn))
}

// ExplainWrongAnswer implements [contest.Rules].
func (g Game) ExplainWrongAnswer(secret, guess mastermind.Code, _, want mastermind.Feedback) text.Message {
	return wrongCounts.With(g.TypeCode(secret), g.TypeCode(guess), pegs.InWords(want))
}

// Layout implements [contest.Rules].
func (g Game) Layout(width int) contest.Layout[mastermind.Code, mastermind.Feedback] {
	layout := g.View.Layout(g.Hints, width)
	return contest.Layout[mastermind.Code, mastermind.Feedback]{
		Code: layout.Code, Blank: layout.Blank,
		Turn: func(secret mastermind.Code, turn mastermind.Turn) text.Message {
			return layout.Row(pegs.NewRow(g.Hints, secret, turn))
		},
	}
}
