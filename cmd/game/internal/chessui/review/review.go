package review

import (
	"slices"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

// Training is a player's rating at puzzles, and those that are to come back.
const Training store.Progress[puzzle.Progress] = "tactics.training"

// Blunders is what a player played in the positions of their own puzzles, and why it failed.
const Blunders store.Progress[puzzle.Blunders] = "tactics.blunders"

// A Review is a reviewed game at the console, where its mistakes can be tried again.
type Review struct {
	Report
	session *play.Session
	retries []int // the half-moves that "erreur" goes through
	retried int
	kept    int // blunders that have become puzzles
}

// Run reviews a game on every core, with a progress line. Ctrl-C ends it with an
// error. own are the sides that the player had, if that is known: "erreur" keeps
// to their mistakes, and their worst blunders join the player's puzzles.
func Run(s *play.Session, game *chess.Game, notation chess.Notation, own ...chess.Color) (*Review, error) {
	verdicts, err := newReviewer(s.Console).judge(s.Context, game)
	if err != nil {
		return nil, err
	}
	r := &Review{Report: Report{game.Clone(), verdicts, notation}, session: s}
	mine := onlySides(verdicts, own)
	if r.retries = worthRetrying(mine); r.retries == nil {
		r.retries = worthRetrying(verdicts)
	}
	r.keepBlunders(mine)
	return r, nil
}

// onlySides returns the verdicts, with the moves of any other side passed as good.
func onlySides(verdicts []robot.Verdict, sides []chess.Color) []robot.Verdict {
	kept := make([]robot.Verdict, len(verdicts))
	for i, v := range verdicts {
		if slices.Contains(sides, v.Position.Turn()) {
			kept[i] = v
		}
	}
	return kept
}

// worthRetrying returns the key moments, then the other mistakes and blunders.
func worthRetrying(verdicts []robot.Verdict) []int {
	retries := coach.KeyMoments(verdicts, keyMoments)
	for i, v := range verdicts {
		if v.Grade >= robot.Mistake && !slices.Contains(retries, i) {
			retries = append(retries, i)
		}
	}
	return retries
}

func (r *Review) keepBlunders(verdicts []robot.Verdict) {
	s := r.session
	puzzles := puzzle.FromReview(verdicts)
	if len(puzzles) == 0 || s.Config.Developer {
		return
	}
	progress, err := Training.Get(s.Store, s.Player())
	if s.StoreFailed(err) {
		return
	}
	for _, p := range puzzles {
		if progress.Add(p, s.Now()) {
			r.kept++
		}
	}
	s.StoreFailed(Training.Set(s.Store, s.Player(), progress))
	if blunders, err := Blunders.Get(s.Store, s.Player()); !s.StoreFailed(err) {
		s.StoreFailed(Blunders.Set(s.Store, s.Player(), blunders.Updated(verdicts, progress)))
	}
}

// Annotate adds the verdicts to a record of the game, with the reason for each mistake.
func (r *Review) Annotate(record *pgn.Game) { r.annotate(record, r.session.Console.Language) }

// Show prints the summary, then the details.
func (r *Review) Show() {
	c := r.session.Console
	c.Say(r.Summary()...)
	c.Say(r.Details(min(c.Width(), 80), c.Plain)...)
	if r.kept > 0 {
		c.Say(keptLine.With(r.kept))
	}
	if len(r.retries) > 0 {
		c.Say(retryTip)
	}
}
