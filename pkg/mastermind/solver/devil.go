package solver

import (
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
	sizes := cellSizes[A](played, secrets)
	chosen, most := played, 0
	// Starting from the middle spares the player a witness that is nearly all red.
	for i := range secrets {
		secret := secrets[(i+len(secrets)/2)%len(secrets)]
		if size := sizes[answer[A](secret, played)]; size > most && secret != played {
			chosen, most = secret, size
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
