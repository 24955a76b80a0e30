package assistant

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// keptBoard is the value of a player's last boardEvent.
const keptBoard store.Progress[string] = "assistant.board"

var defaultWord = play.Word{ID: "default", Spellings: []string{"defaut", "default"}}

// realBoard is the size of a player's own board, and its symbols.
type realBoard struct {
	pegs     int
	alphabet mastermind.Alphabet
}

// parseRealBoard reads the pegs, then the symbols: their names, a number of colours,
// or "chiffres" after any number. What is left out stays as it is.
func parseRealBoard(typed string, board realBoard) (_ realBoard, err error) {
	words := strings.FieldsFunc(typed, func(c rune) bool { return c == ',' || c == ';' || unicode.IsSpace(c) })
	if len(words) > 0 && isNumber(words[0]) {
		if board.pegs, err = play.ParseNumber(console.Line(words[0]), mastermind.MinPegs, mastermind.MaxPegs); err != nil {
			return board, text.Labelled.With(pegsLabel, err)
		}
		words = words[1:]
	}
	if len(words) > 0 {
		board.alphabet, err = parseSymbols(words)
	}
	return board, err
}

func parseSymbols(words []string) (alphabet mastermind.Alphabet, err error) {
	count := mastermind.MaxSymbols
	if isNumber(words[0]) && (len(words) == 1 || len(words) == 2 && !isNumber(words[1])) {
		if count, err = play.ParseNumber(console.Line(words[0]), mastermind.MinColors, mastermind.MaxSymbols); err != nil {
			return alphabet, text.Labelled.With(colorsLabel, err)
		}
		if words = words[1:]; len(words) == 0 {
			return mastermind.Colors(count), nil
		}
	}
	alphabet, err = mastermind.ParseAlphabet(strings.Join(words, " "), count)
	if word, ok := errors.AsType[*mastermind.WordError](err); ok && word.Duplicate {
		return alphabet, namedTwice.With(word.Word)
	} else if ok {
		return alphabet, badName.With(text.Excerpt(word.Word), mastermind.MaxWordLength)
	}
	if errors.As(err, new(*guessing.RangeError)) {
		return alphabet, namesNeeded.With(mastermind.MinColors, mastermind.MaxSymbols, len(words))
	}
	return alphabet, err
}

func isNumber(word string) bool { return strings.Trim(word, "+-0123456789") == "" }

// String returns the form that [parseRealBoard] reads.
func (b realBoard) String() string {
	words := []string{strconv.Itoa(b.pegs)}
	if b.alphabet.Kind() != mastermind.WordSymbols {
		words = append(words, strconv.Itoa(b.alphabet.Len()))
	}
	if b.alphabet.Kind() != mastermind.ColorSymbols {
		words = append(words, b.alphabet.String())
	}
	return strings.Join(words, " ")
}

func useKeptBoard(active *play.ActiveGame) {
	kept, err := keptBoard.Get(active.Store, active.Player())
	if !active.StoreFailed(err) && kept != "" {
		active.Save.Events = append(active.Save.Events, store.Event{Kind: boardEvent, Value: kept})
	}
}

// useBoard starts again on the board of an event. The settings' rule on repeats
// says nothing of a player's own board.
func (a *assistant) useBoard(value string) error {
	variant, alphabet := a.active.Settings.MastermindVariant(), a.active.Settings.MastermindAlphabet()
	if value != "" {
		board, err := parseRealBoard(value, realBoard{variant.Pegs, alphabet})
		if err != nil {
			return err
		}
		variant, alphabet = mastermind.Variant{Rules: mastermind.Rules{Pegs: board.pegs, Colors: board.alphabet.Len()}}, board.alphabet
	}
	a.Variant, a.Alphabet, a.opened, a.said = variant, alphabet, false, 0
	round, err := a.roundOf(nil)
	a.guesser = contest.GuesserOf(a.active, a.Game, round, 0)
	return err
}

// changeBoard keeps the new board for the player's next games too. With no
// argument it shows the lines again, and how to describe a board.
func (a *assistant) changeBoard(argument console.Line) error {
	event := store.Event{Kind: boardEvent}
	if argument == "" {
		a.notice, a.said = boardNeeded.With(boardExample), 0
		return nil
	}
	if !defaultWord.Matches(argument.Folded()) {
		board, err := parseRealBoard(argument.Text(), realBoard{a.Pegs, a.Alphabet})
		if err != nil {
			return err
		}
		event.Value = board.String()
	}
	if played := a.round().Played(); played > 0 {
		if yes, err := a.active.Confirm(eraseLines.With(played)); !yes {
			return err
		}
	}
	a.active.StoreFailed(keptBoard.Set(a.active.Store, a.active.Player(), event.Value))
	if a.active.Save.ID != 0 {
		return a.active.Record(event)
	}
	// A board with no line on it is not yet a game to resume.
	a.active.Save.Events = []store.Event{event}
	return a.Apply(event)
}
