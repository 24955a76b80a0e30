package mastermind

import (
	"testing"

	"example.com/game/pkg/guessing"
)

func TestEachHintModeGivesItsAnswer(t *testing.T) {
	for hints, want := range map[HintMode]string{EasyHints: "○●○·", ClassicHints: "●○○·", NumericHints: "●○○·"} {
		if got := hints.Marks(code(t, "RRVB"), code(t, "VRRR")); got.String() != want {
			t.Errorf("%v: %v, want %s", hints, got, want)
		}
	}
}

func TestOnlyEasyHintsBindWhichPegsAreRight(t *testing.T) {
	for hints, bound := range map[HintMode]bool{EasyHints: true, ClassicHints: false, NumericHints: false} {
		round, _ := guessing.NewRound(Rules{Pegs: 2, Colors: 4}, 5, code(t, "RB"))
		_, _ = round.Guess(code(t, "RV"))
		sameCounts, sameMarks, other := code(t, "BV"), code(t, "RJ"), code(t, "JJ")
		for secret, refused := range map[Code]bool{sameCounts: bound, sameMarks: false, other: true} {
			if err := hints.CheckStrict(round, secret); (err != nil) != refused {
				t.Errorf("%v hints: the strict guess %v gave %v", hints, secret, err)
			}
			err := hints.SwapSecret(round, secret)
			if now, _ := round.Secret(); (err != nil) != refused || (now == secret) == refused {
				t.Errorf("%v hints: the swap to %v gave %v, and the secret is %v", hints, secret, err, now)
			}
		}
	}
}

func TestTheDailyChallengeIsTheSameForAll(t *testing.T) {
	for preferred, hints := range map[HintMode]HintMode{EasyHints: ClassicHints, ClassicHints: ClassicHints, NumericHints: NumericHints} {
		if got, want := DailySetup(preferred), (Setup{Rules{Pegs: 5, Colors: 6}, hints, guessing.Terms{Attempts: 10}}); got != want {
			t.Errorf("with %v hints: %v, want %v", preferred, got, want)
		}
	}
}

func TestEnglishLetters(t *testing.T) {
	rules := Rules{Pegs: 4, Colors: 8}
	for _, typed := range []string{"GYNR", "gynr", "G Y N R", "GY NR", "green J n 1"} {
		if got, err := rules.ParseCode(typed); err != nil || got.String() != "VJMR" {
			t.Errorf("%q gave %v, %v", typed, got, err)
		}
	}
}

func TestOnlyNamedDifficultiesHaveAPreset(t *testing.T) {
	for d := guessing.Difficulty(-1); d <= 4; d++ {
		for mode := guessing.Mode(-1); mode <= 3; mode++ {
			setup, ok := Preset(d, mode)
			if ok != (1 <= d && d <= 3 && 0 <= mode && mode <= 2) || ok != (setup.Rules.Validate() == nil) {
				t.Errorf("%v, %v: %v, %v", d, mode, setup, ok)
			}
		}
	}
}
