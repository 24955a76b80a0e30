// Package pages writes chess as HTML: the review of some games, and worksheets.
package pages

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"math"
	"strings"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/svg"
	"example.com/game/pkg/chess/tree"
)

//go:embed review worksheet
var templates embed.FS

// Review is a page about some reviewed games.
type Review struct {
	// Summary, if any, comes first. Its title is then that of the page.
	Summary  Summary
	Games    []Game
	Notation chess.Notation
}

// Summary sums up a player's games.
type Summary struct {
	Title    text.Message
	Sections []Section
}

// Section is some lines under a title, which may be the zero Message.
type Section struct {
	Title text.Message
	Lines []text.Message
}

// Game is an annotated game, with the verdict on each move of its main line.
type Game struct {
	Tree     *tree.Tree
	Bottom   chess.Color
	Verdicts []robot.Verdict
	Moments  []Moment
}

// Moment is a key moment: the index of its verdict, and what the coach says of it.
type Moment struct {
	Ply   int
	Lines []text.Message
}

type reviewData struct {
	Summary     Summary
	Games       []gameData
	Definitions template.HTML
	Labels      reviewLabels
}

type gameData struct {
	Title, Details text.Message
	Sides          []sideData
	Graph          graph
	Moments        []momentData
	Tokens         []token
	Start          token
	End            template.HTML // the last position, which a page with no script shows
	Result         string
}

type sideData struct {
	Name, Accuracy text.Message
	Grades         [robot.Blunder + 1]int
}

type momentData struct {
	ID      string
	Picture template.HTML
	Lines   []text.Message
}

// Write writes the page in a language.
func (r Review) Write(w io.Writer, language text.Language) error {
	files, err := fs.Sub(templates, "review")
	if err != nil {
		return err
	}
	data := reviewData{Summary: r.Summary, Definitions: template.HTML(svg.Definitions()), Labels: labels}
	for i, game := range r.Games {
		data.Games = append(data.Games, newMoveList(i+1, game, r.Notation, language).gameData())
	}
	title := r.Summary.Title
	if title.IsZero() && len(data.Games) > 0 {
		title = data.Games[0].Title
	}
	return page.Page[reviewData]{Title: title, Content: data, Files: files}.Write(w, language)
}

func (l *moveList) gameData() gameData {
	root := l.Tree.Root()
	data := gameData{
		Title: versus.With(l.player(chess.White), l.player(chess.Black)), Details: l.details(),
		Graph: l.graph(), Tokens: l.tokens, Start: l.move(root), End: l.described(svg.Of(root.End(), l.Bottom)),
		Result: strings.Trim(l.Tree.PGN().Result.String(), "*"),
	}
	for _, color := range []chess.Color{chess.White, chess.Black} {
		if percent, played := coach.Accuracy(l.Verdicts, color); played {
			side := sideData{Name: l.player(color), Accuracy: percentage.With(int(math.Round(percent)))}
			for _, v := range l.Verdicts {
				if v.Position.Turn() == color {
					side.Grades[v.Grade]++
				}
			}
			data.Sides = append(data.Sides, side)
		}
	}
	for _, moment := range l.Moments {
		data.Moments = append(data.Moments, l.moment(moment))
	}
	return data
}

// known returns a tag's value, less what stands for "unknown".
func (l *moveList) known(tag string) string { return strings.TrimRight(l.Tree.Tag(tag), "?.-") }

func (l *moveList) player(color chess.Color) text.Message {
	tag := [...]string{chess.White: "White", chess.Black: "Black"}[color]
	if l.known(tag) == "" {
		return phrase.Side(color)
	}
	if elo := l.known(tag + "Elo"); elo != "" {
		return text.Literal(l.Tree.Tag(tag) + " (" + elo + ")")
	}
	return text.Literal(l.Tree.Tag(tag))
}

func (l *moveList) details() text.Message {
	var parts []text.Message
	for _, tag := range []string{"Event", "Site", "Date"} {
		if value := l.known(tag); value != "" {
			parts = append(parts, text.Literal(value))
		}
	}
	if name, found := opening.Of(l.Tree.Root().End().Game()); found {
		parts = append(parts, phrase.OpeningName(name))
	}
	return text.Join(" · ", parts...)
}

// moment draws the position before a mistake, with the move played and the better one.
func (l *moveList) moment(moment Moment) momentData {
	v, node := l.Verdicts[moment.Ply], l.mainLine[moment.Ply]
	picture := svg.Of(node.Parent(), l.Bottom)
	picture.Marks, picture.Arrows = nil, []tree.Arrow{
		{Color: tree.Red, From: v.Played.Move().From, To: v.Played.Move().To},
		{Color: tree.Green, From: v.Best.Move().From, To: v.Best.Move().To},
	}
	return momentData{ID: l.id(node), Picture: l.described(picture), Lines: moment.Lines}
}

func (l *moveList) described(picture svg.Picture) template.HTML {
	return template.HTML(Described(picture, l.language).Inline())
}

// Described returns a picture with its pieces listed for a screen reader.
func Described(picture svg.Picture, language text.Language) svg.Picture {
	picture.Description = cmp.Or(picture.Description, text.Join(" ", board.Describe(picture.Diagram)...).In(language))
	return picture
}
