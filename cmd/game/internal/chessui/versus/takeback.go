package versus

import (
	"strconv"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
)

// pliesPerTurn is how far apart two turns at the keyboard are.
func (g *game) pliesPerTurn() int {
	if g.humanAgainstRobot() && !g.decided() {
		return 2
	}
	return 1
}

// turnsArgument reads how many turns "annuler" or "refaire" travels: one, unless a number follows.
func turnsArgument(argument console.Line, most int) (int, error) {
	if argument == "" {
		return 1, nil
	}
	return play.ParseNumber(argument, 1, most)
}

func (g *game) undo(argument console.Line) error {
	played, step := len(g.state.Moves()), g.pliesPerTurn()
	if played < step {
		return noUndo
	}
	turns, err := turnsArgument(argument, played/step)
	if err != nil {
		return err
	}
	g.news = append(g.news, undone.With(g.movesFrom(g.state, played-turns*step)))
	return g.record(play.UndoEvent, strconv.Itoa(turns*step))
}

func (g *game) redo(argument console.Line) error {
	ahead, played, step := g.state.Clone(), len(g.state.Moves()), g.pliesPerTurn()
	available := 0
	for ahead.Redo() {
		available++
	}
	if available == 0 {
		return noRedo
	}
	turns, err := turnsArgument(argument, (available+step-1)/step)
	if err == nil {
		err = g.record(redoEvent, strconv.Itoa(min(available, turns*step)))
	}
	if err == nil {
		g.news = append(g.news, redone.With(g.movesFrom(g.state, played)))
	}
	return err
}
