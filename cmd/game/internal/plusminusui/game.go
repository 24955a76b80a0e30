package plusminusui

import (
	"cmp"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

// game is Recherche +/- with some settings, as a [contest.Rules].
type game struct {
	view
	terms      guessing.Terms
	difficulty guessing.Difficulty
	newAI      NewAI
}

func newGame(s *play.Session, settings config.Settings, newAI NewAI) game {
	own := settings.PlusMinus
	return game{
		view:       view{plusminus.Rules{Digits: own.Digits}, s},
		terms:      guessing.Terms{Attempts: own.Attempts, ComputerAttempts: cmp.Or(own.ComputerAttempts, own.Attempts), Level: own.Level},
		difficulty: settings.Difficulty, newAI: newAI,
	}
}

func (g game) Describe() contest.Description {
	return contest.Description{
		Terms: g.terms, Difficulty: g.difficulty, Par: g.Par(), RecallsAnswer: true,
		Words: attemptWords, Length: digitCount.With(g.Digits), ValidSecret: digitCount.With(g.Digits),
		Legend: []text.Message{signsLegend}, Principle: signsRule, AnswerMethod: answerMethod,
		CodeHelp: text.Join("\n", digitsHelp.With(g.Digits, g.example()), signsLegend), CodeExample: g.example(),
		AnswerHelp: signsHelp.With(g.Digits), AnswerPrompt: signsPrompt,
	}
}

func (g game) CheckStrict(round *plusminus.Round, guess plusminus.Code) error {
	return guessing.CheckStrict(round.History(), guess, g.Score)
}

func (g game) NewAI() (contest.Codebreaker[plusminus.Code, plusminus.Answer], error) {
	return g.newAI(g.Rules, g.terms.Level, g.session.Random)
}

func (g game) ChallengeCode(secret plusminus.Code) (string, error) {
	code, err := plusminus.Challenge{Secret: secret, Attempts: g.terms.Attempts}.MarshalText()
	return string(code), err
}

func readChallenge(code string, settings *config.Settings) (plusminus.Code, error) {
	var challenge plusminus.Challenge
	err := challenge.UnmarshalText([]byte(code))
	settings.PlusMinus.Digits, settings.PlusMinus.Attempts = challenge.Rules().Digits, challenge.Attempts
	return challenge.Secret, err
}

func preset(settings *config.Settings, mode guessing.Mode) {
	if setup, fixed := plusminus.Preset(settings.Difficulty, mode); fixed {
		s := &settings.PlusMinus
		s.Digits, s.Level = setup.Rules.Digits, setup.Terms.Level
		s.Attempts, s.ComputerAttempts = cmp.Or(setup.Terms.Attempts, s.Attempts), setup.Terms.ComputerAttempts
	}
}
