package play

import (
	"errors"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// ActiveGame is one game being played, with its save. Saving, resuming, scoring and
// replaying are done here, once for all modes.
type ActiveGame struct {
	*Session
	// Choice is what the player chose; a resumed game has no argument.
	Choice
	// Settings are the game's own: a resumed game keeps those it began with.
	Settings config.Settings
	Save     store.Save
	game     Game
}

// NewActiveGame returns a game that is not yet set up. A mode that hands a game over
// to another fills in its save, then calls [ActiveGame.Play].
func (s *Session) NewActiveGame(choice Choice) *ActiveGame {
	return &ActiveGame{Session: s, Choice: choice, Settings: s.Config.Settings, Save: store.Save{Mode: choice.Entry.Code, Started: s.Now()}}
}

// setUp runs the entry's SetUp. If that refuses, the player is told why and goes home.
func (t *ActiveGame) setUp() error {
	if t.Entry.SetUp == nil {
		return nil
	}
	t.SetGameHelp(setUpHelp)
	err := t.Entry.SetUp(t)
	if refusal, refused := errors.AsType[text.Message](err); refused {
		t.Console.Notify(t.refusal(refusal, text.Message{}))
		return ErrMenu
	}
	return err
}

// Restore rebuilds a saved game.
func (s *Session) Restore(save store.Save) (*ActiveGame, error) {
	entry, found := s.Menu.Find(string(save.Mode))
	if !found || entry.Load == nil {
		return nil, UnknownChoice.With(save.Mode)
	}
	settings, err := config.FromValues(save.Settings)
	if err != nil {
		return nil, err
	}
	settings.Developer = settings.Developer || s.Config.Developer
	t := &ActiveGame{Session: s, Choice: Choice{Entry: entry}, Settings: settings, Save: save}
	return t, t.load()
}

func (t *ActiveGame) load() (err error) {
	t.Save.Settings = t.Settings.Values()
	if t.game, err = t.Entry.Load(t); err != nil {
		return err
	}
	for _, event := range t.Save.Events {
		if err := t.apply(event); err != nil {
			return err
		}
	}
	return nil
}

func (t *ActiveGame) apply(event store.Event) error {
	if event.Kind == AdviceEvent {
		return nil
	}
	return t.game.Apply(event)
}

// Record plays an event and saves the game before anything more is shown.
func (t *ActiveGame) Record(event store.Event) error {
	if err := t.apply(event); err != nil {
		return err
	}
	t.Save.Events = append(t.Save.Events, event)
	t.Log.Debug("move", zap.String("kind", string(event.Kind)), zap.String("value", event.Value))
	t.keep()
	return nil
}

func (t *ActiveGame) keep() {
	t.Save.Updated = t.Now()
	t.StoreFailed(t.Store.Put(&t.Save))
}

// Progress says how far a restored game is.
func (t *ActiveGame) Progress() text.Message { return t.game.Progress() }

// LastPlayed returns the last move of a restored game, or the zero Message.
func (t *ActiveGame) LastPlayed() text.Message {
	if game, ok := t.game.(Traceable); ok {
		return game.LastMove()
	}
	return text.Message{}
}

// Play runs the game to its end, then new ones of the same choice for as long as
// the player asks.
func (t *ActiveGame) Play() error {
	for {
		if again, err := t.playOnce(); !again {
			return err
		}
		t = t.NewActiveGame(t.Choice)
		if err := t.setUp(); err != nil {
			return err
		}
	}
}

func (t *ActiveGame) playOnce() (again bool, err error) {
	if t.game == nil {
		if err := t.load(); err != nil {
			return false, err
		}
	}
	t.Log.Info("game started", zap.String("mode", string(t.Save.Mode)), zap.Int("events", len(t.Save.Events)))
	if t.Save.ID != 0 && t.Config.Developer {
		t.keep() // the secret is about to be shown, so the save must know
	}
	t.game.Open()
	result, over := t.game.Result()
	for ; !over; result, over = t.game.Result() {
		if t.Context.Err() != nil {
			return false, console.ErrInterrupted
		}
		t.SetGameHelp(t.game.Help()...)
		if err := t.game.Turn(); err != nil {
			return false, err
		}
	}
	summary := t.finish(result)
	if err := t.game.Close(); err != nil {
		return false, err
	}
	t.Console.Say(summary...)
	return t.askReplay()
}

// ResignCommand is "abandon", for a game that takes a ResignEvent.
func (t *ActiveGame) ResignCommand() Command {
	return Command{Names: ResignNames, Answers: true, Run: func(console.Line) error {
		return t.Record(store.Event{Kind: ResignEvent})
	}}
}

// AdviceCommand is "conseil": it shows some advice and marks the game as assisted.
func (t *ActiveGame) AdviceCommand(advise func() (text.Message, error)) Command {
	return Command{Names: AdviceNames, Run: func(console.Line) error {
		advice, err := advise()
		if err == nil {
			err = t.Record(store.Event{Kind: AdviceEvent})
		}
		if err == nil {
			t.Console.Say(advice)
		}
		return err
	}}
}
