// Package puzzle makes Mastermind logic puzzles: a few guesses with their
// answers, which exactly one secret fits. [New] draws one at a [Level], [For]
// makes one for a given secret, and [Progress] says which level suits a player.
// For the reasoning, hand a puzzle's clues to [deduce.Explain].
package puzzle

import (
	"encoding/json"
	"fmt"
	"strings"

	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/internal/codeset"
)

// Puzzle is some clues, and the only secret that fits them.
type Puzzle struct {
	Level  Level
	Rules  mastermind.Rules
	Clues  []mastermind.Turn
	Secret mastermind.Code
}

// ClueError reports a solution that breaks a clue.
type ClueError struct {
	Clue      int                 // from 1
	Got, Want mastermind.Feedback // the clue's answer were the solution right, and its real one
}

func (e *ClueError) Error() string {
	return fmt.Sprintf("clue %d would be answered %v, not %v", e.Clue, e.Got, e.Want)
}

// Check returns nil if a solution is right. Otherwise it returns a [*ClueError]
// for the first clue that it breaks, or says why it cannot be a secret at all.
func (p Puzzle) Check(solution mastermind.Code) error {
	if err := p.Rules.CheckSecret(solution); err != nil {
		return err
	}
	for i, clue := range p.Clues {
		if got := mastermind.Score(solution, clue.Guess); got != clue.Answer {
			return &ClueError{Clue: i + 1, Got: got, Want: clue.Answer}
		}
	}
	return nil
}

// Validate returns nil if the secret fits the clues, and no other does.
func (p Puzzle) Validate() error {
	if err := p.Level.Validate(); err != nil {
		return err
	}
	if err := (mastermind.Variant{Rules: p.Rules}).Validate(); err != nil {
		return err
	}
	space := codeset.SpaceOf(p.Rules)
	left := space.All
	for i, clue := range p.Clues {
		if err := p.Rules.Check(clue.Guess); err != nil {
			return fmt.Errorf("clue %d: %w", i+1, err)
		}
		left = left.And(space.Fitting(clue))
	}
	if err := p.Check(p.Secret); err != nil {
		return fmt.Errorf("secret: %w", err)
	}
	if n := left.Len(); n != 1 {
		return fmt.Errorf("%d secrets fit the clues: want exactly one", n)
	}
	return nil
}

// String returns the level and the clues, without the secret: "level 1: RVB=0,0 JJO=1,1 ...".
func (p Puzzle) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "level %v:", p.Level)
	for _, clue := range p.Clues {
		fmt.Fprintf(&text, " %v=%v", clue.Guess, clue.Answer)
	}
	return text.String()
}

type puzzleJSON struct {
	Level     Level           `json:"level"`
	Pegs      int             `json:"pegs"`
	Colors    int             `json:"colors"`
	NoRepeats bool            `json:"no_repeats,omitempty"`
	Clues     []clueJSON      `json:"clues"`
	Secret    mastermind.Code `json:"secret"`
}

type clueJSON struct {
	Guess     mastermind.Code `json:"guess"`
	Exact     int             `json:"exact"`
	Misplaced int             `json:"misplaced"`
}

// MarshalJSON returns the puzzle with its secret:
//
//	{"level":1,"pegs":3,"colors":5,"clues":[{"guess":"RVB","exact":0,"misplaced":0},...],"secret":"OJO"}
func (p Puzzle) MarshalJSON() ([]byte, error) {
	out := puzzleJSON{p.Level, p.Rules.Pegs, p.Rules.Colors, p.Rules.NoRepeats, nil, p.Secret}
	for _, clue := range p.Clues {
		out.Clues = append(out.Clues, clueJSON{clue.Guess, clue.Answer.Exact, clue.Answer.Misplaced})
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads the form of [Puzzle.MarshalJSON], and refuses what [Puzzle.Validate] does.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	if codec.IsNull(data) {
		return nil
	}
	var in puzzleJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	read := Puzzle{in.Level, mastermind.Rules{Pegs: in.Pegs, Colors: in.Colors, NoRepeats: in.NoRepeats}, nil, in.Secret}
	for _, clue := range in.Clues {
		answer := mastermind.Feedback{Exact: clue.Exact, Misplaced: clue.Misplaced}
		read.Clues = append(read.Clues, mastermind.Turn{Guess: clue.Guess, Answer: answer})
	}
	if err := read.Validate(); err != nil {
		return err
	}
	*p = read
	return nil
}
