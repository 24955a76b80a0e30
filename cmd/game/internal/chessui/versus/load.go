package versus

import (
	"encoding/json"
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

// loadCommand reads a position or a game, and hands it to use only if all of it is valid.
func (g *game) loadCommand(use func(events []store.Event, news text.Message) error) play.Command {
	return play.Command{
		Word: pgnfile.LoadWord, TakesArgument: true, Answers: true, Example: loadExample, Usage: loadUsage, Help: loadHelp,
		Run: func(argument console.Line) error {
			loaded, err := pgnfile.Open(g.active.Context, argument)
			if err != nil {
				return err
			}
			var written strings.Builder
			if err := pgn.Write(&written, loaded.Game); err != nil {
				return phrase.Cause(err)
			}
			return use([]store.Event{{Kind: recordEvent, Value: written.String()}, eventOf(loaded.Origin)}, loaded.News())
		},
	}
}

func eventOf(origin pgnfile.Origin) store.Event {
	value, _ := json.Marshal(origin) // strings and a number
	return store.Event{Kind: originEvent, Value: string(value)}
}

// loadHere replaces the game in progress.
func (g *game) loadHere(events []store.Event, news text.Message) error {
	for _, event := range events {
		if err := g.active.Record(event); err != nil {
			return err
		}
	}
	if g.news = append(g.news, news); g.decided() && !g.over() {
		g.news = append(g.news, decidedTip.With(g.source.Result))
	}
	if g.active.Console.Plain {
		g.listPieces()
	}
	return nil
}

// loadNext follows a finished game with a new one, between the same players.
func (g *game) loadNext(events []store.Event, news text.Message) error {
	next := g.active.NewActiveGame(g.active.Choice)
	next.Save.Events = append([]store.Event{{Kind: playersEvent, Value: g.pairing.String()}}, events...)
	g.active.Console.Notify(news)
	return next.Play()
}

const movesMark = " moves"

// loadValue describes a game for a loadEvent.
func loadValue(played *chess.Game) string {
	return strings.TrimSpace(played.Positions()[0].FEN() + movesMark + " " + formatMoves(played.Moves()))
}

func formatMoves(moves []chess.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

func parseMoves(list string) (moves []chess.Move, _ error) {
	for word := range strings.FieldsSeq(list) {
		m, err := chess.ParseUCI(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

func (g *game) applyLoad(value string) error {
	fen, list, _ := strings.Cut(value, movesMark)
	start, err := chess.ParseFEN(fen)
	if err != nil {
		return err
	}
	moves, err := parseMoves(list)
	if err != nil {
		return err
	}
	source := tree.New(start)
	node := source.Root()
	for _, m := range moves {
		if node, err = node.Add(m); err != nil {
			return err
		}
	}
	g.takeOver(source)
	return nil
}

func (g *game) applyRecord(value string) error {
	source := new(tree.Tree)
	if err := source.UnmarshalText([]byte(value)); err != nil {
		return phrase.Cause(err)
	}
	g.takeOver(source)
	g.foreign = source.Root().Next() != nil || g.recordedName(chess.White)+g.recordedName(chess.Black) != ""
	return nil
}

// takeOver replaces the game by the main line of another.
func (g *game) takeOver(source *tree.Tree) {
	g.rules.Load(source.Root().End().Game())
	g.source, g.origin, g.foreign = source, pgnfile.Origin{}, false
	if !g.decided() {
		source.Result = pgn.Record(g.played()).Result // the board may have decided it
	}
	g.forgetReview()
}
