package solver

import (
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// easyMemory is how many answers the easy level remembers.
const easyMemory = 2

// AI is a codebreaker, a [guessing.Guesser]. It keeps nothing between guesses,
// so it can take up any history. It is not safe for concurrent use.
//
//   - The easy level plays a new code that fits the last two answers.
//   - The medium level plays a code that fits them all.
//   - The expert plays the strategy of the [Expert] method, with colours and
//     places relabelled at random.
type AI struct {
	rules  mastermind.Variant
	level  guessing.Level
	random *rand.Rand
}

// NewAI returns a codebreaker that draws its choices from random.
func NewAI(rules mastermind.Rules, level guessing.Level, random *rand.Rand) (*AI, error) {
	return NewVariantAI(mastermind.Variant{Rules: rules}, level, random)
}

// NewVariantAI is [NewAI] for a codebreaker whose guesses the variant allows.
func NewVariantAI(rules mastermind.Variant, level guessing.Level, random *rand.Rand) (*AI, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := level.Validate(); err != nil {
		return nil, err
	}
	if random == nil {
		return nil, guessing.ErrNoRandom
	}
	return &AI{rules, level, random}, nil
}

// Guess returns the next guess. If no secret fits the history, at any level,
// the error is the [*guessing.ContradictionError] of [mastermind.Rules.Consistent].
func (ai *AI) Guess(history []mastermind.Turn) (mastermind.Code, error) {
	secrets, err := remaining(ai.rules, history)
	if err != nil {
		return mastermind.Code{}, err
	}
	switch ai.level {
	case guessing.Expert:
		r := search.Shuffle(ai.rules.Rules, ai.random)
		guess := search.SpaceOf(ai.rules).Expert(r.ApplyAll(pack(history)))
		return r.Inverse().Apply(guess).Unpack(), nil
	case guessing.Easy:
		secrets = ai.recall(history)
	}
	return secrets[ai.random.IntN(len(secrets))].Unpack(), nil
}

// recall returns the codes that fit the last answers and have not already lost.
func (ai *AI) recall(history []mastermind.Turn) []kernel.Code {
	lost := map[kernel.Code]bool{}
	for _, turn := range history {
		lost[kernel.Pack(turn.Guess)] = !ai.rules.Solves(turn.Answer)
	}
	codes := fitting(ai.rules, history[max(len(history)-easyMemory, 0):])
	return slices.DeleteFunc(slices.Clone(codes), func(code kernel.Code) bool { return lost[code] })
}

// WorstCase returns the most guesses that the AI can need in a game that it
// plays from the start, or 0 if no bound is known, as below the expert level.
func (ai *AI) WorstCase() int {
	if ai.level != guessing.Expert {
		return 0
	}
	return expertWorstCase(ai.rules)
}

//go:generate go test ./internal/search -run TestWriteBook -write-book -timeout 0
//go:generate go run ../../../cmd/worstcases worstcases.go

func expertWorstCase(rules mastermind.Variant) int {
	switch {
	case rules == mastermind.BullsAndCows():
		return worstCaseBulls
	case rules.DistinctGuesses:
		return 0
	case rules.NoRepeats:
		return int(worstCasesNoRepeats[rules.Pegs][rules.Colors])
	}
	return int(worstCases[rules.Pegs][rules.Colors])
}
