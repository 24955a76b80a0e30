package board

import (
	"fmt"
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// The commands that each mode with a board carries out in its own way.
var (
	FlipWord = play.Word{ID: "flip", Spellings: []string{"tourner", "flip"}}
	RedoWord = play.Word{ID: "redo", Spellings: []string{"refaire", "redo"}}
)

// The words of the commands.
var (
	movesWord    = play.Word{ID: "moves", Spellings: []string{"coups", "moves"}}
	threatsWord  = play.Word{ID: "threats", Spellings: []string{"danger", "dangers", "threats"}}
	fenWord      = play.Word{ID: "fen", Spellings: []string{"fen"}}
	listFormWord = play.Word{ID: "list-form", Spellings: []string{"echiquier", "list"}}
)

// SeenFrom says that the board has been turned round.
func SeenFrom(bottom chess.Color) text.Message { return seenFrom.With(phrase.Side(bottom)) }

// ShortOfTime is the time left under which a clock shows tenths.
const ShortOfTime = 10 * time.Second

// ClockFace writes the time that a player has left.
func ClockFace(left time.Duration) string {
	seconds := int(left.Seconds())
	switch {
	case left < ShortOfTime:
		return fmt.Sprintf("0:%02d.%d", seconds, left.Milliseconds()%1000/100)
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
