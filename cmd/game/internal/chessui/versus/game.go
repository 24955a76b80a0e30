// Package versus is a game of chess between humans and robots.
package versus

import (
	"time"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// chessGame is a game of chess between humans and robots, in any pairing.
type game struct {
	t           *play.Sitting
	notation    chess.Notation
	newOpponent NewOpponent

	// What the events have made.
	state    *chess.Game
	robots   [2]Opponent  // nil for a human
	clock    *chess.Clock // nil without one
	bottom   chess.Color  // the side that the board is seen from
	offered  bool         // a robot's offer of a draw stands
	loaded   bool         // the game did not begin here
	given    int          // how many of its half-moves were loaded
	unplayed bool         // it was loaded finished

	// What lasts only as long as the screen.
	news          []text.Message // to be said under the next board
	tipped        bool
	thinkingSince time.Time
	coach         robot.Robot // apart from the players, whose games its searches would change
	verdicts      []robot.Verdict
}

var sides = [...]chess.Color{chess.White, chess.Black}

func (g *game) isHuman(side chess.Color) bool { return g.robots[side] == nil }

// ownSide is the side whose result is the player's: White, unless the only human has Black.
func (g *game) ownSide() chess.Color {
	if !g.isHuman(chess.White) && g.isHuman(chess.Black) {
		return chess.Black
	}
	return chess.White
}

func (g *game) humanAgainstRobot() bool { return g.isHuman(chess.White) != g.isHuman(chess.Black) }

func (g *game) robotsOnly() bool { return !g.isHuman(g.ownSide()) }

func (g *game) over() bool { return g.state.State() != chess.Ongoing }

func (g *game) name(side chess.Color) text.Message {
	switch {
	case !g.isHuman(side):
		return robotName.With(g.robots[side].Level())
	case side == g.ownSide() && g.t.Settings.Player != "":
		return text.Literal(g.t.Settings.Player)
	}
	return humanName
}

func (g *game) Help() []text.Message {
	var letters []text.Message
	for role := chess.King; role > chess.Pawn; role-- {
		letters = append(letters, text.Join(" ", text.Literal(g.notation.Letter(role)), phrase.Role(role, 1)))
	}
	help := []text.Message{movesHelp.With(g.notation.Letter(chess.Knight), text.Join(", ", letters...))}
	return append(append(help, board.Legend(g.t.Console)...), commandsHelp)
}

func (g *game) Open() {
	if g.t.Console.Plain {
		g.t.Console.Say(g.playerLine(chess.White), g.playerLine(chess.Black))
		if g.state.Position() != chess.StartingPosition() {
			g.listPieces()
		}
	}
	g.announceLastMove()
}

func (g *game) Turn() error {
	if g.isHuman(g.state.Turn()) {
		return g.humanTurn()
	}
	return g.robotTurn()
}

// result scores a win over a robot with its level, if the game was played from the start.
func (g *game) Result() (result store.Result, over bool) {
	if !g.over() || g.robotsOnly() || g.unplayed {
		return result, g.over()
	}
	own, positions := g.ownSide(), g.state.Positions()
	for _, pos := range positions[g.given : len(positions)-1] {
		if pos.Turn() == own {
			result.Attempts++
		}
	}
	victories := [...]chess.State{chess.White: chess.WhiteWins, chess.Black: chess.BlackWins}
	switch g.state.State() {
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

func (g *game) Close() error {
	g.draw()
	g.t.Console.Say(endTip)
	if result, _ := g.Result(); result.Outcome != "" && g.humanAgainstRobot() {
		g.t.SayOutcome(result.Outcome)
	}
	g.t.Console.Say(phrase.Ending(g.state), phrase.State.With(g.state.State()))
	return nil
}

func (g *game) Review() (err error) {
	c := g.t.Console
	if g.verdicts == nil {
		g.sayThinking()
		if g.verdicts, err = g.coach.Review(g.t.Context, g.state, robot.Limits{}); err != nil {
			return err
		}
	}
	c.Say(review.Report(g.verdicts, review.Style{Notation: g.notation, Width: min(c.Width(), 80), Plain: c.Plain})...)
	c.Say(annotatedTip)
	return nil
}

func (g *game) Progress() text.Message {
	return progressLine.With(g.name(chess.White), g.name(chess.Black), g.state.Position().FullmoveNumber())
}

// What the player reads.
var (
	robotName = text.Message{FR: "robot de niveau {0}", EN: "level {0} robot"}
	humanName = text.Message{FR: "humain", EN: "human"}
	endTip    = text.Message{
		FR: "Tapez « analyse » pour revoir la partie, « sauver FICHIER » pour la garder.",
		EN: "Type \"analyse\" to review the game, \"save FILE\" to keep it.",
	}
	progressLine = text.Message{FR: "{0} contre {1}, coup {2}", EN: "{0} against {1}, move {2}"}
	annotatedTip = text.Message{FR: "« sauver FICHIER » écrit la partie avec ces annotations.", EN: "\"save FILE\" writes the game with these annotations."}
	movesHelp    = text.Message{
		FR: "Matez le roi adverse. Tapez la case de départ, puis celle d'arrivée (e2e4), ou la notation algébrique ({0}f3, O-O) : {1}.",
		EN: "Mate the other king. Type the square to leave, then the one to reach (e2e4), or algebraic notation ({0}f3, O-O): {1}.",
	}
	commandsHelp = text.Message{
		FR: `  coups [case]      les coups possibles
  danger [case]     les pièces qui attaquent
  conseil           l'avis du robot
  annuler, refaire  reprendre un coup, le rejouer
  regles            la marche des pièces
  plateau, tourner  revoir l'échiquier, le retourner
  historique        tous les coups joués
  fen, echiquier    la position en FEN, en liste
  charger …         une FEN, une liste ou un fichier PGN
  sauver FICHIER    écrire la partie en PGN
  pendule 5+3       jouer au temps ; « pendule non » l'arrête
  nulle, abandon    proposer la nulle, abandonner`,
		EN: `  moves [square]    the legal moves
  danger [square]   the pieces that attack
  hint              the robot's advice
  undo, redo        take a move back, play it again
  rules             how the pieces move
  board, flip       show the board again, turn it round
  history           every move played
  fen, list         the position as a FEN, as a list
  load …            a FEN, a list or a PGN file
  save FILE         write the game as PGN
  clock 5+3         play on time; "clock off" stops it
  draw, resign      offer a draw, give up`,
	}
)
