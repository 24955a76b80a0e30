// Package study is Étude: an analysis board on which to walk through any game,
// try other moves, annotate it and save it.
package study

import (
	"errors"
	"strconv"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

const code store.Mode = "ET"

// errBack leaves a study for the game that opened it.
var errBack = errors.New("back to the game")

// study is the screen. It implements [play.Document].
type study struct {
	*play.ActiveGame
	notation chess.Notation
	exit     error // returned when the study is closed
	closed   bool

	work
	earlier []work // the studies that this one has replaced, for undo to go back to

	news       []text.Message // to be said under the next board
	introduced bool           // this game has been drawn once
	tipped     bool
	next       display
	// offered, if any, takes a number from the list that is on the screen.
	offered  func(number int) error
	coach    robot.Robot
	reviewed *review.Review // of the main line, when it was last asked for
}

// display is what the next turn shows before its prompt.
type display int

const (
	wholeScreen display = iota
	choicesOnly         // another screen has just drawn this position
	promptOnly          // a command has printed something that must stay in sight
)

func newStudy(active *play.ActiveGame) *study {
	return &study{ActiveGame: active, notation: phrase.Notation(active.Settings.Chess.Notation), exit: play.ErrMenu}
}

// Entry returns the menu's entry. Its argument is a file, a position or an opening.
func Entry() play.Entry {
	return play.Entry{
		Code: code, Names: []string{"etude", "etudier", "study"},
		Group: phrase.Name, Label: title, Title: title, Summary: summary, Arguments: arguments, NamesPlayers: true,
		CheckArgument: func(s *play.Session, argument console.Line) error {
			if _, found := openingNamed(argument); found {
				return nil
			}
			_, err := openFile(s.Context, argument)
			return err
		},
		LoadDocument: func(active *play.ActiveGame) (play.Document, error) {
			s := newStudy(active)
			switch {
			case len(active.Save.Events) > 0:
				return s, nil
			case active.Argument != "":
				return s, s.load(active.Argument)
			}
			return s, s.begin(new(pgn.Game), pgnfile.Origin{})
		},
	}
}

// Open studies a game from its last move, and returns when the player goes back to it.
func Open(session *play.Session, record *pgn.Game, bottom chess.Color) error {
	s := newStudy(session.NewActiveGame(play.Choice{Entry: Entry()}))
	if err := s.begin(record, pgnfile.Origin{}); err != nil {
		return err
	}
	s.node, s.Bottom, s.exit = s.node.End(), bottom, errBack
	s.tell(backTip)
	if err := s.Edit(s); !errors.Is(err, errBack) {
		return err
	}
	return nil
}

// Help implements [play.Screen].
func (s *study) Help() []text.Message { return append(board.Legend(s.Console), introduction) }

// Progress implements [play.Screen].
func (s *study) Progress() text.Message {
	parts := s.source()
	if s.namesPlayers() {
		parts = append(parts, text.Literal(pairing(s.tree.Tag)))
	}
	if s.node.Parent() != nil {
		parts = append(parts, text.Literal(s.label(s.node)))
	}
	return text.Join(", ", append(parts, editCount.With(len(s.edits)))...)
}

// Turn implements [play.Screen].
func (s *study) Turn() error {
	switch s.next {
	case wholeScreen:
		s.draw()
	case choicesOnly:
		s.offered = nil
		s.Console.Say(s.choices()...)
	case promptOnly:
	}
	s.next = wholeScreen
	return s.Ask(play.Question{
		Prompt: prompt, Example: s.example(), Read: s.read, Commands: summarized(s.commands()),
		Reading: console.Prompt{Shortcuts: map[console.Key]console.Line{
			console.Right: "suivant", console.Left: "precedent", console.Home: "debut", console.End: "fin",
		}},
	})
}

// read takes Enter, a number, a move, a FEN, or a question about a command.
func (s *study) read(line console.Line) error {
	if number, err := strconv.Atoi(line.Text()); err == nil && s.offered != nil {
		return s.offered(number)
	}
	if s.explain(line) {
		return play.ErrAskAgain
	}
	if pgnfile.HoldsFEN(line.Text()) {
		return s.load(line)
	}
	if err := s.ready(); err != nil {
		return err
	}
	if _, _, isNumber := parseMoveNumber(line); isNumber && line != "00" && line != "000" { // those are castling
		return s.jump(line)
	}
	if line == "" {
		return s.forward("")
	}
	return s.prompt().ReadMove(line)
}

func (s *study) prompt() board.Prompt {
	pos := s.node.Position()
	return board.Prompt{Session: s.Session, Position: pos, Notation: s.notation, Flipped: s.Bottom != pos.Turn(), Play: s.move}
}

func (s *study) example() text.Message {
	if s.draft != nil {
		return s.placeExample()
	}
	if m := s.prompt().ExampleMove(); m != (chess.Move{}) {
		return text.Literal(m)
	}
	return previousUsage
}

// tell keeps something to say under the next board.
func (s *study) tell(news ...text.Message) { s.news = append(s.news, news...) }
