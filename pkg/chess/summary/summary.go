// Package summary sums up a player's reviewed games: how accurate they were in
// each phase and with each colour, how their openings went, and what they keep
// getting wrong.
package summary

import (
	"cmp"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

const (
	// EnoughGames is the fewest games in which a habit can be told from chance.
	EnoughGames = 5
	// EnoughMoves is the fewest moves whose accuracy means something.
	EnoughMoves = 20
)

// A Game is one of the player's games, with the verdict on each half-move.
type Game struct {
	Side     chess.Color // the player's
	Result   pgn.Result
	Opening  opening.Opening // zero if it has no name
	Verdicts []robot.Verdict
}

// A Summary is what some games show of their player.
type Summary struct {
	Games    int
	Results  Results
	Accuracy Accuracy
	ByPhase  [Endgame + 1]Accuracy
	ByColor  [2]Accuracy // by [chess.Color]
	// Openings are by family and colour, the most played first.
	Openings []OpeningResults
	// Mistakes counts the player's mistakes and blunders, explained or not.
	Mistakes int
	// Habits are their kinds, the commonest first.
	Habits []Habit
}

// Results are from the player's side. An unfinished game has none.
type Results struct{ Wins, Draws, Losses int }

// An Accuracy is [coach.Accuracy] over some of the player's moves.
type Accuracy struct {
	Percent float64
	Moves   int
}

// OpeningResults are the results of a family of openings, with one colour.
type OpeningResults struct {
	Opening opening.Opening // with no ECO code, since a family has many
	Side    chess.Color
	Games   int
	Results Results
}

// A Habit is a kind of mistake, with its clearest example.
type Habit struct {
	Motif coach.Motif
	Count int
	// Game and Ply are the indexes of the example's game, and of its verdict.
	Game, Ply int
}

// Of sums up some games.
func Of(games []Game) Summary {
	s := Summary{Games: len(games)}
	var all []robot.Verdict
	for _, game := range games {
		s.Results.add(game)
		s.addOpening(game)
		for _, v := range game.Verdicts {
			if v.Position.Turn() == game.Side {
				all = append(all, v)
			}
		}
	}
	s.Accuracy = accuracy(all, func(chess.Position) bool { return true })
	for phase := range s.ByPhase {
		s.ByPhase[phase] = accuracy(all, func(pos chess.Position) bool { return PhaseOf(pos) == Phase(phase) })
	}
	for side := range s.ByColor {
		s.ByColor[side] = accuracy(all, func(pos chess.Position) bool { return pos.Turn() == chess.Color(side) })
	}
	slices.SortStableFunc(s.Openings, func(a, b OpeningResults) int { return b.Games - a.Games })
	s.Mistakes, s.Habits = habits(games)
	return s
}

// Enough reports whether there are [EnoughGames] to draw conclusions.
func (s Summary) Enough() bool { return s.Games >= EnoughGames }

// Next returns the kind of mistake to work on first: the commonest. ok is false
// if there are too few games, or if no kind has come up three times.
func (s Summary) Next() (motif coach.Motif, ok bool) {
	const habitual = 3
	if !s.Enough() || len(s.Habits) == 0 || s.Habits[0].Count < habitual {
		return 0, false
	}
	return s.Habits[0].Motif, true
}

// Enough reports whether there are [EnoughMoves] for the figure to mean something.
func (a Accuracy) Enough() bool { return a.Moves >= EnoughMoves }

func (r *Results) add(game Game) {
	switch {
	case game.Result == pgn.Unfinished:
	case game.Result == pgn.Draw:
		r.Draws++
	case (game.Result == pgn.WhiteWins) == (game.Side == chess.White):
		r.Wins++
	default:
		r.Losses++
	}
}

func (s *Summary) addOpening(game Game) {
	family := game.Opening.Family()
	if family.ECO = ""; family == (opening.Opening{}) {
		return
	}
	i := slices.IndexFunc(s.Openings, func(o OpeningResults) bool { return o.Opening.English == family.English && o.Side == game.Side })
	if i < 0 {
		i, s.Openings = len(s.Openings), append(s.Openings, OpeningResults{Opening: family, Side: game.Side})
	}
	s.Openings[i].Games++
	s.Openings[i].Results.add(game)
}

// accuracy weighs the two colours by their moves, since the coach judges one at a time.
func accuracy(verdicts []robot.Verdict, counts func(chess.Position) bool) (a Accuracy) {
	for _, side := range []chess.Color{chess.White, chess.Black} {
		kept := slices.DeleteFunc(slices.Clone(verdicts), func(v robot.Verdict) bool { return v.Position.Turn() != side || !counts(v.Position) })
		percent, _ := coach.Accuracy(kept, side)
		a.Percent, a.Moves = a.Percent+percent*float64(len(kept)), a.Moves+len(kept)
	}
	a.Percent /= float64(max(a.Moves, 1))
	return a
}

// An example is a mistake with its main reason.
type example struct {
	game, ply int
	reason    coach.Reason
	loss      float64
}

func habits(games []Game) (mistakes int, habits []Habit) {
	examples := map[coach.Motif][]example{}
	for i, game := range games {
		for ply, v := range game.Verdicts {
			if v.Position.Turn() != game.Side || v.Grade < robot.Mistake {
				continue
			}
			mistakes++
			if reasons := coach.Explain(v); len(reasons) > 0 {
				main := reasons[0]
				if len(reasons) > 1 && reasons[1].Motif == coach.BackRank { // more to learn from than "a mate"
					main = reasons[1]
				}
				examples[main.Motif] = append(examples[main.Motif], example{i, ply, main, v.Loss()})
			}
		}
	}
	for motif, all := range examples {
		clearest := slices.MinFunc(all, func(a, b example) int {
			return cmp.Or(len(a.reason.Moves)-len(b.reason.Moves), cmp.Compare(b.loss, a.loss))
		})
		habits = append(habits, Habit{motif, len(all), clearest.game, clearest.ply})
	}
	slices.SortFunc(habits, func(a, b Habit) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Motif, b.Motif)) })
	return mistakes, habits
}
