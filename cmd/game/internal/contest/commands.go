package contest

import (
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// RulesCommand is "regles".
func RulesCommand(t *play.ActiveGame, rules ...text.Message) play.Command {
	return play.Show(func() { t.Console.Say(rules...) }, play.RulesWord).Described(rulesUsage, rulesHelp)
}

// ResignCommand is "abandon", with its line of help.
func ResignCommand(t *play.ActiveGame, help text.Message) play.Command {
	return t.ResignCommand().Described(resignUsage, help)
}

// UndoCommand is "annuler [N]", where N is the last attempt unless it is given.
func UndoCommand(t *play.ActiveGame, played int, done text.Message) play.Command {
	return play.Command{Word: play.UndoWord, TakesArgument: true, Answers: true, Run: func(argument console.Line) (err error) {
		attempt := played
		if played == 0 {
			err = nothingToUndo
		} else if argument != "" {
			attempt, err = play.ParseNumber(argument, 1, played)
		}
		if err == nil {
			err = t.Record(store.Event{Kind: play.UndoEvent, Value: strconv.Itoa(attempt)})
		}
		if err == nil {
			t.Console.Say(done.With(attempt))
		}
		return err
	}}
}
