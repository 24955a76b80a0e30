package versus

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// loadCommand is "charger". Nothing changes until all of the new game has been read.
func (g *game) loadCommand(use func(event store.Event, news text.Message) error) play.Command {
	return play.Command{
		Word: pgnfile.LoadWord, TakesArgument: true, Answers: true, Example: loadExample, Usage: loadUsage, Help: loadHelp,
		Run: func(argument console.Line) error {
			record, news, err := pgnfile.Load(g.t.Context, argument)
			if err != nil {
				return err
			}
			var written strings.Builder
			if err := pgn.Write(&written, record); err != nil {
				return phrase.Cause(err)
			}
			return use(store.Event{Kind: recordEvent, Value: written.String()}, news)
		},
	}
}

// loadHere replaces the game in progress.
func (g *game) loadHere(event store.Event, news text.Message) error {
	if err := g.t.Record(event); err != nil {
		return err
	}
	if g.news = append(g.news, news); g.decided() && !g.over() {
		g.news = append(g.news, decidedTip.With(g.source.Result))
	}
	if g.t.Console.Plain {
		g.listPieces()
	}
	return nil
}

// loadNext follows a finished game with a new one, between the same players.
func (g *game) loadNext(event store.Event, news text.Message) error {
	next := g.t.NewActiveGame(g.t.Choice)
	next.Save.Events = []store.Event{{Kind: playersEvent, Value: g.seats().String()}, event}
	g.t.Console.Notify(news)
	return next.Play()
}

const movesMark = " moves"

// loadValue describes a game's moves for a loadEvent.
func loadValue(played *chess.Game) string {
	words := []string{played.Positions()[0].FEN() + movesMark}
	for _, m := range played.Moves() {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

func (g *game) applyLoad(value string) error {
	fen, list, _ := strings.Cut(value, movesMark)
	start, err := chess.ParseFEN(fen)
	if err != nil {
		return err
	}
	source := tree.New(start)
	node := source.Root()
	for uci := range strings.FieldsSeq(list) {
		m, err := chess.ParseUCI(uci)
		if err == nil {
			node, err = node.Add(m)
		}
		if err != nil {
			return err
		}
	}
	return g.takeOver(source)
}

func (g *game) applyRecord(value string) error {
	source := new(tree.Tree)
	if err := source.UnmarshalText([]byte(value)); err != nil {
		return phrase.Cause(err)
	}
	return g.takeOver(source)
}

// takeOver replaces the game by the main line of another.
func (g *game) takeOver(source *tree.Tree) error {
	played := source.Root().End().Game()
	if err := claimAnyDraw(played); err != nil {
		return err
	}
	g.state, g.source, g.offered, g.loaded, g.given, g.timeLeft = played, source, false, true, len(played.Moves()), nil
	if !g.decided() {
		source.Result = pgn.Record(played).Result // the board may have decided it
	}
	if g.clock != nil {
		*g.clock = g.clock.Setting().Clock()
	}
	g.forgetReview()
	return nil
}

// applyChess960 sets the pieces for a new game, which counts like any other.
func (g *game) applyChess960(value string) error {
	number, err := strconv.Atoi(value)
	if err != nil {
		return err
	}
	start, err := chess.Chess960Start(number)
	if err != nil {
		return err
	}
	g.state, g.source = chess.NewGameFrom(start), tree.New(start)
	g.source.SetTag(variantTag, "Chess960")
	return nil
}
