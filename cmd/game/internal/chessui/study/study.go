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
	"example.com/game/cmd/game/internal/config"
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

// study is the screen. It implements [play.Game], and stores itself: see [work].
type study struct {
	*play.Session
	settings config.Settings
	notation chess.Notation
	exit     error // how "fermer" leaves

	work
	earlier []work // what "annuler" goes back to, past the first edit

	news       []text.Message // to be said under the next board
	introduced bool           // this game has been drawn once
	tipped     bool
	onScreen   bool // another screen has just drawn this position
	// offered, if any, takes a number from the list that is on the screen.
	offered  func(number int) error
	coach    robot.Robot
	reviewed *review.Review // of the main line, when it was last asked for
}

func newStudy(session *play.Session, settings config.Settings) *study {
	return &study{Session: session, settings: settings, notation: phrase.Notation(settings.Chess.Notation), exit: play.ErrMenu}
}

// Entry returns the menu's entry. Its argument is that of "charger".
func Entry() play.Entry {
	return play.Entry{
		Code: code, Names: []string{"etude", "etudier", "study"},
		Group: phrase.Name, Label: title, Title: title, NamesPlayers: true,
		CheckArgument: func(s *play.Session, argument console.Line) error {
			_, err := pgnfile.Open(s.Context, argument)
			return err
		},
		Load: func(t *play.ActiveGame) (play.Game, error) {
			s := newStudy(t.Session, t.Settings)
			switch {
			case len(t.Save.Events) > 0:
				s.save, s.stored = t.Save, true
				return s, nil
			case t.Argument != "":
				return s, s.load(t.Argument)
			}
			return s, s.begin(new(pgn.Game), pgnfile.Origin{})
		},
	}
}

// Open studies a game from its last move, and returns when the player goes back to it.
func Open(session *play.Session, record *pgn.Game, bottom chess.Color) error {
	own := *session // so that the game finds its own help again
	s := newStudy(&own, own.Config.Settings)
	if err := s.begin(record, pgnfile.Origin{}); err != nil {
		return err
	}
	s.node, s.Bottom, s.exit = s.node.End(), bottom, errBack
	s.tell(backTip)
	for {
		s.SetGameHelp(s.Help()...)
		if err := s.Turn(); errors.Is(err, errBack) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// Open implements [play.Game].
func (s *study) Open() {}

// Result implements [play.Game]. A study has no end and no score.
func (s *study) Result() (_ store.Result, over bool) { return store.Result{}, false }

// Close implements [play.Game].
func (s *study) Close() error { return nil }

// Help implements [play.Game].
func (s *study) Help() []text.Message { return append(board.Legend(s.Console), introduction) }

// Progress implements [play.Game].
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

// Turn implements [play.Game].
func (s *study) Turn() error {
	if s.onScreen {
		s.offered, s.onScreen = nil, false
		s.Console.Say(s.choices()...)
	} else {
		s.draw()
	}
	err := s.Ask(play.Question{
		Prompt: prompt, Example: s.example(), Read: s.read, Commands: s.commands(),
		Reading: console.Prompt{Shortcuts: map[console.Key]console.Line{
			console.Right: "suivant", console.Left: "precedent", console.Home: "debut", console.End: "fin",
		}},
	})
	if err == nil {
		s.keep()
	}
	return err
}

// read takes Enter, a number or a move.
func (s *study) read(line console.Line) error {
	if number, err := strconv.Atoi(line.Text()); err == nil && s.offered != nil {
		return s.offered(number)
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
	return board.Prompt{Session: s.Session, Position: s.node.Position(), Notation: s.notation, Play: s.move}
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
