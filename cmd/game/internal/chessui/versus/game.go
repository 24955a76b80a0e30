// Package versus is a game of chess between humans and robots.
package versus

import (
	"time"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/drill"
	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/guardian"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tree"
)

// game is a game of chess between humans and robots, in any pairing.
type game struct {
	active      *play.ActiveGame
	notation    chess.Notation
	newOpponent NewOpponent
	openStudy   OpenStudy

	// The state that the events build.
	rules    friendly.Game
	source   *tree.Tree     // the game as it was loaded, with its tags, comments and variations
	foreign  bool           // the source is a record that somebody wrote, not a mere position
	origin   pgnfile.Origin // where it was loaded from or last saved
	pairing  pairing
	robots   [2]Opponent // nil for a human
	bottom   chess.Color // the side that the board is seen from
	guarded  bool
	adaptive bool // the opponent was picked by the player's rating

	// The state of the screen, which is not saved.
	news          []text.Message  // to be said under the next board
	announced     opening.Opening // the last one told to a screen reader
	tipped        bool
	thinkingSince time.Time
	ratingNews    []text.Message
	guardian      guardian.Guardian
	coach         robot.Robot // apart from the players, whose games its searches would change
	reviewed      *review.Review
}

var sides = [...]chess.Color{chess.White, chess.Black}

func (g *game) played() *chess.Game { return g.rules.Played() }

func (g *game) players() friendly.Players { return g.rules.Players() }

func (g *game) over() bool { return g.played().State() != chess.Ongoing }

func (g *game) Open() {
	if g.active.Console.Plain {
		g.active.Console.Say(g.playerLine(chess.White), g.playerLine(chess.Black))
		if g.played().Position() != chess.StartingPosition() {
			g.listPieces()
		}
	}
	if o, err := parseOptions(g.active.Argument); err == nil && o.clockLooksLikeRating() && g.timed() {
		g.news = append(g.news, clockNotRating.With(o.clock))
	}
	if g.adaptive && len(g.played().Moves()) == 0 {
		g.news = append(g.news, adaptiveTip)
	}
	if start, ok := g.played().Position().Chess960Number(); ok && g.source.Tag(variantTag) != "" {
		g.news = append(g.news, chess960Start.With(start))
	}
	g.announceLastMove()
}

func (g *game) Progress() text.Message {
	return progressLine.With(g.name(chess.White), g.name(chess.Black), g.played().Position().FullmoveNumber())
}

// decided reports whether the game was loaded with its result. It is there to be looked at.
func (g *game) decided() bool { return g.source.Result != pgn.Unfinished }

func (g *game) Help() []text.Message {
	var letters []text.Message
	for role := chess.King; role > chess.Pawn; role-- {
		letters = append(letters, text.Join(" ", text.Literal(g.notation.Letter(role)), phrase.Role(role, 1)))
	}
	return append([]text.Message{movesHelp.With(g.notation.Letter(chess.Knight), text.Join(", ", letters...))}, board.Legend(g.active.Console)...)
}

func (g *game) Turn() error {
	if g.players().IsHuman(g.played().Turn()) || g.decided() {
		return g.humanTurn()
	}
	return g.robotTurn()
}

func (g *game) Result() (_ store.Result, over bool) {
	result, over := g.rules.Result()
	if !result.Counts {
		return store.Result{}, over
	}
	return store.Result{Outcome: outcomeOf(result), Attempts: result.Moves, Score: result.Points}, true
}

func outcomeOf(result friendly.Result) store.Outcome {
	switch result.Score {
	case 1:
		return store.Won
	case 0:
		return store.Lost
	}
	return store.Draw
}

// Finish stores the game and the player's new rating.
func (g *game) Finish(ending *store.Ending) {
	if g.active.Assisted() {
		g.rules.MarkAssisted()
	}
	result, _ := g.rules.Result()
	g.archive(result, ending)
	g.rate(result, ending)
}

func (g *game) Close() error {
	c := g.active.Console
	g.draw()
	c.Say(endTip)
	if result, _ := g.rules.Result(); g.players().HumanAgainstRobot() && !g.decided() {
		g.active.SayOutcome(outcomeOf(result))
	}
	c.Say(phrase.Ending(g.played()), phrase.StateLine(g.played().State(), c.Redraws()))
	if g.players().HumanAgainstRobot() && !g.decided() {
		c.Say(drill.Departure(g.active.Session, g.played(), g.players().Own(), g.notation)...)
	}
	c.Say(g.ratingNews...)
	return nil
}
