// Package escapeui plays an escape game that a game master describes in a text
// file. Each game hands it its kinds of lock.
package escapeui

import (
	"context"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/escape"
)

// Kind is a game that can serve as a lock.
type Kind struct {
	// Names are the values of the key "jeu" that choose it, the French one first.
	Names []string
	// Keys are those that it reads, beside the keys of every lock.
	Keys []Key
	// Words are the commands that it allows, beside those of every lock. None may
	// lead to a file, to advice or to the solution.
	Words []play.WordID
	// Example is a commented section, for the file that "escape init" writes.
	Example text.Message
	// Read makes the puzzle of a section. Its error comes from the section's methods.
	Read func(ctx context.Context, section Section, attempts int) (Puzzle, error)
}

// Puzzle is a lock as the file describes it.
type Puzzle interface {
	// Load returns the lock, closed, for a game that has no event yet.
	Load(*play.ActiveGame) (Lock, error)
	// Solution is for the game master.
	Solution(*play.Session) text.Message
	// Check says what is proved of the lock, and why it may be unfair. It shows no solution.
	Check(context.Context) (proof text.Message, warnings []text.Message, err error)
}

// Lock is a lock on screen. Its state changes only in Apply. It never clears the
// screen, and never shows its solution.
type Lock interface {
	// Apply plays an event that Ask has recorded.
	Apply(store.Event) error
	State() escape.LockState
	// Rules says in two or three lines what to find, and how to type it.
	Rules() []text.Message
	// Draw shows the lock as it stands, in so many rows if it can.
	Draw(rows int)
	// SayAnswer tells how the last answer went, for a screen that is not redrawn.
	SayAnswer()
	// Ask gets one answer, and records it. A clue records a [play.AdviceEvent].
	Ask(commands ...play.Command) error
}
