package versus

import (
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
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
