package versus

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/game/cmd/game/internal/chessui/motifs"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/guardian"
	"example.com/game/pkg/chess/robot"
)

// guarding reports whether the guardian watches over the side to move.
func (g *game) guarding() bool { return g.guarded && g.players().HumanAgainstRobot() && !g.decided() }

// switchGuardian turns the guardian on or off: as the argument says, or else the other way.
func (g *game) switchGuardian(argument console.Line) error {
	on := !g.guarded
	switch word := argument.Folded(); {
	case g.decided():
		return alreadyDecided
	case !g.players().HumanAgainstRobot():
		return noRobotToGuard
	case onWord.Or(offWord).Matches(word):
		on = onWord.Matches(word)
	case word != "":
		return text.ExtraArgument.With(text.Excerpt(argument.Raw()))
	}
	if !on {
		g.news = append(g.news, guardianOff)
		return g.record(guardianEvent, strconv.FormatBool(false))
	}
	g.news = append(g.news, guardianOn)
	return cmp.Or(g.record(play.AdviceEvent, ""), g.record(guardianEvent, strconv.FormatBool(true)))
}

// guard warns of a move that loses a piece or allows mate. It returns
// [play.ErrAskAgain] if the player thinks better of it.
func (g *game) guard(m chess.Move) error {
	if !g.guarding() {
		return nil
	}
	verdict, warn, err := g.guardian.Check(g.active.Context, g.played(), m)
	if !warn {
		return err
	}
	c := g.active.Console
	after, _ := verdict.Position.Play(m)
	c.Say(c.Paint(console.Bad, careful.With(g.reason(verdict))), robotsAnswer.With(phrase.Move(after, verdict.Played.Moves[1])))
	takeBack := play.Command{Word: play.UndoWord, Answers: true, Run: func(console.Line) error { return nil }}
	anyway, err := g.active.ConfirmOr(playAnyway, false, takeBack)
	if err == nil && !anyway {
		return play.ErrAskAgain
	}
	return err
}

// reason is the coach's if it tells of material or of a mate in one. Otherwise it
// names the piece that goes, how, and any mate that follows.
func (g *game) reason(v robot.Verdict) text.Message {
	allowed := slices.DeleteFunc(coach.Explain(v), func(r coach.Reason) bool { return r.Motif.Missed() })
	lost, moves := guardian.LostPiece(v)
	if lost == chess.NoRole || len(allowed) > 0 && !allowed[0].Motif.Positional() && allowed[0].Mate <= 1 {
		return review.Refutation(v, g.notation)
	}
	after, _ := v.Position.Play(v.Played.Move())
	loss := losesAPiece.With(v.Position.SAN(v.Played.Move(), g.notation), phrase.The(lost), motifs.Moves(after, moves, g.notation))
	if len(allowed) > 0 && allowed[0].Motif == coach.AllowsMate {
		return thenMated.With(loss)
	}
	return loss
}

// pointOutChance tells what the robot has left to take, or that it can be mated.
func (g *game) pointOutChance() error {
	if !g.guarding() {
		return nil
	}
	m, found, err := g.guardian.Chance(g.active.Context, g.played())
	if !found {
		return err
	}
	c, pos := g.active.Console, g.played().Position()
	chance := canMate
	if after, _ := pos.Play(m); !after.InCheck() || len(after.LegalMoves()) > 0 {
		chance = canTake.With(phrase.The(pos.Captured(m).Role), m.To)
	}
	c.Say(c.Paint(console.Good, chance))
	return nil
}
