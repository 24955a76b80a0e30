package versus

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
)

// pliesPerTurn is how far apart two turns at the keyboard are.
func (g *game) pliesPerTurn() int {
	if g.players().HumanAgainstRobot() && !g.decided() {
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
	played, step := len(g.played().Moves()), g.pliesPerTurn()
	if played < step {
		return noUndo
	}
	turns, err := turnsArgument(argument, played/step)
	if err != nil {
		return err
	}
	g.news = append(g.news, undone.With(g.movesFrom(g.played(), played-turns*step)))
	return g.record(play.UndoEvent, g.travelValue(turns*step))
}

func (g *game) redo(argument console.Line) error {
	ahead, played, step := g.played().Clone(), len(g.played().Moves()), g.pliesPerTurn()
	available := 0
	for ahead.Redo() {
		available++
	}
	if available == 0 {
		return noRedo
	}
	turns, err := turnsArgument(argument, (available+step-1)/step)
	if err == nil {
		err = g.record(redoEvent, g.travelValue(min(available, turns*step)))
	}
	if err == nil {
		g.news = append(g.news, redone.With(g.movesFrom(g.played(), played)))
	}
	return err
}

// withClock ends the value of an undo or a redo that moves the clock. Some saves
// lack it: their later moves were timed by a clock that stayed as it was, and one
// that went back might run out before them.
const withClock = " clock"

func (g *game) travelValue(plies int) string {
	if g.timed() {
		return strconv.Itoa(plies) + withClock
	}
	return strconv.Itoa(plies)
}

// travel applies an undo or a redo.
func (g *game) travel(step func(plies int) error, value string) error {
	number, clockFollows := strings.CutSuffix(value, withClock)
	clock, timed := g.rules.Clock()
	plies, err := strconv.Atoi(number)
	if err == nil {
		err = step(plies)
	}
	if err != nil {
		return err
	}
	if timed && !clockFollows {
		g.rules.SetClock(clock)
	}
	g.forgetReview()
	return nil
}
