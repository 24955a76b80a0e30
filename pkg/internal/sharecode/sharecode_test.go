package sharecode

import (
	"errors"
	"strings"
	"testing"

	"example.com/game/pkg/guessing"
)

func TestFieldsComeBackHoweverTheCodeIsTyped(t *testing.T) {
	for value := range 200 {
		code := Encode(Mastermind, Field{value, 200}, Field{3, 7})
		for _, typed := range []string{
			code, strings.ToLower(code), strings.ReplaceAll(code, "-", ""), " " + strings.ReplaceAll(code, "-", " ") + "\r\n",
			strings.NewReplacer("0", "O", "1", "l").Replace(code),
		} {
			fields, err := Decode(Mastermind, typed)
			if err != nil || fields.Next(200) != value || fields.Next(7) != 3 || !fields.Done() {
				t.Fatalf("%q does not give %d and 3 back: %v", typed, value, err)
			}
		}
		if _, err := Decode(PlusMinus, code); !errors.Is(err, guessing.ErrNotAChallenge) {
			t.Fatalf("%s in another format: %v", code, err)
		}
	}
}

func TestAnUnknownFormatComesFromALaterRelease(t *testing.T) {
	if _, err := Decode(PlusMinus, Encode(knownFormats, Field{1, 2})); !errors.Is(err, guessing.ErrLaterRelease) {
		t.Error(err)
	}
}

// typos returns a code with each wrong, missing or extra symbol, and each swap.
func typos(code string) (all []string) {
	for i := range code {
		if code[i] == '-' {
			continue
		}
		all = append(all, code[:i]+code[i+1:])
		for _, symbol := range symbols + "U" {
			all = append(all, code[:i]+string(symbol)+code[i+1:], code[:i]+string(symbol)+code[i:])
		}
		for j := range i {
			if code[j] != '-' {
				all = append(all, code[:j]+code[i:i+1]+code[j+1:i]+code[j:j+1]+code[i+1:])
			}
		}
	}
	return all
}

func TestEveryTypingMistakeIsCaught(t *testing.T) {
	for value := range 20 {
		code := Encode(PlusMinus, Field{value, 20}, Field{value * value * 1e6, 1e9}, Field{value, 1e9})
		for _, typed := range typos(code) {
			if _, err := Decode(PlusMinus, typed); typed != code && !errors.Is(err, guessing.ErrMistyped) {
				t.Fatalf("%s for %s: %v", typed, code, err)
			}
		}
	}
}

func TestOtherTextIsNotTakenForAMistypedCode(t *testing.T) {
	for _, typed := range []string{"", "mastermind", "nouvelle partie", "sans-doublons", "2026-12-24", "DJ 2026-12-24", "EC 40/90+30", "defi jour"} {
		if _, err := Decode(PlusMinus, typed); !errors.Is(err, guessing.ErrNotAChallenge) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

// Two unrelated codes share a symbol at one place in 32.
func TestCloseValuesGiveUnrelatedCodes(t *testing.T) {
	const pairs = 500
	var shared [minLength + 2]int
	for value := range pairs {
		a, b := Encode(PlusMinus, Field{4, 21}, Field{value, 1e4}), Encode(PlusMinus, Field{4, 21}, Field{value + 1, 1e4})
		for i := range a {
			if a[i] == b[i] && a[i] != '-' {
				shared[i]++
			}
		}
	}
	for i, count := range shared {
		if count > pairs/8 {
			t.Errorf("symbol %d is the same in %d pairs of %d", i, count, pairs)
		}
	}
}
