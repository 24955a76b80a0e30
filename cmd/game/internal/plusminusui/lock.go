package plusminusui

import (
	"context"
	"errors"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

// Lock returns the game as a kind of lock of the escape game.
func Lock() escapeui.Kind {
	return escapeui.Kind{Names: []string{"plusmoins", "plusminus"}, Keys: []escapeui.Key{escapeui.SecretKey}, Example: lockExample, Read: readLock}
}

type lock struct {
	secret   plusminus.Code
	attempts int
}

func readLock(_ context.Context, section escapeui.Section, attempts int) (escapeui.Puzzle, error) {
	digits, err := section.Require(escapeui.SecretKey, "0821")
	if err != nil {
		return nil, err
	}
	l := lock{attempts: attempts}
	err = l.secret.UnmarshalText([]byte(text.Normalize(digits)))
	if length, ok := errors.AsType[*guessing.LengthError](err); ok {
		err = lockLength.With(plusminus.MaxDigits, length.Got)
	} else if err == nil && l.digits() == 0 {
		err = lockLength.With(plusminus.MaxDigits, 0)
	}
	if err != nil {
		return nil, section.Refuse(escapeui.SecretKey, contest.RowCause(err, wrongDigitCount, notADigit))
	}
	return l, nil
}

func (l lock) digits() int { return len(l.secret.String()) }

func (l lock) Load(active *play.ActiveGame) (escapeui.Lock, error) {
	settings := active.Settings
	settings.PlusMinus.Digits, settings.PlusMinus.Attempts = l.digits(), l.attempts
	return contest.NewLock(active, newGame(active.Session, settings, nil), l.secret, lockTask.With(digitCount.With(l.digits())))
}

func (l lock) Solution(*play.Session) text.Message { return text.Literal(l.secret) }

func (l lock) Check(context.Context) (proof text.Message, warnings []text.Message, err error) {
	if l.attempts < plusminus.WorstCase {
		warnings = append(warnings, lockTooHard.With(attemptWords.Count.With(l.attempts), plusminus.WorstCase))
	}
	return lockProof.With(digitCount.With(l.digits()), plusminus.WorstCase), warnings, nil
}
