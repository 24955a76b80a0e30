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
		redraws(s.forward, "suivant", "s", "next", "n").taking(nextExample).Described(nextUsage, nextHelp),
		redraws(s.backward, "precedent", "p", "previous", "prev").taking(previousUsage).Described(previousUsage, previousHelp),
		redraws(s.toStart, "debut", "start", "first").Described(endsUsage, endsHelp),
		redraws(s.toEnd, "fin", "end", "last").Command,
		redraws(s.jump, "aller", "goto", "go").taking(jumpUsage).Described(jumpUsage, jumpHelp),
		prints(s.listVariations, "variantes", "variante", "variations").Described(variationsUsage, variationsHelp),
		redraws(s.leaveVariation, "sortir", "out").Described(outUsage, outHelp),
	}
	editing := []play.Command{
		redraws(s.promote, "promouvoir", "promote").Described(promoteUsage, promoteHelp),
		redraws(s.cut, "couper", "cut").Described(cutUsage, cutHelp),
		prints(s.comment, "commentaire", "commenter", "comment").taking(text.Message{}).Described(commentUsage, commentHelp),
		redraws(s.annotate, "annoter", "annotate").taking(glyphUsage).Described(glyphUsage, glyphHelp),
	}
	retry := review.RetryCommand(s.nextMistake)
	retry.Answers = true
	thinking := []play.Command{
		prints(s.evaluate, "eval", "evaluer", "evaluate").Described(evalUsage, evalHelp),
		prints(s.review, play.ReviewNames...).Described(reviewUsage, reviewHelp),
		retry,
		prints(s.advising(s.advice), play.AdviceNames...).Described(adviceUsage, adviceHelp),
		prints(s.advising(clue), play.ClueNames...).Command,
		redraws(s.playOn, "jouer", "play").Described(playUsage, playHelp),
	}
	settingUp := []play.Command{
		redraws(s.put, "poser", "put", "place").taking(s.placeExample()).Described(s.placeExample(), s.placeHelp()),
		redraws(s.remove, "retirer", "enlever", "remove").taking(removeUsage).Described(removeUsage, removeHelp),
		redraws(s.empty, "vider", "clear", "empty").Described(emptyUsage, emptyHelp),
		redraws(s.giveTurn, "trait", "turn").taking(turnUsage).Described(turnUsage, turnHelp),
	}
	undoing := []play.Command{
		redraws(s.undo, play.UndoNames...).taking(text.Message{}).Described(undoUsage, undoHelp),
		redraws(s.redo, board.RedoNames...).taking(text.Message{}).Command,
	}
	opening := []play.Command{
		prints(s.listGames, "parties", "games").taking(text.Message{}).Described(gamesUsage, gamesHelp),
		redraws(s.openGame, "partie", "game").taking(gameUsage).Described(gameUsage, gameHelp),
		redraws(s.load, pgnfile.LoadNames...).taking(loadExample).Described(loadUsage, loadHelp),
	}
	saving := []play.Command{
		prints(s.write, pgnfile.SaveNames...).taking(saveExample).Described(saveUsage, saveHelp),
		prints(s.tags, "infos", "info", "tags").taking(tagExample).Described(tagsUsage, tagsHelp),
	}
	asking := slices.Concat(s.prompt().Queries(), s.prompt().Exports(), []play.Command{
		play.Show(s.showMoves, board.HistoryNames...).Described(historyUsage, historyHelp),
	})
	looking := []play.Command{
		play.Show(s.showBoard, board.ShowNames...).Described(boardUsage, boardHelp), redraws(s.flip, board.FlipNames...).Command,
	}
	return slices.Concat(
		s.onceSetUp(slices.Concat(walking, editing)), undoing, s.onceSetUp(thinking), opening, s.onceSetUp(saving),
		settingUp, s.onceSetUp(asking), looking, s.leaving(),
	)
}

func (s *study) leaving() []play.Command {
	commands := []play.Command{redraws(s.close, append([]string{"fermer", "close"}, play.ResignNames...)...).Described(closeUsage, closeHelp)}
	if errors.Is(s.exit, errBack) {
		back := redraws(func(console.Line) error { return errBack }, "retour", "back")
		commands = append(commands, back.Described(backUsage, backHelp))
	}
	return commands
}

// word builds a command.
type word struct{ play.Command }

func redraws(run func(console.Line) error, names ...string) word {
	return word{play.Command{Names: names, Run: run, Answers: true}}
}

func prints(run func(console.Line) error, names ...string) word {
	return word{play.Command{Names: names, Run: run}}
}

func (w word) taking(example text.Message) word {
	w.TakesArgument, w.Example = true, example
	return w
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
