package guessing

import (
	"encoding/json"
	"fmt"
	"reflect"

	"example.com/game/pkg/internal/codec"
)

// RulesUnmarshaler is a code type that can read its game's rules from JSON. With
// such codes, as in Mastermind and Recherche +/-, a zero [Round] can be restored.
type RulesUnmarshaler[C, A comparable] interface {
	UnmarshalRules(data []byte) (Rules[C, A], error)
}

type savedRound[C, A comparable] struct {
	Rules    json.RawMessage
	Attempts int
	Secret   *C `json:",omitempty"`
	History  []Turn[C, A]
	Resigned bool `json:",omitempty"`
}

// MarshalJSON saves the whole round, its secret included. The zero Round is null.
func (r Round[C, A]) MarshalJSON() ([]byte, error) {
	if r.rules == nil {
		return []byte("null"), nil
	}
	rules, err := json.Marshal(r.rules)
	if err != nil {
		return nil, err
	}
	saved := savedRound[C, A]{Rules: rules, Attempts: r.attempts, History: append([]Turn[C, A]{}, r.history...), Resigned: r.resigned}
	if r.hasSecret {
		saved.Secret = &r.secret
	}
	return json.Marshal(saved)
}

// UnmarshalJSON replays a saved round through its rules, so a save with an illegal
// guess or an untruthful answer is refused, and changes nothing.
//
// The rules are the saved ones if C is a [RulesUnmarshaler]. To restore a round
// of your own [Rules] type, unmarshal into one that [NewOpenRound] made with them.
func (r *Round[C, A]) UnmarshalJSON(data []byte) error {
	if codec.IsNull(data) {
		return nil
	}
	var saved savedRound[C, A]
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	rules, err := r.savedRules(saved.Rules)
	if err != nil {
		return err
	}
	round, err := NewOpenRound(rules, saved.Attempts)
	if err == nil && saved.Secret != nil {
		err = round.SwapSecret(*saved.Secret)
	}
	if err != nil {
		return err
	}
	for i, turn := range saved.History {
		if err := round.Record(turn.Guess, turn.Answer); err != nil {
			return fmt.Errorf("attempt %d: %w", i+1, err)
		}
	}
	round.resigned = saved.Resigned
	*r = *round
	return nil
}

func (r *Round[C, A]) savedRules(data []byte) (Rules[C, A], error) {
	var code C
	if game, ok := any(code).(RulesUnmarshaler[C, A]); ok && len(data) > 0 {
		// A variant that borrows a game's codes keeps its own rules.
		if rules, err := game.UnmarshalRules(data); r.rules == nil || reflect.TypeOf(rules) == reflect.TypeOf(r.rules) {
			return rules, err
		}
	}
	if r.rules == nil {
		return nil, ErrNoRules
	}
	return r.rules, nil
}

// clone returns a copy that can be unmarshalled into, or nil for nil.
func (r *Round[C, A]) clone() *Round[C, A] {
	if r == nil {
		return nil
	}
	round := *r
	return &round
}
