package main

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/cli"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui"
	"example.com/game/cmd/game/internal/plusminusui"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/plusminus"
)

var errScriptOver = errors.New("$OPPONENT has no more moves")

// scripted returns a world whose computer plays the words of a script, so that a
// better AI changes no transcript. In a code game, word N is its guess at attempt
// N, and "78/13" is 78, then 13 if it comes to that attempt again. In chess
// they are its UCI moves in turn; "=" after one offers a draw, and a
// last word "agree" accepts any.
func scripted(script string) cli.World {
	words, world := strings.Fields(script), cli.RealWorld()
	world.PlusMinus = func(rules plusminus.Rules, level guessing.Level, random *rand.Rand) (contest.Codebreaker[plusminus.Code, plusminus.Answer], error) {
		ai, err := plusminusui.RealAI(rules, level, random)
		return scriptedGuesser[plusminus.Code, plusminus.Answer]{ai, rules.ParseCode, words}, err
	}
	world.Mastermind = func(rules mastermind.Rules, level guessing.Level, random *rand.Rand) (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error) {
		ai, err := mastermindui.RealAI(rules, level, random)
		return scriptedGuesser[mastermind.Code, mastermind.Feedback]{ai, rules.ParseCode, words}, err
	}
	moves := &scriptedMoves{left: words}
	world.Chess = func(robot.Strength, robot.Options) (versus.Opponent, error) { return moves, nil }
	return world
}

// scriptedGuesser keeps all of the real codebreaker but its guesses.
type scriptedGuesser[C, A contest.Row] struct {
	contest.Codebreaker[C, A]
	parse   func(string) (C, error)
	guesses []string
}

func (g scriptedGuesser[C, A]) Guess(history []guessing.Turn[C, A]) (guess C, err error) {
	if len(history) >= len(g.guesses) {
		return guess, errScriptOver
	}
	word, afterUndo, _ := strings.Cut(g.guesses[len(history)], "/")
	g.guesses[len(history)] = cmp.Or(afterUndo, word)
	return g.parse(word)
}

// scriptedMoves is the one script that the robots of a run share.
type scriptedMoves struct {
	left   []string
	offers bool
}

func (s *scriptedMoves) Play(context.Context, *chess.Game, robot.Limits) (robot.Result, error) {
	if len(s.left) == 0 {
		return robot.Result{}, errScriptOver
	}
	uci, offers := strings.CutSuffix(s.left[0], "=")
	s.left, s.offers = s.left[1:], offers
	m, err := chess.ParseUCI(uci)
	return robot.Result{Line: robot.Line{Moves: []chess.Move{m}}}, err
}

func (s *scriptedMoves) OffersDraw(*chess.Game, robot.Result) bool { return s.offers }

func (s *scriptedMoves) AcceptsDraw(ctx context.Context, _ *chess.Game, _ chess.Color) (bool, error) {
	return slices.Contains(s.left, "agree"), ctx.Err()
}
