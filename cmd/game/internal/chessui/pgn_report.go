package chessui

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

// maxWarnings is how many warnings of one kind are shown.
const maxWarnings = 20

// The two kinds of JSON line.
type (
	goodGame struct {
		FEN      string        `json:"fen"`
		Plies    int           `json:"plies"`
		Result   string        `json:"result"`
		ECO      string        `json:"eco,omitempty"`
		Opening  string        `json:"opening,omitempty"`
		PGN      string        `json:"pgn,omitempty"`
		Warnings []gameWarning `json:"warnings,omitempty"`
	}
	badGame struct {
		Error string `json:"error"`
		Game  int    `json:"game"`
		Line  int    `json:"line"`
	}
)

type gameWarning struct {
	Kind    pgn.Doubt `json:"kind"`
	Line    int       `json:"line"`
	Message string    `json:"message"`
}

// warn shows warnings, and returns them for JSON.
func (l *pgnListing) warn(warnings []pgn.Warning) (all []gameWarning) {
	for _, w := range warnings {
		if w.Doubt == pgn.BracesInComment && !l.export {
			continue
		}
		message := phrase.PGNWarning(w)
		all = append(all, gameWarning{w.Doubt, w.Line, l.Say(message)})
		if l.doubts[w.Doubt]++; l.doubts[w.Doubt] > maxWarnings {
			l.unshown++
		} else if l.out.Flush() == nil { // a failure comes back at the next write
			l.Warn(message)
		}
	}
	return all
}

func (l *pgnListing) reportGood(game *pgn.Game, warnings []gameWarning) error {
	var played opening.Opening
	if l.eco {
		played, _ = opening.OfRecord(game)
		opening.Tag(game)
	}
	switch {
	case l.asJSON:
		var export strings.Builder
		if l.export {
			if err := pgn.Write(&export, game); err != nil {
				return err
			}
		}
		return json.NewEncoder(l.out).Encode(goodGame{
			FEN: game.End.FEN(), Plies: len(game.Moves), Result: game.Result.String(), ECO: played.ECO,
			Opening: l.Say(phrase.OpeningName(played)), PGN: export.String(), Warnings: warnings,
		})
	case l.export:
		return pgn.Write(l.out, game)
	}
	white, black := cmp.Or(game.Tag("White"), "?"), cmp.Or(game.Tag("Black"), "?")
	line := pgnGame.With(l.games, white, black, game.Result, len(game.Moves), game.End.FEN())
	if played.ECO != "" {
		line = text.Join(", ", line, phrase.Opening(played))
	}
	_, err := fmt.Fprintln(l.out, l.Say(line))
	return err
}

func (l *pgnListing) reportBad(bad *pgn.Error) error {
	l.bad++
	if l.asJSON {
		return json.NewEncoder(l.out).Encode(badGame{l.Say(phrase.Cause(bad)), bad.Game, bad.Line})
	}
	err := l.out.Flush() // so that the error shows between the right games
	fmt.Fprintln(l.Stderr, l.Say(text.Error.With(phrase.Cause(bad))))
	return err
}
