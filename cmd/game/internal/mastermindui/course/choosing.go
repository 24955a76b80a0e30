package course

import (
	"slices"

	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// The exercises of this file are about which guess to play.

// worstCase returns the answer to a guess that leaves the most of some secrets, and those.
func worstCase(guess mastermind.Code, secrets []mastermind.Code) (answer mastermind.Feedback, left []mastermind.Code) {
	byAnswer := map[mastermind.Feedback][]mastermind.Code{}
	for _, secret := range secrets {
		got := mastermind.Score(secret, guess)
		if byAnswer[got] = append(byAnswer[got], secret); len(byAnswer[got]) > len(left) {
			answer, left = got, byAnswer[got]
		}
	}
	return answer, left
}

// chooseOpening asks for a first guess, and refuses one of a single colour.
func (t teacher) chooseOpening(task text.Message) exercise {
	secrets := t.possible(nil)
	_, leftByOneColor := worstCase(t.code("RRR"), secrets)
	return exercise{
		task: task.With(len(secrets)), picture: t.Legend, prompt: guessPrompt, example: t.TypeCode(t.code("RRR")), clue: saying(openingClue),
		judge: t.judgeCode(func(guess mastermind.Code) (text.Message, bool) {
			if _, left := worstCase(guess, secrets); len(left) < len(leftByOneColor) {
				return goodOpening.With(t.TypeCode(guess), len(left), len(leftByOneColor)), true
			}
			return oneColorOnly.With(t.ShowCode(guess), t.The(guess.At(0)), len(leftByOneColor), len(secrets)), false
		}),
	}
}

// tellApart asks for a guess that gets a different answer from each of some secrets.
func (t teacher) tellApart(task text.Message, letters ...string) exercise {
	var secrets []mastermind.Code
	for _, code := range letters {
		secrets = append(secrets, t.code(code))
	}
	return exercise{
		task: task, picture: still(t.labelled(slices.Repeat([]text.Message{maybeLabel}, len(secrets)), secrets...)),
		prompt: guessPrompt, example: t.TypeCode(secrets[0]), clue: saying(tellApartClue.With(t.ShowCode(secrets[1]), t.ShowCode(secrets[2]))),
		judge: t.judgeCode(func(guess mastermind.Code) (text.Message, bool) {
			answer, alike := worstCase(guess, secrets)
			if len(alike) > 1 {
				return sameAnswer.With(t.ShowCode(guess), t.ShowCode(alike[0]), t.ShowCode(alike[1]), pegs.InWords(answer)), false
			}
			return toldApart.With(t.TypeCode(guess)), true
		}),
	}
}
