package plusminusui

import (
	"cmp"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

// digitGame is Recherche +/- as a [contest.Rules].
type digitGame struct {
	plusminus.Rules
	t     *play.ActiveGame
	newAI NewAI
}

var _ contest.Rules[plusminus.Code, plusminus.Answer] = digitGame{}

func newDigitGame(t *play.ActiveGame, newAI NewAI) digitGame {
	return digitGame{plusminus.Rules{Digits: t.Settings.PlusMinus.Digits}, t, newAI}
}

func (g digitGame) Describe() contest.Description {
	s := g.t.Settings.PlusMinus
	example := text.Literal(strings.Repeat("1234567890", 2)[:g.Digits])
	return contest.Description{
		Terms: guessing.Terms{Attempts: s.Attempts, ComputerAttempts: cmp.Or(s.ComputerAttempts, s.Attempts), Level: s.Level},
		Par:   g.Par(), RecallsAnswer: true,
		Size:   func(attempts int) text.Message { return settingsLine.With(g.Digits, attempts) },
		Legend: []text.Message{signsLegend}, Principle: signsRule,
		CodeHelp: text.Join("\n", digitsHelp.With(g.Digits, example), signsLegend), CodeExample: example,
		AnswerHelp: signsHelp.With(g.Digits), AnswerPrompt: signsPrompt,
		ValidSecret: validSecret.With(g.Digits),
	}
}

func (g digitGame) CheckStrict(round *plusminus.Round, guess plusminus.Code) error {
	return guessing.CheckStrict(round.History(), guess, g.Score)
}

func (g digitGame) NewAI() (contest.Codebreaker[plusminus.Code, plusminus.Answer], error) {
	return g.newAI(g.Rules, g.t.Settings.PlusMinus.Level, g.t.Random)
}

func (g digitGame) ReadCode(typed string) (plusminus.Code, error) {
	code, err := g.ParseCode(typed)
	return code, contest.RowCause(err, digitCount, notADigit)
}

func (g digitGame) ReadSecret(typed string) (plusminus.Code, error) { return g.ReadCode(typed) }

func (g digitGame) ReadAnswer(typed string) (plusminus.Answer, error) {
	answer, err := g.ParseAnswer(typed)
	return answer, contest.RowCause(err, signCount, notASign)
}

func (g digitGame) ShowCode(code plusminus.Code) text.Message {
	return g.t.Console.Paint(console.Bold, text.Literal(code))
}

func (g digitGame) ShowAnswer(answer plusminus.Answer) text.Message {
	names := map[rune]text.Message{'+': signGreater, '-': signSmaller, '=': signEqual}
	var signs, words []text.Message
	for _, sign := range answer.String() {
		signs = append(signs, g.t.Console.Paint(tileStyle(byte(sign)), text.Literal(string(sign))))
		words = append(words, names[sign])
	}
	return g.t.SpelledOut(text.Join("", signs...), words)
}

func (g digitGame) ShowHint(_ plusminus.Code, turn plusminus.Turn) text.Message {
	return g.ShowAnswer(turn.Answer)
}

func (digitGame) TypeCode(code plusminus.Code) text.Message { return text.Literal(code) }

func (digitGame) TypeAnswer(answer plusminus.Answer) text.Message { return text.Literal(answer) }

func (digitGame) NameAttempts(attempts []int) text.Message { return contest.AttemptNumbers(attempts) }

func (digitGame) ExplainWrongAnswer(secret, guess plusminus.Code, got, want plusminus.Answer) text.Message {
	i := 0
	for got.String()[i] == want.String()[i] {
		i++
	}
	return wrongSign.With(i+1, secret.String()[i:i+1], guess.String()[i:i+1], want.String()[i:i+1])
}

func (g digitGame) PossibleAnswer(history []plusminus.Turn, guess plusminus.Code) (plusminus.Answer, error) {
	advice, err := plusminus.Advise(g.Rules, history) // its guess may be the secret
	return g.Score(advice.Guess, guess), err
}

func (g digitGame) Advise(round *guessing.Round[plusminus.Code, plusminus.Answer]) (text.Message, error) {
	advice, err := plusminus.Advise(g.Rules, round.History())
	return digitsAdvice.With(g.ShowCode(advice.Guess), showRanges(advice.Ranges)), err
}
