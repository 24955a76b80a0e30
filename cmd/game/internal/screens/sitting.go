package screens

import (
	"errors"
	"slices"
	"time"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// mode is a kind of game. Saving, resuming, scoring and replaying are done here,
// once for all modes.
type mode struct {
	// setUp, if any, prepares a new game: it asks the opening questions and fills
	// in the sitting's settings, secrets and first events.
	setUp func(*sitting) error
	// load builds the game, before any event, from the settings and the secrets.
	load func(*sitting) (game, error)
}

// game is a game on screen. Its state changes only in apply, so that a resumed
// game is exactly the one that was left.
type game interface {
	// apply plays an event, or refuses it and changes nothing. It prints nothing.
	apply(store.Event) error
	// help returns the rules and the words of the mode.
	help() []text.Message
	// open introduces a new or resumed game.
	open()
	// turn draws the state and gets one move, from the player or the computer.
	turn() error
	// result returns the outcome, the attempts and the score once the game is
	// over. An empty outcome is not scored.
	result() (_ store.Result, over bool)
	// close shows how the game ended.
	close() error
	// progress says how far the game is, for the list of saves.
	progress() text.Message
}

// reviewer is a game that offers "analyse" at the replay prompt.
type reviewer interface {
	review() error
}

// keeper is a game with words of its own at the replay prompt.
type keeper interface {
	lastWords() []word
}

// The events that all modes share.
const (
	adviceEvent store.Kind = "advice" // marks the game as assisted; never reaches apply
	resignEvent store.Kind = "resign"
	undoEvent   store.Kind = "undo"
)

var errUnknownEvent = errors.New("unexpected event")

// defaultPlayer is stored for a player with no name, whatever the language.
const defaultPlayer = "Joueur"

// sitting is one game being played, with its save.
type sitting struct {
	*Session
	entry Entry
	// settings are the game's own: a resumed game keeps those it began with.
	settings config.Settings
	save     store.Save
	game     game
}

// playMode plays new games of a mode for as long as the player asks.
func (s *Session) playMode(entry Entry) error {
	for {
		t := &sitting{Session: s, entry: entry, settings: s.Config.Settings}
		t.save = store.Save{Mode: entry.Code, Started: s.Now()}
		s.help = []text.Message{text.SetUpHelp, text.CommonWords}
		if entry.mode.setUp != nil {
			if err := entry.mode.setUp(t); err != nil {
				return err
			}
		}
		if err := t.load(); err != nil {
			return err
		}
		if again, err := t.play(); !again {
			return err
		}
	}
}

// restore rebuilds a saved game.
func (s *Session) restore(save store.Save) (*sitting, error) {
	entry, found := FindEntry(string(save.Mode))
	if !found || entry.mode.load == nil {
		return nil, text.UnknownChoice.With(save.Mode)
	}
	settings, err := config.FromValues(save.Settings)
	if err != nil {
		return nil, err
	}
	settings.Developer = settings.Developer || s.Config.Developer
	t := &sitting{Session: s, entry: entry, settings: settings, save: save}
	return t, t.load()
}

func (t *sitting) load() (err error) {
	t.save.Settings = t.settings.Values()
	if t.game, err = t.entry.mode.load(t); err != nil {
		return err
	}
	for _, event := range t.save.Events {
		if err := t.apply(event); err != nil {
			return err
		}
	}
	return nil
}

func (t *sitting) apply(event store.Event) error {
	if event.Kind == adviceEvent {
		return nil
	}
	return t.game.apply(event)
}

// record plays an event and saves the game before anything more is shown.
func (t *sitting) record(event store.Event) error {
	if err := t.apply(event); err != nil {
		return err
	}
	t.save.Events = append(t.save.Events, event)
	t.Log.Debug("move", zap.String("kind", string(event.Kind)), zap.String("value", event.Value))
	t.keep()
	return nil
}

func (t *sitting) keep() {
	t.save.Updated = t.Now()
	t.storeFailed(t.Store.Put(&t.save))
}

// play runs the game to its end, and reports whether the player wants another.
func (t *sitting) play() (again bool, err error) {
	t.Log.Info("game started", zap.String("mode", string(t.save.Mode)), zap.Int("events", len(t.save.Events)))
	if t.save.ID != 0 && t.Config.Developer {
		t.keep() // the secret is about to be shown, so the save must know
	}
	t.help = append(t.game.help(), text.CommonWords)
	t.game.open()
	result, over := t.game.result()
	for ; !over; result, over = t.game.result() {
		if t.Context.Err() != nil {
			return false, console.ErrInterrupted
		}
		if err := t.game.turn(); err != nil {
			return false, err
		}
	}
	t.finish(result)
	if err := t.game.close(); err != nil {
		return false, err
	}
	return t.askReplay()
}

func (t *sitting) finish(result store.Result) {
	secrets := slices.Clone(t.save.Secrets)
	for _, event := range t.save.Events {
		result.Assisted = result.Assisted || event.Kind == adviceEvent
		if event.Secret != "" {
			secrets = append(secrets, event.Secret)
		}
	}
	result.Player, result.Mode = t.player(), t.save.Mode
	result.Finished = t.Now().Truncate(time.Second)
	t.Log.Info("game ended", zap.String("mode", string(result.Mode)), zap.String("result", string(result.Outcome)),
		zap.Int("attempts", result.Attempts), zap.Strings("secrets", secrets))
	scored := &result
	if t.settings.Developer || result.Outcome == "" {
		scored = nil
	}
	t.storeFailed(t.Store.Finish(t.save, scored))
}

func (t *sitting) player() string {
	if t.settings.Player == "" {
		return defaultPlayer
	}
	return t.settings.Player
}

func playerName(stored string) text.Message {
	if stored == defaultPlayer {
		return text.DefaultPlayer
	}
	return text.Literal(stored)
}

// sayOutcome announces a win, a loss or a draw.
func (t *sitting) sayOutcome(outcome store.Outcome) {
	switch outcome {
	case store.Won:
		t.Console.Say(t.Console.Paint(console.Good, text.YouWon))
	case store.Lost:
		t.Console.Say(t.Console.Paint(console.Bad, text.YouLost))
	default:
		t.Console.Say(t.Console.Paint(console.Bold, text.Draw))
	}
}

func (t *sitting) askReplay() (again bool, err error) {
	q := question{prompt: text.PlayAgain, example: text.Yes, read: func(line console.Line) (err error) {
		again, err = parseYesNo(line, append([]string{"re"}, yesNames...), append([]string{"mo"}, noNames...))
		return err
	}}
	t.help = []text.Message{text.ReplayHelp}
	if game, ok := t.game.(reviewer); ok {
		t.help = append(t.help, text.ReviewTip)
		q.words = []word{{names: reviewNames, run: func(console.Line) error { return game.review() }}}
	}
	if game, ok := t.game.(keeper); ok {
		q.words = append(q.words, game.lastWords()...)
	}
	err = t.ask(q)
	return again && err == nil, err
}

// resignWord is "abandon", for a game that takes a resignEvent.
func (t *sitting) resignWord() word {
	return word{names: resignNames, answers: true, run: func(console.Line) error {
		return t.record(store.Event{Kind: resignEvent})
	}}
}

// adviceWord is "conseil": it shows some advice and marks the game as assisted.
func (t *sitting) adviceWord(advise func() (text.Message, error)) word {
	return word{names: adviceNames, run: func(console.Line) error {
		advice, err := advise()
		if err == nil {
			err = t.record(store.Event{Kind: adviceEvent})
		}
		if err == nil {
			t.Console.Say(advice)
		}
		return err
	}}
}
