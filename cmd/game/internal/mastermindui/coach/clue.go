package coach

import (
	"errors"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/solver"
)

// Clue returns the next step. asked holds the attempts played at each earlier clue.
func (g Coach) Clue(round *mastermind.Round, asked []int) (text.Message, error) {
	if g.Hints.Placed() {
		return nextClue(g, mastermind.MarkedHistory(round), asked)
	}
	return nextClue(g, round.History(), asked)
}

// answer is what both the solver and the deductions can reason from.
type answer interface {
	solver.Answer
	deduce.Answer
}

func nextClue[A answer](g Coach, history []guessing.Turn[mastermind.Code, A], asked []int) (text.Message, error) {
	var told []deduce.Fact
	for _, played := range asked {
		step, _ := deduce.Next(g.Rules, history[:min(played, len(history))], told) // no step if nothing was new
		told = append(told, step.Facts...)
	}
	step, err := deduce.Next(g.Rules, history, told)
	if err == nil {
		counted, _ := any(history).([]mastermind.Turn)
		return g.Explain(step, counted), nil
	}
	if !errors.Is(err, deduce.ErrNothingNew) {
		return text.Message{}, err
	}
	left, err := solver.Remaining(g.Rules, history)
	if len(left) == 1 {
		return contest.AllTold.With(g.ShowCode(left[0])), nil
	}
	return nothingMore.With(len(left)), err
}

// Explain states a step and its proof, then shows the way to it. history is nil
// where the marks speak for themselves.
func (g Coach) Explain(step deduce.Step, history []mastermind.Turn) text.Message {
	claim := contest.SeeAttempts.With(capitalized(text.List(clauses(step.Facts))), pegs.Attempts(step.Attempts))
	if way := g.wayTo(step, history); !way.IsZero() {
		return text.Join("\n  ", claim, way)
	}
	return claim
}

func (g Coach) wayTo(step deduce.Step, history []mastermind.Turn) text.Message {
	const longestReminder = 3 // in clauses
	given := clauses(step.Given)
	switch {
	case len(given) > 0 && len(step.Focus) == 0:
		return byElimination
	case len(given) > longestReminder:
		return withEarlierClues.With(pegs.Attempts(step.Focus))
	case len(given) > 0:
		return withReminder.With(reminder(given), pegs.Attempts(step.Focus))
	case len(step.Attempts) > 1:
		return supposeOtherwise
	case history == nil:
		return text.Message{}
	}
	answer, kind := history[step.Attempts[0]-1].Answer, step.Facts[0].Kind
	switch matched := answer.Exact + answer.Misplaced; {
	case matched == 0:
		return noneMatched
	case kind == deduce.NotAt && answer.Exact == 0:
		return noneExact
	case kind == deduce.At || kind == deduce.NotAt:
		return supposeOtherwise
	default:
		return countMatched.With(matched, g.Pegs)
	}
}

func reminder(clauses []text.Message) text.Message {
	if len(clauses) == 1 {
		return clauses[0]
	}
	return semicolon.With(clauses[0], reminder(clauses[1:]))
}

// clauses puts facts in words, those of a kind together where they read well so.
func clauses(facts []deduce.Fact) (said []text.Message) {
	for denying := false; len(facts) > 0; {
		first := facts[0]
		goesWithFirst := func(f deduce.Fact) bool {
			return f.Kind == first.Kind && (f.N == first.N || f.Kind != deduce.At && f.Kind != deduce.NotAt)
		}
		apart := func(f deduce.Fact) bool { return !goesWithFirst(f) }
		if group := slices.DeleteFunc(slices.Clone(facts), apart); denying && first.Kind == deduce.NotAt && len(group) == 1 {
			said = append(said, norPeg.With(ordinalWords[first.N-1], colorWords[first.Color].one))
		} else {
			said = append(said, clause(group))
		}
		denying = first.Kind == deduce.NotAt
		facts = slices.DeleteFunc(slices.Clone(facts), goesWithFirst)
	}
	return said
}

// clause says facts of one kind: about one peg, or about numbers of pegs.
func clause(facts []deduce.Fact) text.Message {
	var names, counts []text.Message
	for _, f := range facts {
		names = append(names, colorWords[f.Color].one)
		if f.N > 1 {
			counts = append(counts, severalPegs.With(numberWords[f.N-2], colorWords[f.Color].several))
		} else {
			counts = append(counts, onePeg.With(colorWords[f.Color].one))
		}
	}
	switch first, alone := facts[0], len(facts) == 1; {
	case first.Kind == deduce.Absent && alone:
		return colorAbsent.With(colorWords[first.Color].some)
	case first.Kind == deduce.Absent:
		return colorsAbsent.With(neither(names))
	case first.Kind == deduce.At:
		return pegIs.With(ordinalWords[first.N-1], names[0])
	case first.Kind == deduce.NotAt && alone:
		return pegIsNot.With(ordinalWords[first.N-1], names[0])
	case first.Kind == deduce.NotAt:
		return pegIsNeither.With(ordinalWords[first.N-1], neither(names))
	default:
		return countClauses[first.Kind].With(text.List(counts))
	}
}

// neither returns "ni rouge ni vert", or "red or green".
func neither(names []text.Message) text.Message {
	return text.Message{
		FR: text.Join(" ni ", names...).Between("ni ", "").In(text.French),
		EN: text.Alternatives(names).In(text.English),
	}
}

// capitalized starts a sentence, which must open with an ASCII letter.
func capitalized(m text.Message) text.Message {
	upper := func(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
	return text.Message{FR: upper(m.In(text.French)), EN: upper(m.In(text.English))}
}
