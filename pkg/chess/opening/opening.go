// Package opening names chess openings, and plays them.
//
// Its table holds the few hundred lines that a club player knows, each with its
// code in the Encyclopaedia of Chess Openings and its names in English and in
// French. Lines are matched by position, so transpositions count. The table is
// built on first use.
package opening

import (
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Opening is a named line.
type Opening struct {
	ECO     string // such as "C65"
	English string // such as "Ruy Lopez: Berlin Defense"
	French  string // such as "Partie espagnole : défense berlinoise"
}

// String returns the code and the English name.
func (o Opening) String() string { return strings.TrimSpace(o.ECO + " " + o.English) }

// Family returns the opening with shorter names, which leave out the variation.
func (o Opening) Family() Opening {
	o.English, _, _ = strings.Cut(o.English, ":")
	o.French, _, _ = strings.Cut(o.French, " :")
	return o
}

// At returns the opening whose line ends on a position, if there is one.
func At(p chess.Position) (Opening, bool) {
	if e := theTable()[key(&p)]; e != nil {
		return e.opening, e.opening != Opening{}
	}
	return Opening{}, false
}

// maxPlies is how far into a game a line of the table is looked for.
const maxPlies = 40

// Of returns the opening of a game: the last named position that it has reached.
func Of(game *chess.Game) (Opening, bool) {
	positions := game.Positions()
	for i := min(len(positions)-1, maxPlies); i >= 0; i-- {
		if o, found := At(positions[i]); found {
			return o, true
		}
	}
	return Opening{}, false
}

// OfRecord is [Of] for the main line of a record.
func OfRecord(record *pgn.Game) (Opening, bool) {
	start := pgn.Game{Start: record.Start, Moves: record.Moves[:min(len(record.Moves), maxPlies)]}
	game, _ := start.Replay() // up to a bad move
	return Of(game)
}

// Tag gives a record the tags ECO and Opening, in English as PGN has them, if its
// opening is known. What the record already says stays: it gets no name that
// belongs to another code than its own.
func Tag(record *pgn.Game) {
	o, found := OfRecord(record)
	if eco := strings.Trim(record.Tag("ECO"), "?"); !found || eco != "" && eco != o.ECO {
		return
	}
	record.SetTag("ECO", o.ECO)
	if strings.Trim(record.Tag("Opening"), "?") == "" {
		record.SetTag("Opening", o.English)
	}
}
