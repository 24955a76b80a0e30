package screens

import (
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

func plusMinusMode(who sides) mode {
	return mode{
		setUp: func(t *sitting) error { return drawSecret(t, newDigitGame(t), who) },
		load:  func(t *sitting) (game, error) { return newContest(t, newDigitGame(t), who) },
	}
}

// digitGame is Recherche +/- as a [codeGame].
type digitGame struct {
	plusminus.Rules
	t *sitting
}

var _ codeGame[plusminus.Code, plusminus.Answer] = digitGame{}

func newDigitGame(t *sitting) digitGame {
	return digitGame{plusminus.Rules{Digits: t.settings.PlusMinus.Digits}, t}
}

func (g digitGame) terms() terms {
	attempts := g.t.settings.PlusMinus.Attempts
	return terms{
		attempts: attempts, attemptsKey: config.PlusMinusAttemptsKey,
		introduction: []text.Message{text.PlusMinusSettings.With(g.Digits, attempts), text.SignsLegend},
		help:         text.SignsHelp, answerPrompt: text.SignsPrompt,
		codeExample: text.Literal(strings.Repeat("1234567890", g.Digits)[:g.Digits]),
	}
}

func (g digitGame) newAI() (codebreaker[plusminus.Code, plusminus.Answer], error) {
	return plusminus.NewAI(g.Rules, g.t.settings.PlusMinus.Level, g.t.Random)
}

func (g digitGame) readCode(typed string) (plusminus.Code, error) {
	code, err := g.ParseCode(typed)
	return code, text.RowCause(err, text.DigitCount, text.NotADigit)
}

func (g digitGame) readSecret(typed string) (plusminus.Code, error) { return g.readCode(typed) }

func (g digitGame) readAnswer(typed string) (plusminus.Answer, error) {
	answer, err := g.ParseAnswer(typed)
	return answer, text.RowCause(err, text.SignCount, text.NotASign)
}

func (g digitGame) showCode(code plusminus.Code) text.Message {
	return g.t.Console.Paint(console.Bold, text.Literal(code))
}

func (g digitGame) showAnswer(answer plusminus.Answer) text.Message {
	styles := map[rune]console.Style{'+': console.Bad, '-': console.Accent, '=': console.Good}
	names := map[rune]text.Message{'+': text.SignGreater, '-': text.SignSmaller, '=': text.SignEqual}
	var signs, words []text.Message
	for _, sign := range answer.String() {
		signs = append(signs, g.t.Console.Paint(styles[sign], text.Literal(string(sign))))
		words = append(words, names[sign])
	}
	return g.t.spelledOut(text.Join("", signs...), words)
}

// spelledOut adds to a row of symbols their names, for a screen reader.
func (s *Session) spelledOut(symbols text.Message, names []text.Message) text.Message {
	if !s.Console.Plain {
		return symbols
	}
	return text.Join(" ", symbols, text.Join(", ", names...).Between("(", ")"))
}

func (g digitGame) showHint(_ plusminus.Code, turn plusminus.Turn) text.Message {
	return g.showAnswer(turn.Answer)
}

func (digitGame) explainWrongAnswer(secret, guess plusminus.Code, got, want plusminus.Answer) text.Message {
	i := 0
	for got.String()[i] == want.String()[i] {
		i++
	}
	return text.WrongSign.With(i+1, secret.String()[i:i+1], guess.String()[i:i+1], want.String()[i:i+1])
}

func (g digitGame) possibleAnswer(history []plusminus.Turn, guess plusminus.Code) (plusminus.Answer, error) {
	advice, err := plusminus.Advise(g.Rules, history) // its guess may be the secret
	return g.Score(advice.Guess, guess), err
}

func (g digitGame) advise(round *guessing.Round[plusminus.Code, plusminus.Answer]) (text.Message, error) {
	advice, err := plusminus.Advise(g.Rules, round.History())
	var ranges []text.Message
	for _, r := range advice.Ranges {
		if r.Low == r.High {
			ranges = append(ranges, text.Literal(r.Low))
		} else {
			ranges = append(ranges, text.DigitRange.With(r.Low, r.High))
		}
	}
	return text.DigitsAdvice.With(g.showCode(advice.Guess), text.Join(", ", ranges...)), err
}
