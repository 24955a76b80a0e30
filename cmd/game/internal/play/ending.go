package play

import (
	"cmp"
	"slices"
	"time"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// defaultPlayer is stored for a player with no name, whatever the language.
const defaultPlayer = "Joueur"

// Player returns the name under which the game is scored.
func (t *Sitting) Player() string { return cmp.Or(t.Settings.Player, defaultPlayer) }

// PlayerName shows a stored name.
func PlayerName(stored string) text.Message {
	if stored == defaultPlayer {
		return defaultPlayerText
	}
	return text.Literal(stored)
}

// Assisted reports whether the player has had help in this game.
func (t *Sitting) Assisted() bool {
	return slices.ContainsFunc(t.Save.Events, func(event store.Event) bool { return event.Kind == AdviceEvent })
}

// finish logs a game's end, and swaps its save for its result.
func (t *Sitting) finish(result store.Result) {
	secrets := slices.Clone(t.Save.Secrets)
	for _, event := range t.Save.Events {
		if event.Secret != "" {
			secrets = append(secrets, event.Secret)
		}
	}
	t.Log.Info("game ended", zap.String("mode", string(t.Save.Mode)), zap.String("result", string(result.Outcome)),
		zap.Int("attempts", result.Attempts), zap.Strings("secrets", secrets))
	t.StoreFailed(t.Store.Finish(t.Save, t.scored(result)))
	if game, ok := t.game.(Rivalry); ok {
		t.StoreFailed(t.Store.Finish(t.Save, t.scored(game.RivalResult())))
	}
}

// scored completes a result, or returns nil for one that stays out of the scores.
func (t *Sitting) scored(result store.Result) *store.Result {
	if t.Settings.Developer || result.Outcome == "" {
		return nil
	}
	result.Player, result.Mode = cmp.Or(result.Player, t.Player()), t.Save.Mode
	result.Assisted, result.Finished = result.Assisted || t.Assisted(), t.Now().Truncate(time.Second)
	return &result
}

// SayOutcome announces a win, a loss or a draw.
func (t *Sitting) SayOutcome(outcome store.Outcome) {
	switch outcome {
	case store.Won:
		t.Console.Say(t.Console.Paint(console.Good, youWon))
	case store.Lost:
		t.Console.Say(t.Console.Paint(console.Bad, youLost))
	default:
		t.Console.Say(t.Console.Paint(console.Bold, drawnGame))
	}
}

func (t *Sitting) askReplay() (again bool, err error) {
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

// What the player reads.
var (
	youWon     = text.Message{FR: "Vous avez gagné !", EN: "You won!"}
	youLost    = text.Message{FR: "Vous avez perdu.", EN: "You lost."}
	drawnGame  = text.Message{FR: "Match nul.", EN: "It is a draw."}
	playAgain  = text.Message{FR: "Rejouer ? (O/N) : ", EN: "Play again? (Y/N): "}
	replayHelp = text.Message{
		FR: "O rejoue, N revient au menu, QU quitte.",
		EN: "Y plays again, N goes back to the menu, QU quits.",
	}
	defaultPlayerText = text.Message{FR: "Joueur", EN: "Player"}
)
