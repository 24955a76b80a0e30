package versus

import (
	"strings"
	"time"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/svg"
	"example.com/game/pkg/chess/tree"
)

const variantTag = "Variant"

var playerTags = [...]string{chess.White: "White", chess.Black: "Black"}

// recordedName returns a side's player in the loaded game, if it names one.
func (g *game) recordedName(side chess.Color) string {
	return strings.Trim(g.source.Tag(playerTags[side]), "? ")
}

// scoreSheet returns the game's record: all that was loaded, and the moves played
// since. They are its main line, unless it was loaded with its result.
func (g *game) scoreSheet() (*pgn.Game, error) {
	sheet := g.source.Clone()
	node := sheet.Root()
	for ply, m := range g.played().Moves() {
		var err error
		if node, err = node.Add(m); err != nil {
			return nil, err
		}
		if left, timed := g.rules.TimeLeft(ply); timed && !g.decided() {
			node.SetClock(left.Truncate(100 * time.Millisecond))
		}
	}
	if !g.decided() {
		node.PromoteToMain()
		g.conclude(sheet, node)
		g.fillTags(sheet)
	}
	record := sheet.PGN()
	if !g.decided() {
		opening.Tag(record)
		if clock, timed := g.rules.Clock(); timed {
			record.SetTimeControl(clock.Setting())
		}
	}
	if node.OnMainLine() {
		g.annotate(record)
	}
	return record, nil
}

// conclude enters the result. Loaded moves that were taken back before the end
// become a variation of the last move, so that the main line stops with the game.
func (g *game) conclude(sheet *tree.Tree, last *tree.Node) {
	sheet.Result = pgn.Record(g.played()).Result
	if g.played().Ending() == chess.ByTimeout {
		sheet.SetTag("Termination", "time forfeit")
	}
	if !g.over() || last.Next() == nil {
		return
	}
	if last.Parent() == nil { // there is no move to hang them on
		sheet.Result = pgn.Unfinished
	} else if twin, err := last.Parent().AddVariation(last.Move()); err == nil {
		twin.PromoteToMain()
	}
}

// fillTags dates the game and names its players. In somebody's own record what is
// unknown stays so, except for a side that the robot or a named player took over.
func (g *game) fillTags(sheet *tree.Tree) {
	if !g.foreign && strings.Trim(sheet.Tag("Date"), "?.") == "" {
		sheet.SetTag("Date", g.active.Save.Started.Format("2006.01.02"))
	}
	for _, side := range sides {
		name := g.name(side).In(g.active.Console.Language)
		tookOver := g.rules.MovesBy(side) > 0 && name != humanName.In(g.active.Console.Language)
		if g.recordedName(side) == "" && (!g.foreign || tookOver) {
			sheet.SetTag(playerTags[side], name)
		}
	}
}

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
