package pgn

import (
	"slices"
	"strings"

	"example.com/game/pkg/chess"
)

// setUp gives a game the starting position that its FEN and Variant tags describe.
func (r *Reader) setUp(g *Game) *Error {
	for i, tag := range g.Tags {
		var err error
		switch {
		case sameName(tag.Name, "Variant") && !isOrdinary(tag.Value) && !namesChess960(tag):
			err = &chess.PositionError{Flaw: chess.Variant, Text: tag.Value}
		case !sameName(tag.Name, "FEN") || strings.Trim(tag.Value, " ?") == "":
		case slices.ContainsFunc(g.Tags, namesChess960):
			g.Start, err = chess.ParseChess960FEN(tag.Value)
		default:
			g.Start, err = chess.ParsePosition(tag.Value)
		}
		if err != nil {
			return &Error{Problem: BadPosition, Line: r.game.tagLines[i], Err: err}
		}
	}
	return nil
}

// isOrdinary reports whether a variant is chess under another name: that of its
// pace, of its starting position, or in another language.
func isOrdinary(variant string) bool {
	switch strings.TrimSuffix(squash(variant), "chess") {
	case "", "?", "*", "none", "default", "standard", "standart", "std", "normal", "regular", "classic", "classical", "orthodox",
		"ordinary", "traditional", "international", "western", "fide",
		"fromposition", "position", "setup", "custom", "customposition", "thematic", "odds", "handicap",
		"bullet", "ultrabullet", "lightning", "blitz", "rapid", "untimed", "correspondence", "daily", "blindfold",
		"échecs", "echecs", "classique", "normale", "schach", "klassisch", "ajedrez", "estándar", "clásico", "scacchi", "schaak", "schaken", "standaard":
		return true
	}
	return false
}

func namesChess960(tag Tag) bool {
	if !sameName(tag.Name, "Variant") {
		return false
	}
	switch name := strings.TrimSuffix(squash(tag.Value), "chess"); name {
	case "fischerandom", "fischerrandom", "fischer", "frc", "dfrc", "wild/fr", "freestyle", "chess9lx":
		return true
	default:
		base, found := strings.CutSuffix(name, "960")
		return found && isOrdinary(base)
	}
}
