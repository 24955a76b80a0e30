package pages

import (
	"os"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/config"
	"example.com/game/pkg/chess"
)

// Notation returns the piece letters of a page. A person reads it, so they follow
// the language unless the player has chosen them.
func Notation(c *config.Config) chess.Notation {
	if _, chosen := c.Origin(config.NotationKey); chosen {
		return phrase.Notation(c.Chess.Notation)
	}
	return phrase.Notation(c.Language.Resolve(os.Getenv))
}
