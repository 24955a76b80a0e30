package study

import (
	"errors"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// group is a few commands that share a row of the help, so that it fits a screen.
// Each keeps its own line, for a player who asks about that word.
type group struct {
	row      play.HelpRow
	commands []play.Command
}

// commands is the table of words, in the order of the help.
func (s *study) commands() []group {
	retry := review.RetryCommand(s.nextMistake)
	retry.Answers = true
	groups := []group{
		s.onceSetUp(stepRow,
			redraws(s.forward, nextWord).taking(nextExample).Described(nextUsage, nextHelp),
			redraws(s.backward, previousWord).taking(previousUsage).Described(previousUsage, previousHelp)),
		s.onceSetUp(jumpRow,
			redraws(s.toStart, startWord).Described(endsUsage, endsHelp),
			redraws(s.toEnd, endWord).Described(endsUsage, endsHelp),
			redraws(s.jump, gotoWord).taking(jumpUsage).Described(jumpUsage, jumpHelp)),
		s.onceSetUp(branchRow,
			s.prints(s.listVariations, variationsWord).Described(variationsUsage, variationsHelp),
			redraws(s.leaveVariation, outWord).Described(outUsage, outHelp)),
		s.onceSetUp(reshapeRow,
			redraws(s.promote, promoteWord).Described(promoteUsage, promoteHelp),
			redraws(s.cut, cutWord).Described(cutUsage, cutHelp)),
		s.onceSetUp(noteRow,
			s.prints(s.comment, commentWord).taking(text.Message{}).Described(commentUsage, commentHelp),
			redraws(s.annotate, annotateWord).taking(glyphUsage).Described(glyphUsage, glyphHelp)),
		anyTime(play.HelpRow{Usage: undoUsage, Help: undoHelp},
			redraws(s.undo, play.UndoWord).taking(text.Message{}).Command,
			redraws(s.redo, board.RedoWord).taking(text.Message{}).Command),
		s.onceSetUp(adviceRow,
			s.prints(s.evaluate, evalWord).Described(evalUsage, evalHelp),
			s.prints(s.advising(s.advice), play.AdviceWord).Described(adviceUsage, adviceHelp),
			s.prints(s.advising(clue), play.ClueWord).Described(adviceUsage, adviceHelp)),
		s.onceSetUp(reviewRow, s.prints(s.review, play.ReviewWord).Described(reviewUsage, reviewHelp), retry,
			s.prints(s.summarize, review.SummaryWord).taking(text.Message{}).Described(review.SummaryUsage, review.SummaryHelp)),
		s.onceSetUp(drillRow, redraws(s.drill, drillWord).taking(drillUsage).Described(drillUsage, drillHelp)),
		s.onceSetUp(playRow,
			redraws(s.guess, guessWord).taking(guessUsage).Described(guessUsage, guessHelp),
			redraws(s.playOn, playWord).Described(playUsage, playHelp)),
		anyTime(gamesRow,
			s.prints(s.listGames, gamesWord).taking(text.Message{}).Described(gamesUsage, gamesHelp),
			redraws(s.openGame, gameWord).taking(gameUsage).Described(gameUsage, gameHelp)),
		anyTime(fileRow, redraws(s.load, pgnfile.LoadWord).taking(loadExample).Described(loadUsage, loadHelp)),
		s.onceSetUp(play.HelpRow{},
			s.prints(s.write, pgnfile.SaveWord).taking(saveExample).Described(saveUsage, saveHelp),
			s.prints(s.tags, tagsWord).taking(tagExample).Described(tagsUsage, tagsHelp)),
		anyTime(setUpRow,
			redraws(s.put, putWord).taking(s.placeExample()).Described(s.placeExample(), s.placeHelp()),
			redraws(s.remove, removeWord).taking(removeUsage).Described(removeUsage, removeHelp),
			redraws(s.empty, emptyWord).Described(emptyUsage, emptyHelp),
			redraws(s.giveTurn, turnWord).taking(turnUsage).Described(turnUsage, turnHelp)),
		s.onceSetUp(askRow, slices.Concat(s.prompt().Queries(), s.prompt().Exports(), []play.Command{
			play.Show(s.showMoves, play.HistoryWord).Described(historyUsage, historyHelp),
		})...),
		anyTime(lookRow,
			play.Show(s.showBoard, play.BoardWord).Described(boardUsage, boardHelp),
			redraws(s.flip, board.FlipWord).Described(boardUsage, boardHelp)),
		anyTime(play.HelpRow{Usage: closeUsage, Help: closeHelp}, redraws(s.close, closeWord.Or(play.ResignWord)).Command),
	}
	if errors.Is(s.exit, errBack) {
		back := redraws(func(console.Line) error { return errBack }, play.BackWord)
		groups = append(groups, anyTime(play.HelpRow{Usage: backUsage, Help: backHelp}, back.Command))
	}
	return groups
}

func anyTime(row play.HelpRow, commands ...play.Command) group { return group{row, commands} }

// onceSetUp groups commands that refuse a board which is not yet a position.
func (s *study) onceSetUp(row play.HelpRow, commands ...play.Command) group {
	if err := s.ready(); err != nil {
		for i := range commands {
			commands[i].Run, commands[i].Example = func(console.Line) error { return err }, s.placeExample()
		}
	}
	return group{row, commands}
}

// summarized returns the commands of some groups, with one line of help for each group.
func summarized(groups []group) (commands []play.Command) {
	for _, g := range groups {
		for _, command := range g.commands {
			commands = append(commands, command.Described(g.row.Usage, g.row.Help))
			g.row = play.HelpRow{}
		}
	}
	return commands
}

// explain answers a line such as "aide couper", and reports whether it was one.
func (s *study) explain(line console.Line) bool {
	words := strings.Fields(line.Folded())
	if len(words) != 2 || !play.HelpWord.Matches(words[0]) {
		return false
	}
	for _, g := range s.commands() {
		if i := slices.IndexFunc(g.commands, func(c play.Command) bool { return c.Word.Matches(words[1]) }); i >= 0 {
			if command := g.commands[i]; !command.Usage.IsZero() {
				g.row = play.HelpRow{Usage: command.Usage, Help: command.Help}
			}
			s.SayHelpRows([]play.HelpRow{g.row})
			return true
		}
	}
	return false
}

// command builds a row of the table.
type command struct{ play.Command }

func redraws(run func(console.Line) error, w play.Word) command {
	return command{play.Command{Word: w, Run: run, Answers: true}}
}

// prints is for a command whose output stays on the screen. It ends the turn all
// the same, so that any edit is saved.
func (s *study) prints(run func(console.Line) error, w play.Word) command {
	return redraws(func(argument console.Line) error {
		err := run(argument)
		if err == nil {
			s.next = promptOnly
		}
		return err
	}, w)
}

func (c command) taking(example text.Message) command {
	c.TakesArgument, c.Example = true, example
	return c
}
