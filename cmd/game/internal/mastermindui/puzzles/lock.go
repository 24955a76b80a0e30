package puzzles

import (
	"context"
	"math/rand/v2"

	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/mastermindui/lock"
	"example.com/game/cmd/game/internal/mastermindui/notebook"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/escape"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/puzzle"
)

// LockKind returns the kind of lock that shows a puzzle whose only solution is the secret.
func LockKind() escapeui.Kind {
	return escapeui.Kind{
		Names: []string{"enigme", "puzzle", "riddle"}, Keys: lock.SecretKeys(), Words: notebook.Words(), Example: lockExample,
		Read: func(_ context.Context, section escapeui.Section, attempts int) (escapeui.Puzzle, error) {
			secret, err := lock.ReadSecret(section)
			if err != nil {
				return nil, err
			}
			// A fixed seed gives a resumed game, and every team, the same lines.
			p, err := puzzle.For(secret.Code, secret.Settings.MastermindVariant(), rand.New(rand.NewPCG(1, 1)))
			return lockPuzzle{secret, p, attempts}, err
		},
	}
}

type lockPuzzle struct {
	secret   lock.Secret
	puzzle   puzzle.Puzzle
	attempts int
}

func (p lockPuzzle) Load(active *play.ActiveGame) (escapeui.Lock, error) {
	return &puzzleLock{newBoard(active, p.puzzle, p.secret.Settings.MastermindAlphabet()), p.attempts}, nil
}

func (p lockPuzzle) Solution(s *play.Session) text.Message {
	return p.secret.View(s.Console).TypeCode(p.secret.Code)
}

func (p lockPuzzle) Check(context.Context) (proof text.Message, warnings []text.Message, err error) {
	return oneSolution.With(len(p.puzzle.Clues)), nil, p.puzzle.Validate()
}

type puzzleLock struct {
	*board
	attempts int
}

func (l *puzzleLock) State() escape.LockState {
	switch {
	case l.solved:
		return escape.Open
	case len(l.wrong) >= l.attempts:
		return escape.OutOfAttempts
	}
	return escape.Closed
}

func (l *puzzleLock) Rules() []text.Message {
	rules := []text.Message{l.task(), l.Definitions()}
	if l.Alphabet.Kind() == mastermind.ColorSymbols || l.Console.Redraws() { // a narrow board shows a word as its letter
		return append(rules, l.Legend()...)
	}
	return append(rules, symbolsAre.With(l.Symbols()))
}

func (l *puzzleLock) Draw(rows int) {
	const blankRows = 2
	c, lines := l.Console, l.lines()
	c.Blank()
	c.Say(lines...)
	c.Blank()
	if c.Redraws() {
		l.sayLatest(rows - blankRows - len(lines))
	} else {
		l.said = len(l.replies)
	}
}

func (l *puzzleLock) SayAnswer() { l.sayNew() }

func (l *puzzleLock) Ask(commands ...play.Command) error {
	example := l.Example()
	if l.ExampleCode() == l.puzzle.Secret {
		example = text.Message{}
	}
	return l.ask(lockPrompt.With(len(l.wrong)+1, l.attempts), play.ClueWord, example, commands...)
}
