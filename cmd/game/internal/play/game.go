package play

import (
	"errors"

	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// Screen is what every mode has, be it a [Game] or a [Document].
type Screen interface {
	// Apply plays an event, or refuses it and changes nothing. It prints nothing.
	Apply(store.Event) error
	// Help returns the rules of the mode.
	Help() []text.Message
	// Turn draws the state and gets one move, from the player or the computer.
	Turn() error
	// Progress says how far the game is, for the list of saves.
	Progress() text.Message
}

// Game is a mode that ends. Its state changes only in Apply, so that a resumed
// game is exactly the one that was left.
type Game interface {
	Screen
	// Open introduces a new or resumed game.
	Open()
	// Result returns the outcome, the attempts and the score once the game is
	// over. An empty outcome is not scored.
	Result() (_ store.Result, over bool)
	// Close shows how the game ended.
	Close() error
}

// Reviewer is a game that offers "analyse" at the replay prompt.
type Reviewer interface {
	Review() error
}

// PostGameCommander is a game with commands of its own at the replay prompt.
type PostGameCommander interface {
	CommandsAfter() []Command
}

// TwoPlayerGame is a game in which a second player is scored too.
type TwoPlayerGame interface {
	// RivalResult is like Result, and names its player.
	RivalResult() store.Result
}

// Finisher is a game that leaves more than results: a player's progress, or the
// game itself. All is stored in one step; developer mode drops the progress.
type Finisher interface {
	Finish(*store.Ending)
}

// LastMoveReporter is a game that can show its last move, which tells its saves apart.
type LastMoveReporter interface {
	// LastMove returns the zero Message before the first move. It shows no secret.
	LastMove() text.Message
}

// BestPlayReporter is a game that can say, after the player's figures, how the best play does.
type BestPlayReporter interface {
	// BestPlay returns one line, or the zero Message.
	BestPlay() text.Message
}

// The events that all modes share.
const (
	// AdviceEvent marks the game as assisted. It never reaches Apply.
	AdviceEvent store.Kind = "advice"
	ResignEvent store.Kind = "resign"
	UndoEvent   store.Kind = "undo"
)

// ErrUnknownEvent is Apply's refusal of an event that has no place in the game.
var ErrUnknownEvent = errors.New("unexpected event")
