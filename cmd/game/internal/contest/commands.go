package contest

import (
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// Allowed reports whether this run has a command, so that no screen tells of one that it lacks.
func Allowed(s *play.Session, word play.Word) bool {
	return s.Policy.Forbids == nil || s.Policy.Forbids(word.ID).IsZero()
}

// RulesCommand prints some rules.
func RulesCommand(active *play.ActiveGame, rules ...text.Message) play.Command {
	return play.Show(func() { active.Console.Say(rules...) }, play.RulesWord).Described(rulesUsage, rulesHelp)
}

// ResignCommand gives up, and has a line of help.
func ResignCommand(active *play.ActiveGame, help text.Message) play.Command {
	return active.ResignCommand().Described(resignUsage, help)
}

// RedrawCommand starts the turn again, which redraws a terminal. Elsewhere a turn
// may show only what is new, so recall is called first.
func RedrawCommand(c *console.Console, recall func()) play.Command {
	return play.Command{Word: play.BoardWord.Or(play.HistoryWord), Usage: redrawUsage, Help: redrawHelp, Answers: true, Run: func(console.Line) error {
		if !c.Redraws() {
			recall()
		}
		return nil
	}}
}

// UndoCommand takes back the attempt whose number follows it, or the last one.
func UndoCommand(active *play.ActiveGame, played int, done func(attempt int) text.Message) play.Command {
	return play.Command{Word: play.UndoWord, TakesArgument: true, Answers: true, Run: func(argument console.Line) (err error) {
		attempt := played
		if played == 0 {
			err = nothingToUndo
		} else if argument != "" {
			attempt, err = play.ParseNumber(argument, 1, played)
		}
		if err == nil {
			err = active.Record(store.Event{Kind: play.UndoEvent, Value: strconv.Itoa(attempt)})
		}
		if err == nil {
			active.Console.Say(done(attempt))
		}
		return err
	}}
}
