package endgamecourse

import (
	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/endgame/drill"
)

func (v *screen) diagram(marks []chess.Square) diagram.Diagram {
	var last chess.Move
	if moves := v.exercise.Moves(); len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	d := diagram.Of(v.exercise.Position(), last, v.exercise.Side())
	d.Marked = marks
	return d
}

func (v *screen) showBoard() { board.Show(v.Console, v.diagram(nil)) }

// redraw replaces the screen, where that is possible, and reports whether it did.
func (v *screen) redraw(marks []chess.Square) bool {
	c := v.Console
	return c.Refresh(func() {
		c.Say(c.Paint(console.Bold, v.heading))
		board.ShowBeside(c, v.diagram(marks), v.sidebar()...)
		c.Say(v.goal())
	})
}

func (v *screen) sidebar() (lines []text.Message) {
	if v.canSwap {
		return []text.Message{swapTip}
	}
	for i, step := range v.method {
		lines = append(lines, stepLine.With(i+1, step))
	}
	return lines
}

// mark says something of the current position, with some squares marked.
func (v *screen) mark(squares []chess.Square, lines ...text.Message) {
	v.redraw(squares)
	v.Console.Say(lines...)
}

// showTurn shows a new position under some news, and closes an exercise that is over.
func (v *screen) showTurn(news ...text.Message) error {
	c, over := v.Console, v.exercise.State() != drill.Playing
	if over {
		closing, err := v.closing()
		if err != nil {
			return err
		}
		news = append(news, closing...)
	} else {
		news = append(news, board.Check(c, v.exercise.Position())...)
	}
	if !v.redraw(nil) {
		v.scroll()
	}
	c.Say(news...)
	if !v.opened && !over {
		c.Say(c.Paint(console.Faint, firstTip))
	}
	v.opened = true
	return nil
}

// scroll stands for redraw on a pipe and for a screen reader, which gets the board only once.
func (v *screen) scroll() {
	c := v.Console
	if v.opened {
		if !c.Plain {
			v.showBoard()
		}
		return
	}
	c.Say(v.heading)
	if !v.methodTold {
		c.Say(v.sidebar()...)
	}
	v.showBoard()
	c.Say(v.goal())
}

func (v *screen) goal() text.Message {
	e := v.exercise
	camp := phrase.Camp(e.Side())
	goal := [...]text.Message{
		drill.Mate: mateGoal.With(camp), drill.Win: winGoal.With(camp),
		drill.Hold: holdGoal.With(camp, drill.HoldMoves), drill.Resist: resistGoal.With(camp),
	}[e.Goal()]
	if e.Played() > 0 {
		goal = playedSoFar.With(goal, e.Played())
	}
	return goal
}

// lastReply announces the other side's last move, if it is the last one played.
func (v *screen) lastReply() []text.Message {
	pos, moves := v.exercise.Start(), v.exercise.Moves()
	if len(moves) == 0 || v.exercise.Position().Turn() != v.exercise.Side() {
		return nil
	}
	for _, m := range moves[:len(moves)-1] {
		pos, _ = pos.Play(m)
	}
	return []text.Message{phrase.Announcement(pos, moves[len(moves)-1], v.notation)}
}

// closing says how the exercise ended, and compares the player's moves with perfect play.
func (v *screen) closing() ([]text.Message, error) {
	c, e := v.Console, v.exercise
	if e.State() == drill.Failed {
		return []text.Message{c.Paint(console.Bad, v.failure())}, nil
	}
	c.Progress(comparing)
	score, err := e.Score(v.Context)
	if err != nil {
		return nil, err
	}
	result := v.success(score)
	var tally []text.Message
	if v.refused > 0 {
		tally = append(tally, takenBack.With(v.refused))
	}
	if v.helps > 0 {
		tally = append(tally, helpsUsed.With(v.helps))
	}
	if tally != nil {
		result = text.Join(" ", result, text.Join(", ", tally...).Between("(", ")"))
	}
	return []text.Message{c.Paint(console.Good, result)}, nil
}

func (v *screen) failure() text.Message {
	const fiftyMoves = 100
	if v.exercise.Position().HalfmoveClock() >= fiftyMoves {
		return fiftyMovesUp
	}
	return slippedEarlier
}

func (v *screen) success(score drill.Score) text.Message {
	game, total := chess.NewGameFrom(v.exercise.Position()), score.Played+score.Left
	switch goal := v.exercise.Goal(); {
	case goal == drill.Hold && game.State() != chess.Ongoing:
		return heldToEnd.With(phrase.Ending(game))
	case goal == drill.Hold:
		return held.With(score.Played)
	case goal == drill.Resist:
		return resisted.With(score.Played, score.Best)
	case !score.Exact && score.Best == 0:
		return won.With(score.Played)
	case !score.Exact:
		return wonAgainstModel.With(score.Played, score.Best)
	case total == score.Best && score.Left == 0:
		return matedPerfectly.With(score.Played)
	case total == score.Best:
		return wonPerfectly.With(score.Played, score.Left)
	case score.Left == 0:
		return mated.With(score.Played, score.Best)
	}
	return wonSlowly.With(score.Played, score.Left, total, score.Best)
}
