package versus

import (
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/svg"
)

// save writes the game as PGN or as a page, or the position as a picture. It notes
// where the PGN went, so that saving again replaces that game and no other.
func (g *game) save(argument console.Line) error {
	record, err := g.scoreSheet()
	if err != nil {
		return err
	}
	pages := review.Export{Session: g.active.Session, Record: record, Position: svg.Picture{Diagram: g.diagram()}, BeforeReview: g.noteHelp}
	origin, err := pgnfile.SaveBack(g.active.Session, argument, record, g.origin, pages.Formats()...)
	switch {
	case err != nil || origin == pgnfile.Origin{}:
		return err
	case g.over(): // its save is gone, and an event would bring it back
		g.origin = origin
		return nil
	}
	return g.active.Record(eventOf(origin))
}

// noteHelp marks the game as assisted, unless it is over.
func (g *game) noteHelp() error {
	if g.over() {
		return nil
	}
	return g.record(play.AdviceEvent, "")
}

// study opens the game in Étude, which counts as help while it is being played.
func (g *game) study(console.Line) error {
	record, err := g.scoreSheet()
	if err == nil {
		err = g.noteHelp()
	}
	if err != nil {
		return err
	}
	return g.openStudy(g.active.Session, record, g.bottom)
}

// archive keeps a game in which the player has made a move.
func (g *game) archive(result friendly.Result, ending *store.Ending) {
	if result.Moves == 0 || g.players().RobotsOnly() || g.decided() {
		return
	}
	var written strings.Builder
	if record, err := g.scoreSheet(); err == nil && pgn.Write(&written, record) == nil {
		ending.Archived = append(ending.Archived, store.Archived{Player: g.active.Player(), Mode: Code, Finished: g.active.Now(), Text: written.String()})
	}
}
