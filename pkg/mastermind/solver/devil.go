package solver

import (
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// DevilAnswer answers a guess as a codemaker who never fixes a secret: it gives
// the truthful answer that leaves the most secrets, and concedes only when no
// other secret fits. The witness is a secret that fits every answer, this one too.
func DevilAnswer[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A], guess mastermind.Code) (reply A, witness mastermind.Code, err error) {
	secrets, err := remaining(mastermind.Variant{Rules: rules}, history)
	if err != nil {
		return reply, witness, err
	}
	if err := rules.Check(guess); err != nil {
		return reply, witness, err
	}
	played := kernel.Pack(guess)
	p := partitionBy[A](played)
	sizes := p.sizes(secrets, new([kernel.MaxMarksClasses]int32))
	chosen, most := played, slices.Max(sizes[:len(sizes)-1])
	// From the start of the list, the witness would be nearly all red.
	for i := 0; i < len(secrets) && chosen == played && most > 0; i++ {
		if secret := secrets[(i+len(secrets)/2)%len(secrets)]; sizes[p.class(secret)] == most {
			chosen = secret
		}
	}
	return answer[A](chosen, played), chosen.Unpack(), nil
}

// DevilSecret returns the secret to which the devil swaps before it answers a
// guess in a round played with these hints: see [mastermind.HintMode.SwapSecret].
func DevilSecret(rules mastermind.Rules, hints mastermind.HintMode, round *mastermind.Round, guess mastermind.Code) (secret mastermind.Code, err error) {
	if hints.Placed() {
		_, secret, err = DevilAnswer(rules, mastermind.MarkedHistory(round), guess)
	} else {
		_, secret, err = DevilAnswer(rules, round.History(), guess)
	}
	return secret, err
}
