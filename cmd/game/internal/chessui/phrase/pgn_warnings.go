package phrase

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// PGNWarning puts in words a guess that was made in reading a file, with its place
// and its cure.
func PGNWarning(w pgn.Warning) text.Message {
	if w.Doubt == pgn.SkippedText {
		w.Game = 0
	}
	doubt := doubts[w.Doubt].With(text.Excerpt(w.Text), letterNames[w.Letters], w.Encoding, w.Result)
	return text.Labelled.With(text.Join(", ", placeInFile(w.Game, w.Line)...), doubt)
}
