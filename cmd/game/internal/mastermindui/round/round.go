// Package round is the screen of one round of Mastermind in which the player guesses.
package round

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// Screen draws a round and asks for its guesses. For a screen reader it says only
// what it has not said yet.
type Screen struct {
	rules.Game
	Guesser *contest.Guesser[mastermind.Code, mastermind.Feedback]
	Round   *mastermind.Round

	developer bool
	opened    bool
	said      int // the rows that a screen reader has had
}

// New starts the round against the save's secret of some index.
func New(active *play.ActiveGame, game rules.Game, index int) (*Screen, error) {
	guesser, err := contest.NewGuesser(active, game, index)
	if err != nil {
		return nil, err
	}
	return &Screen{Game: game, Guesser: guesser, Round: guesser.Round, developer: active.Config.Developer}, nil
}

// Secret returns the secret as it now stands.
func (s *Screen) Secret() mastermind.Code {
	secret, _ := s.Round.Secret()
	return secret
}

// NeedsHeading reports whether the top of the screen is to be drawn this turn.
func (s *Screen) NeedsHeading() bool { return !s.opened || !s.Console.Plain }

// Tips returns what a player needs above the board, most of it before the first guess only.
func (s *Screen) Tips() (tips []text.Message) {
	c, first := s.Console, s.Round.Played() == 0
	if first {
		tips = append(tips, firstGuessTip.With(s.Count(s.Pegs), s.Example()))
	}
	switch words := s.Alphabet.Kind() == mastermind.WordSymbols; {
	case first && c.Plain && !words:
		tips = append(tips, s.LegendBy(s.Colors)...)
	case c.Redraws() && (first || words): // a narrow board shows a word as its letter
		tips = append(tips, s.Legend()...)
	}
	if s.NoRepeats {
		tips = append(tips, s.RepeatsRule())
	}
	if s.Strict && first {
		tips = append(tips, strictRule)
	}
	return tips
}

// DeveloperLines shows the secret, in developer mode only.
func (s *Screen) DeveloperLines() []text.Message {
	switch {
	case !s.developer:
		return nil
	case s.Devil:
		return []text.Message{noSecretYet}
	}
	return []text.Message{contest.DeveloperSecret.With(s.TypeCode(s.Secret()))}
}

// Draw shows the attempts left and the board, with the player's notes.
func (s *Screen) Draw() {
	c, left := s.Console, attemptsLeft.With(s.Round.Left())
	if !c.Plain {
		c.Say(left)
		c.Blank()
		s.DrawBoard()
		c.Blank()
	} else if !s.opened || s.said < s.Round.Played() {
		s.DrawBoard()
		c.Say(left)
	}
	s.opened = true
}

// Rows returns how many rows [Screen.Draw] and the prompt take on a terminal.
func (s *Screen) Rows() int {
	const others = 4 // the attempts left, two blank rows and the prompt
	return contest.RowsOf(s.Console, s.board()...) + s.Guesser.PendingRows() + others
}

// DrawBoard shows the guesses and their answers.
func (s *Screen) DrawBoard() {
	if !s.Console.Plain {
		s.Console.Say(s.board()...)
		return
	}
	s.Console.Say(s.View.Draw(pegs.BoardOf(s.Round, s.Hints))[s.said:]...)
	s.said = s.Round.Played()
}

func (s *Screen) board() []text.Message {
	c, board := s.Console, pegs.BoardOf(s.Round, s.Hints)
	panel := contest.Panel(func(width, _ int) []text.Message {
		return append([]text.Message{historyTitle}, s.DrawIn(board, width)...)
	})
	if !c.Redraws() {
		return append(panel(c.Width(), c.Height()), s.MarksLegend(s.Hints)...)
	}
	if s.Round.Status() != guessing.Playing {
		return panel(c.Width(), c.Height())
	}
	grid := s.Guesser.Notes.Grid()
	rows := append(contest.WithGrid(c, panel, grid)(c.Width(), c.Height()), s.MarksLegend(s.Hints)...)
	// A newcomer needs the words explained when the first answers come.
	if played := s.Round.Played(); (played == 1 || played == 2) && len(grid) == 0 {
		rows = append(rows, c.Paint(console.Faint, s.Definitions()))
	}
	return rows
}

// Ask asks for the next guess, with the mode's own commands.
func (s *Screen) Ask(read func(console.Line) error, commands ...play.Command) error {
	typingColumns := 2 * s.Pegs
	c := s.Console
	symbols := s.SymbolsIn(c.Width() - typingColumns - c.Columns(guessPrompt.With("")))
	redraw := contest.RedrawCommand(c, func() { s.opened, s.said = false, 0 })
	return s.Guesser.Ask(guessPrompt.With(symbols), read, append([]play.Command{redraw}, commands...)...)
}
