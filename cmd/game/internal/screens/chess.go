package screens

import (
	"time"

	"example.com/game/cmd/game/internal/analysis"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

func chessMode() mode {
	return mode{setUp: setUpChess, load: func(t *sitting) (game, error) {
		return &chessGame{t: t, notation: text.ChessNotation(t.settings.Chess.Notation), game: chess.NewGame()}, nil
	}}
}

// chessGame is a game of chess between humans and robots, in any pairing.
type chessGame struct {
	t        *sitting
	notation chess.Notation

	// What the events have made.
	game     *chess.Game
	robots   [2]*robot.Robot // nil for a human
	clock    *chess.Clock    // nil without one
	bottom   chess.Color     // the side that the board is seen from
	offered  bool            // a robot's offer of a draw stands
	loaded   bool            // the game did not begin here
	given    int             // how many of its half-moves were loaded
	unplayed bool            // it was loaded finished

	// What lasts only as long as the screen.
	news          []text.Message // to be said under the next board
	tipped        bool
	thinkingSince time.Time
	coach         robot.Robot // apart from the players, whose games its searches would change
	verdicts      []robot.Verdict
}

var chessSides = [...]chess.Color{chess.White, chess.Black}

func (g *chessGame) isHuman(side chess.Color) bool { return g.robots[side] == nil }

// ownSide is the side whose result is the player's: White, unless the only human has Black.
func (g *chessGame) ownSide() chess.Color {
	if !g.isHuman(chess.White) && g.isHuman(chess.Black) {
		return chess.Black
	}
	return chess.White
}

func (g *chessGame) humanAgainstRobot() bool { return g.isHuman(chess.White) != g.isHuman(chess.Black) }

func (g *chessGame) robotsOnly() bool { return !g.isHuman(g.ownSide()) }

func (g *chessGame) over() bool { return g.game.State() != chess.Ongoing }

func (g *chessGame) name(side chess.Color) text.Message {
	switch {
	case !g.isHuman(side):
		return text.ChessRobot.With(g.robots[side].Level())
	case side == g.ownSide() && g.t.settings.Player != "":
		return text.Literal(g.t.settings.Player)
	}
	return text.ChessHuman
}

func (g *chessGame) help() []text.Message {
	var letters []text.Message
	for role := chess.King; role > chess.Pawn; role-- {
		letters = append(letters, text.Join(" ", text.Literal(g.notation.Letter(role)), text.ChessRole(role, 1)))
	}
	help := []text.Message{text.ChessHelp.With(g.notation.Letter(chess.Knight), text.Join(", ", letters...))}
	if c := g.t.Console; !c.Colored() && !c.Plain {
		help = append(help, text.ChessLetters)
	}
	return append(help, text.ChessWords)
}

func (g *chessGame) open() {
	if g.t.Console.Plain {
		g.t.Console.Say(g.playerLine(chess.White), g.playerLine(chess.Black))
		if g.game.Position() != chess.StartingPosition() {
			g.listPieces()
		}
	}
	g.announceLastMove()
}

func (g *chessGame) turn() error {
	if g.isHuman(g.game.Turn()) {
		return g.humanTurn()
	}
	return g.robotTurn()
}

// result scores a win over a robot with its level, if the game was played from the start.
func (g *chessGame) result() (result store.Result, over bool) {
	if !g.over() || g.robotsOnly() || g.unplayed {
		return result, g.over()
	}
	own, positions := g.ownSide(), g.game.Positions()
	for _, pos := range positions[g.given : len(positions)-1] {
		if pos.Turn() == own {
			result.Attempts++
		}
	}
	victories := [...]chess.State{chess.White: chess.WhiteWins, chess.Black: chess.BlackWins}
	switch g.game.State() {
	case victories[own]:
		result.Outcome = store.Won
		if g.humanAgainstRobot() && !g.loaded {
			result.Score = int(g.robots[own.Other()].Level())
		}
	case victories[own.Other()]:
		result.Outcome = store.Lost
	default:
		result.Outcome = store.Draw
	}
	return result, true
}

func (g *chessGame) close() error {
	g.draw()
	g.t.Console.Say(text.ChessEndTip)
	if result, _ := g.result(); result.Outcome != "" && g.humanAgainstRobot() {
		g.t.sayOutcome(result.Outcome)
	}
	g.t.Console.Say(text.ChessEnding(g.game), text.ChessState.With(g.game.State()))
	return nil
}

func (g *chessGame) review() (err error) {
	c := g.t.Console
	if g.verdicts == nil {
		g.sayThinking()
		if g.verdicts, err = g.coach.Review(g.t.Context, g.game, robot.Limits{}); err != nil {
			return err
		}
	}
	c.Say(analysis.Report(g.verdicts, analysis.Style{Notation: g.notation, Width: min(c.Width(), 80), Plain: c.Plain})...)
	c.Say(text.ChessAnnotatedTip)
	return nil
}

func (g *chessGame) progress() text.Message {
	return text.ChessProgress.With(g.name(chess.White), g.name(chess.Black), g.game.Position().FullmoveNumber())
}
