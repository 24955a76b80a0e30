// Package versus is a game of chess between humans and robots.
package versus

import (
	"time"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tree"
)

// game is a game of chess between humans and robots, in any pairing.
type game struct {
	t           *play.ActiveGame
	notation    chess.Notation
	newOpponent NewOpponent
	openStudy   OpenStudy

	// What the events have made.
	state    *chess.Game
	source   *tree.Tree            // the game as it was loaded, with its tags, comments and variations
	robots   [2]Opponent           // nil for a human
	weakest  robot.Level           // of the robots met, which is the one that a win is worth
	clock    *chess.Clock          // nil without one
	timeLeft map[int]time.Duration // after each half-move played on the clock
	bottom   chess.Color           // the side that the board is seen from
	offered  bool                  // a robot's offer of a draw stands
	loaded   bool                  // the game did not begin here
	given    int                   // how many of its half-moves were loaded

	// What lasts only as long as the screen.
	news          []text.Message  // to be said under the next board
	announced     opening.Opening // the last one told to a screen reader
	tipped        bool
	thinkingSince time.Time
	coaching
}

var sides = [...]chess.Color{chess.White, chess.Black}

func (g *game) over() bool { return g.state.State() != chess.Ongoing }

func (g *game) Open() {
	if g.t.Console.Plain {
		g.t.Console.Say(g.playerLine(chess.White), g.playerLine(chess.Black))
		if g.state.Position() != chess.StartingPosition() {
			g.listPieces()
		}
	}
	if start, ok := g.state.Position().Chess960Number(); ok && g.source.Tag(variantTag) != "" {
		g.news = append(g.news, chess960Start.With(start))
	}
	g.announceLastMove()
}

func (g *game) Progress() text.Message {
	return progressLine.With(g.name(chess.White), g.name(chess.Black), g.state.Position().FullmoveNumber())
}

// decided reports whether the game was loaded with its result. It is there to be looked at.
func (g *game) decided() bool { return g.source.Result != pgn.Unfinished }

func (g *game) Help() []text.Message {
	var letters []text.Message
	for role := chess.King; role > chess.Pawn; role-- {
		letters = append(letters, text.Join(" ", text.Literal(g.notation.Letter(role)), phrase.Role(role, 1)))
	}
	return append([]text.Message{movesHelp.With(g.notation.Letter(chess.Knight), text.Join(", ", letters...))}, board.Legend(g.t.Console)...)
}

func (g *game) Turn() error {
	if g.isHuman(g.state.Turn()) || g.decided() {
		return g.humanTurn()
	}
	return g.robotTurn()
}

func (g *game) Result() (result store.Result, over bool) {
	if !g.over() || g.robotsOnly() || g.decided() {
		return result, g.over()
	}
	own, level := g.ownSide(), 0
	if g.humanAgainstRobot() {
		level = int(g.weakest)
	}
	result = store.Result{Outcome: store.Draw, Attempts: g.state.MovesBy(own, g.given), Score: g.state.State().Points(own, level, g.loaded)}
	if winner, decisive := g.state.State().Winner(); decisive && winner == own {
		result.Outcome = store.Won
	} else if decisive {
		result.Outcome = store.Lost
	}
	return result, true
}

func (g *game) Close() error {
	g.draw()
	g.t.Console.Say(endTip)
	if result, _ := g.Result(); result.Outcome != "" && g.humanAgainstRobot() {
		g.t.SayOutcome(result.Outcome)
	}
	g.t.Console.Say(phrase.Ending(g.state), phrase.State.With(g.state.State()))
	return nil
}
