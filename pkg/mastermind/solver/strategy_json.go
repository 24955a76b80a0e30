package solver

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// MarshalJSON returns the tree, with no entry for the winning answer:
//
//	{"guess":"RRVB","next":{"0,0":{"guess":"JJOP","next":{...}},"0,1":{...}}}
//
// Keys are the exact count, then the misplaced count. A last guess has an empty "next".
func (s *Strategy) MarshalJSON() ([]byte, error) {
	return s.JSON(mastermind.Colors(mastermind.MaxSymbols)), nil
}

// JSON returns the tree of [Strategy.MarshalJSON] with its guesses in an alphabet.
func (s *Strategy) JSON(alphabet mastermind.Alphabet) []byte {
	if s.root == nil {
		return []byte("null")
	}
	return appendNode(nil, s.root, &alphabet)
}

func appendNode(out []byte, node *search.Node, alphabet *mastermind.Alphabet) []byte {
	guess, _ := json.Marshal(alphabet.Format(node.Guess.Unpack())) // a string cannot fail
	out = fmt.Appendf(out, `{"guess":%s,"next":{`, guess)
	for i := range node.Next {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, `"%v":`, node.Next[i].Answer.Feedback())
		out = appendNode(out, &node.Next[i], alphabet)
	}
	return append(out, "}}"...)
}

type nodeJSON struct {
	Guess mastermind.Code      `json:"guess"`
	Next  map[string]*nodeJSON `json:"next"`
}

// UnmarshalJSON reads the form of [Strategy.MarshalJSON], and works the figures
// out again. The tree does not state its rules, so they are taken to be those
// with as many colours as it plays, and with repeats if it finds every such
// secret. A tree that misses a secret of its rules is refused.
func (s *Strategy) UnmarshalJSON(data []byte) error {
	if codec.IsNull(data) {
		return nil
	}
	var tree nodeJSON
	if err := json.Unmarshal(data, &tree); err != nil {
		return err
	}
	rules := mastermind.Rules{Pegs: tree.Guess.Len(), Colors: tree.colors()}
	if err := (mastermind.Variant{Rules: rules}).Validate(); err != nil {
		return err
	}
	read, err := tree.strategy(rules)
	if rules.NoRepeats = true; err != nil && (mastermind.Variant{Rules: rules}).Validate() == nil {
		read, err = tree.strategy(rules)
	}
	if err == nil {
		*s = read
	}
	return err
}

// colors returns how many colours it takes to play the tree.
func (n *nodeJSON) colors() (colors int) {
	if n == nil {
		return 0
	}
	for i := range n.Guess.Len() {
		colors = max(colors, int(n.Guess.At(i))+1)
	}
	for _, next := range n.Next {
		colors = max(colors, next.colors())
	}
	return colors
}

func (n *nodeJSON) strategy(rules mastermind.Rules) (Strategy, error) {
	secrets := search.SpaceOf(mastermind.Variant{Rules: rules}).Secrets(nil)
	root, err := n.node(rules, secrets)
	return Strategy{len(secrets), root.Total, root.Max, &root}, err
}

// node checks that a tree finds these secrets, and has no other branch.
func (n *nodeJSON) node(rules mastermind.Rules, secrets []kernel.Code) (search.Node, error) {
	if n == nil {
		return search.Node{}, fmt.Errorf("the tree never finds %v: it needs a branch for every possible answer", secrets[0].Unpack())
	}
	if err := rules.Check(n.Guess); err != nil {
		return search.Node{}, fmt.Errorf("guess %q: %w", n.Guess, err)
	}
	node := search.Node{Guess: kernel.Pack(n.Guess), Total: len(secrets), Max: 1}
	cells := map[kernel.Class][]kernel.Code{}
	for _, secret := range secrets {
		if answer := kernel.Score(node.Guess, secret); secret != node.Guess {
			cells[answer] = append(cells[answer], secret)
		}
	}
	if len(n.Next) > len(cells) {
		return node, errors.New("the tree has a branch for an answer that no secret gives")
	}
	for _, answer := range slices.Sorted(maps.Keys(cells)) {
		next, err := n.Next[answer.Feedback().String()].node(rules, cells[answer])
		if err != nil {
			return node, err
		}
		next.Answer = answer
		node.Next, node.Total, node.Max = append(node.Next, next), node.Total+next.Total, max(node.Max, 1+next.Max)
	}
	return node, nil
}
