package play

import (
	"cmp"
	"slices"
	"time"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// defaultPlayer is stored for a player with no name, whatever the language.
const defaultPlayer = "Joueur"

// Player returns the name under which the game is scored.
func (t *ActiveGame) Player() string { return cmp.Or(t.Settings.Player, defaultPlayer) }

// Player returns the name under which a new game would be scored.
func (s *Session) Player() string { return cmp.Or(s.Config.Player, defaultPlayer) }

// PlayerName shows a stored name.
func PlayerName(stored string) text.Message {
	if stored == defaultPlayer {
		return defaultPlayerText
	}
	return text.Literal(stored)
}

// Assisted reports whether the player has had help in this game.
func (t *ActiveGame) Assisted() bool {
	return slices.ContainsFunc(t.Save.Events, func(event store.Event) bool { return event.Kind == AdviceEvent })
}

// finish logs a game's end and swaps its save for its results. It returns the
// lines that sum the game up.
func (t *ActiveGame) finish(result store.Result) []text.Message {
	secrets := slices.Clone(t.Save.Secrets)
	for _, event := range t.Save.Events {
		if event.Secret != "" {
			secrets = append(secrets, event.Secret)
		}
	}
	t.Log.Info("game ended", zap.String("mode", string(t.Save.Mode)), zap.String("result", string(result.Outcome)),
		zap.Int("attempts", result.Attempts), zap.Strings("secrets", secrets))
	ending := store.Ending{Results: t.completed(result)}
	if game, ok := t.game.(Rivalry); ok {
		ending.Results = append(ending.Results, t.completed(game.RivalResult())...)
	}
	if game, ok := t.game.(Finisher); ok {
		game.Finish(&ending)
	}
	results := ending.Results
	if t.Settings.Developer {
		ending.Results, ending.Progress = nil, nil
	}
	standings, err := t.Store.End(t.Save, ending)
	t.StoreFailed(err)
	return t.summary(results, standings)
}

// completed returns a result with what all modes share, or nothing if it has no outcome.
func (t *ActiveGame) completed(result store.Result) []store.Result {
	if result.Outcome == "" {
		return nil
	}
	result.Player, result.Mode = cmp.Or(result.Player, t.Player()), t.Save.Mode
	result.Assisted, result.Finished = result.Assisted || t.Assisted(), t.Now().Truncate(time.Second)
	return []store.Result{result}
}

// Discard deletes a save. A game that the player has one go at is resigned
// instead, or deleting it would give another.
func (s *Session) Discard(save store.Save) error {
	var ending store.Ending
	if save.Day != "" {
		t, err := s.Restore(save)
		if err != nil {
			t = &ActiveGame{Session: s, Save: save, Settings: config.Settings{Player: save.Settings[string(config.PlayerKey)]}}
		}
		result := store.Result{Outcome: store.Lost, Day: save.Day}
		if err == nil {
			_ = t.apply(store.Event{Kind: ResignEvent}) // refused if the game is over already
			result, _ = t.game.Result()
		}
		ending.Results = t.completed(result)
	}
	_, err := s.Store.End(save, ending)
	return err
}

// SayOutcome announces a win, a loss or a draw.
func (t *ActiveGame) SayOutcome(outcome store.Outcome) {
	switch outcome {
	case store.Won:
		t.Console.Say(t.Console.Paint(console.Good, youWon))
	case store.Lost:
		t.Console.Say(t.Console.Paint(console.Bad, youLost))
	default:
		t.Console.Say(t.Console.Paint(console.Bold, drawnGame))
	}
}

func (t *ActiveGame) askReplay() (again bool, err error) {
	q := Question{Prompt: playAgain, Example: yesLetter, Read: func(line console.Line) (err error) {
		again, err = parseYesNo(line, append([]string{"re"}, yesNames...), append([]string{"mo"}, noNames...))
		return err
	}}
	t.SetHelp(replayHelp)
	if game, ok := t.game.(Reviewer); ok {
		t.SetHelp(replayHelp, ReviewTip)
		q.Commands = []Command{{Names: ReviewNames, Run: func(console.Line) error { return game.Review() }}}
	}
	if game, ok := t.game.(Epilogue); ok {
		q.Commands = append(q.Commands, game.CommandsAfter()...)
	}
	err = t.Ask(q)
	return again && err == nil, err
}
