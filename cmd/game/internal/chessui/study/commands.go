package study

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// commands is the table of words, in the order of "aide".
func (s *study) commands() []play.Command {
	walking := []play.Command{
		redraws(s.forward, nextWord).taking(nextExample).Described(nextUsage, nextHelp),
		redraws(s.backward, previousWord).taking(previousUsage).Described(previousUsage, previousHelp),
		redraws(s.toStart, startWord).Described(endsUsage, endsHelp),
		redraws(s.toEnd, endWord).Command,
		redraws(s.jump, gotoWord).taking(jumpUsage).Described(jumpUsage, jumpHelp),
		prints(s.listVariations, variationsWord).Described(variationsUsage, variationsHelp),
		redraws(s.leaveVariation, outWord).Described(outUsage, outHelp),
	}
	editing := []play.Command{
		redraws(s.promote, promoteWord).Described(promoteUsage, promoteHelp),
		redraws(s.cut, cutWord).Described(cutUsage, cutHelp),
		prints(s.comment, commentWord).taking(text.Message{}).Described(commentUsage, commentHelp),
		redraws(s.annotate, annotateWord).taking(glyphUsage).Described(glyphUsage, glyphHelp),
	}
	retry := review.RetryCommand(s.nextMistake)
	retry.Answers = true
	thinking := []play.Command{
		prints(s.evaluate, evalWord).Described(evalUsage, evalHelp),
		prints(s.review, play.ReviewWord).Described(reviewUsage, reviewHelp),
		retry,
		prints(s.advising(s.advice), play.AdviceWord).Described(adviceUsage, adviceHelp),
		prints(s.advising(clue), play.ClueWord).Command,
		redraws(s.playOn, playWord).Described(playUsage, playHelp),
	}
	settingUp := []play.Command{
		redraws(s.put, putWord).taking(s.placeExample()).Described(s.placeExample(), s.placeHelp()),
		redraws(s.remove, removeWord).taking(removeUsage).Described(removeUsage, removeHelp),
		redraws(s.empty, emptyWord).Described(emptyUsage, emptyHelp),
		redraws(s.giveTurn, turnWord).taking(turnUsage).Described(turnUsage, turnHelp),
	}
	undoing := []play.Command{
		redraws(s.undo, play.UndoWord).taking(text.Message{}).Described(undoUsage, undoHelp),
		redraws(s.redo, board.RedoWord).taking(text.Message{}).Command,
	}
	opening := []play.Command{
		prints(s.listGames, gamesWord).taking(text.Message{}).Described(gamesUsage, gamesHelp),
		redraws(s.openGame, gameWord).taking(gameUsage).Described(gameUsage, gameHelp),
		redraws(s.load, pgnfile.LoadWord).taking(loadExample).Described(loadUsage, loadHelp),
	}
	saving := []play.Command{
		prints(s.write, pgnfile.SaveWord).taking(saveExample).Described(saveUsage, saveHelp),
		prints(s.tags, tagsWord).taking(tagExample).Described(tagsUsage, tagsHelp),
	}
	asking := slices.Concat(s.prompt().Queries(), s.prompt().Exports(), []play.Command{
		play.Show(s.showMoves, play.HistoryWord).Described(historyUsage, historyHelp),
	})
	looking := []play.Command{
		play.Show(s.showBoard, play.BoardWord).Described(boardUsage, boardHelp), redraws(s.flip, board.FlipWord).Command,
	}
	return slices.Concat(
		s.onceSetUp(slices.Concat(walking, editing)), undoing, s.onceSetUp(thinking), opening, s.onceSetUp(saving),
		settingUp, s.onceSetUp(asking), looking, s.leaving(),
	)
}

func (s *study) leaving() []play.Command {
	commands := []play.Command{redraws(s.close, closeWord.Or(play.ResignWord)).Described(closeUsage, closeHelp)}
	if errors.Is(s.exit, errBack) {
		back := redraws(func(console.Line) error { return errBack }, play.BackWord)
		commands = append(commands, back.Described(backUsage, backHelp))
	}
	return commands
}

// command builds a row of the table.
type command struct{ play.Command }

func redraws(run func(console.Line) error, w play.Word) command {
	return command{play.Command{Word: w, Run: run, Answers: true}}
}

func prints(run func(console.Line) error, w play.Word) command {
	return command{play.Command{Word: w, Run: run}}
}

func (c command) taking(example text.Message) command {
	c.TakesArgument, c.Example = true, example
	return c
}

// onceSetUp makes commands refuse a board that is not yet a position.
func (s *study) onceSetUp(commands []play.Command) []play.Command {
	if err := s.ready(); err != nil {
		for i := range commands {
			commands[i].Run, commands[i].Example = func(console.Line) error { return err }, s.placeExample()
		}
	}
	return commands
}
