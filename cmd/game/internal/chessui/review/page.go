package review

import (
	"io"

	"example.com/game/cmd/game/internal/chessui/pages"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/svg"
	"example.com/game/pkg/chess/tree"
)

// onPage returns the game for a page. The record has been annotated with the report's verdicts.
func (r Report) onPage(record *pgn.Game, bottom chess.Color) (pages.Game, error) {
	annotated, err := tree.FromPGN(record)
	game := pages.Game{Tree: annotated, Bottom: bottom, Verdicts: r.Verdicts}
	for _, i := range coach.KeyMoments(r.Verdicts, keyMoments) {
		game.Moments = append(game.Moments, pages.Moment{Ply: i, Lines: Verdict(r.Verdicts[i], r.Notation)})
	}
	return game, err
}

// Export is what a screen can save other than PGN: its position, and its game as a page.
type Export struct {
	*play.Session
	// Record is the game. A page annotates it.
	Record   *pgn.Game
	Position svg.Picture
	// BeforeReview, if set, is called before the robot looks at the game.
	BeforeReview func() error
}

// Formats returns the file formats, by their extension.
func (e Export) Formats() []pgnfile.Format {
	return []pgnfile.Format{
		{Extension: ".svg", Write: e.writeDiagram, Saved: diagramSaved},
		{Extension: ".html", Write: e.writePage, Saved: page.Saved},
		{Extension: ".htm", Write: e.writePage, Saved: page.Saved},
		{Extension: ".pdf", Refuse: page.NoPDF},
	}
}

func (e Export) writeDiagram(w io.Writer) error {
	_, err := io.WriteString(w, pages.Described(e.Position, e.Console.Language).String())
	return err
}

func (e Export) writePage(w io.Writer) error {
	game, err := e.Record.Replay()
	if err == nil && e.BeforeReview != nil {
		err = e.BeforeReview()
	}
	if err != nil {
		return err
	}
	verdicts, err := newReviewer(e.Console).judge(e.Context, game)
	if err != nil {
		return err
	}
	notation := pages.Notation(e.Config)
	Annotate(e.Record, verdicts)
	onPage, err := Report{game, verdicts, notation}.onPage(e.Record, e.Position.Bottom)
	if err != nil {
		return err
	}
	return pages.Review{Games: []pages.Game{onPage}, Notation: notation}.Write(w, e.Console.Language)
}
