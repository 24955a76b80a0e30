// Package phrase puts chess in words: pieces, sides, moves, endings and errors.
package phrase

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// Role names some pieces of a kind: "tour" or "tours".
func Role(r chess.Role, count int) text.Message {
	if count > 1 {
		return roles[r].plural
	}
	return roles[r].name
}

// The names a piece with its article: "la tour".
func The(r chess.Role) text.Message { return roles[r].the }

// Player names a side's player: "Blanc".
func Player(c chess.Color) text.Message { return sides[c].player }

// Side names a side: "Blancs".
func Side(c chess.Color) text.Message { return sides[c].pieces }

// Camp names a side in a sentence: "les Blancs".
func Camp(c chess.Color) text.Message { return sides[c].camp }

// MoveNumber returns "12." before White's move and "12..." before Black's.
func MoveNumber(number int, turn chess.Color) text.Message {
	if turn == chess.Black {
		return text.Literal(number).Between("", "...")
	}
	return text.Literal(number).Between("", ".")
}

// Notation returns the notation that uses a language's piece letters.
func Notation(letters text.Language) chess.Notation {
	if letters == text.French {
		return chess.French
	}
	return chess.English
}

// Ending says why a finished game ended.
func Ending(g *chess.Game) text.Message {
	ending, loser := endings[g.Ending()], g.Turn()
	switch {
	case g.State() == chess.WhiteWins:
		loser = chess.Black
	case g.State() == chess.BlackWins:
		loser = chess.White
	case g.Ending() == chess.ByTimeout:
		ending = harmlessTimeout
	case g.Ending() == chess.ByResignation:
		ending = harmlessResignation
	}
	return ending.With(Camp(loser.Other()), Camp(loser))
}

// StateLine names the state of a game. A pipe gets the French name in either
// language, since programs read it.
func StateLine(state chess.State, onTerminal bool) text.Message {
	if !onTerminal {
		return stateLine.With(state)
	}
	return stateLine.With(text.Message{FR: state.String(), EN: englishStates[state]})
}
