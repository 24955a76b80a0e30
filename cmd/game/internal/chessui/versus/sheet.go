package versus

import (
	"strings"
	"time"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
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
	for ply, m := range g.state.Moves() {
		var err error
		if node, err = node.Add(m); err != nil {
			return nil, err
		}
		if left, timed := g.timeLeft[ply]; timed && !g.decided() {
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
	}
	if node.OnMainLine() {
		g.annotate(record)
	}
	return record, nil
}

// conclude enters the result. Loaded moves that were taken back before the end
// become a variation of the last move, so that the main line stops with the game.
func (g *game) conclude(sheet *tree.Tree, last *tree.Node) {
	sheet.Result = pgn.Record(g.state).Result
	if g.state.Ending() == chess.ByTimeout {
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

// fillTags adds the tags that a loaded game lacks, and those of the clock.
func (g *game) fillTags(sheet *tree.Tree) {
	if strings.Trim(sheet.Tag("Date"), "?.") == "" {
		sheet.SetTag("Date", g.t.Save.Started.Format("2006.01.02"))
	}
	for _, side := range sides {
		if g.recordedName(side) == "" {
			sheet.SetTag(playerTags[side], g.name(side).In(g.t.Console.Language))
		}
	}
	if g.clock == nil {
		return
	}
	setting := g.clock.Setting()
	if !setting.HasOdds() {
		sheet.SetTag("TimeControl", setting.PGN(chess.White))
		return
	}
	for _, side := range sides {
		sheet.SetTag(playerTags[side]+"TimeControl", setting.PGN(side))
	}
}

// save is "sauver".
func (g *game) save(argument console.Line) error {
	record, err := g.scoreSheet()
	if err != nil {
		return err
	}
	return pgnfile.Save(g.t.Session, argument, record)
}

// study is "etude". Looking into a game that is still being played counts as help.
func (g *game) study(console.Line) error {
	record, err := g.scoreSheet()
	if err == nil && !g.over() {
		err = g.record(play.AdviceEvent, "")
	}
	if err != nil {
		return err
	}
	return g.openStudy(g.t.Session, record, g.bottom)
}

// Finish keeps a game in which the player has made a move.
func (g *game) Finish(ending *store.Ending) {
	if result, _ := g.Result(); result.Attempts == 0 {
		return
	}
	var written strings.Builder
	if record, err := g.scoreSheet(); err == nil && pgn.Write(&written, record) == nil {
		ending.Archived = append(ending.Archived, store.Archived{Player: g.t.Player(), Mode: Code, Finished: g.t.Now(), Text: written.String()})
	}
}
