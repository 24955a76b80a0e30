package versus

import (
	"fmt"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// load is "charger". Nothing changes until all of the new game has been read.
func (g *game) load(argument console.Line) error {
	record, news, err := pgnfile.Load(g.t.Context, argument)
	if err != nil {
		return err
	}
	loaded, err := record.Replay()
	if err == nil {
		err = g.record(loadEvent, loadValue(loaded))
	}
	if err != nil {
		return err
	}
	g.news = append(g.news, news)
	if g.t.Console.Plain {
		g.listPieces()
	}
	return nil
}

func (g *game) save(argument console.Line) error {
	return pgnfile.Save(g.t.Session, argument, g.scoreSheet())
}

// scoreSheet returns the game's record, annotated if it has been reviewed.
func (g *game) scoreSheet() *pgn.Game {
	record := pgn.Record(g.state)
	record.SetTag("Date", g.t.Save.Started.Format("2006.01.02"))
	record.SetTag("White", g.name(chess.White).In(g.t.Console.Language))
	record.SetTag("Black", g.name(chess.Black).In(g.t.Console.Language))
	if g.clock != nil {
		control := g.clock.Control()
		record.SetTag("TimeControl", fmt.Sprintf("%g+%g", control.Base.Seconds(), control.Increment.Seconds()))
	}
	if g.state.Ending() == chess.ByTimeout {
		record.SetTag("Termination", "time forfeit")
	}
	if g.verdicts != nil {
		review.Annotate(record, g.verdicts)
	}
	return record
}
