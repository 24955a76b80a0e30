package lesson_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/game/pkg/chess/lesson"
)

// head is the ten lines before those of an exercise.
const head = `names: essai test
title.fr: Échec
title.en: b
introduction.fr: c
introduction.en: d
hint.fr: e
hint.en: f
summary.fr: g
summary.en: h
[exercise]
`

// file returns a lesson of one exercise, whose lines are parted by semicolons.
func file(lines string) string {
	return head + strings.ReplaceAll(lines, ";", "\n") + "\ntask.fr: i\ntask.en: j\n"
}

func exercise(t *testing.T, lines string) lesson.Exercise {
	t.Helper()
	l, err := lesson.Parse(file(lines))
	if err != nil {
		t.Fatal(lines, err)
	}
	return l.Exercises[0]
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	clean := file("white: Ra1;stars: a5 h5;goal: stars")
	want, err := lesson.Parse(clean)
	if err != nil || want.Title.FR != "Échec" || want.Exercises[0].Hint.EN != "f" || want.Exercises[0].Fewest() != 2 {
		t.Fatal(want, err)
	}
	for _, saved := range []string{
		"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.TrimSpace(clean),
		strings.ReplaceAll(clean, ": ", "\u00a0:\t"), strings.ReplaceAll(clean, "\n", " \n\n# a note\n  "), strings.ReplaceAll(clean, "goal", "Goal"),
	} {
		if got, err := lesson.Parse(saved); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %v, %v", saved, got, err)
		}
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       `line 1: "names" is missing`,
		strings.TrimSuffix(head, "[exercise]\n"): "line 1: the lesson has no [exercise]",
		file("gaol: safe"):                       `line 11: unknown key "gaol"`,
		file("goal safe"):                        `line 11: want "key: value"`,
		file("goal: safe;goal: safe"):            `line 12: "goal" is given twice`,
		file("goal: s\xe9"):                      "line 11: the text is not UTF-8",
		file("goal: fork"):                       "line 11: the goal is one of: square, stars",
		file("goal: win"):                        "line 11: the goal needs a number of points",
		file("goal: mate in 3"):                  "line 11: a goal is reached in 1 or in 2",
		file("goal: check e4"):                   `line 11: "e4" is unexpected`,
		file("goal: safe;comment.fr: x"):         `line 10: "comment.en" is missing`,
		file("goal: safe;moves: e4 e4"):          "line 12: chess: illegal move",
		file("goal: safe;turn: red"):             "line 12: the turn is white or black",
		file("goal: safe;white: Ra1 Ba1"):        "line 12: two pieces stand on a1",
		file("goal: safe;white: Ra9"):            `line 12: chess: "Ra9" is not a piece`,
		file("goal: safe;white: e8"):             "line 12: chess: invalid position",
		file("goal: stars;white: Ra1"):           "line 11: the goal \"stars\" needs stars",
		file("goal: stars;stars: a4 a4"):         "line 12: a4 is given twice",
		file("goal: stars;stars: a4"):            "needs an opponent with no king",
		file("goal: mate;white: Ra1"):            "needs an opposing king",
		file("goal: block"):                      "needs a king in check",
		file("goal: attack e2"):                  "needs an opposing piece",
		file("goal: protect e7"):                 "needs one of the player's pieces",
	} {
		_, err := lesson.Parse(text)
		if _, ok := errors.AsType[*lesson.SyntaxError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %s", strings.TrimPrefix(text, head), err, want)
		}
	}
}

// Whatever is accepted must also be safe to play.
func FuzzParse(f *testing.F) {
	for _, lines := range []string{
		"white: Ke1 Ra1;black: Ke8;goal: win 1 in 2", "white: b7;stars: b8;only: pawn;goal: stars", "moves: e4 e5;goal: protect e4;answer: d3",
		"white: Kf7 Qg1;black: Kh8;turn: black;without: g1;goal: stalemate",
	} {
		f.Add(file(lines))
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := lesson.Parse(text)
		if e, ok := errors.AsType[*lesson.SyntaxError](err); err != nil && (!ok || e.Line < 1) {
			t.Fatal(err)
		}
		for _, e := range l.Exercises {
			// A path for many pieces takes too long to search.
			if moves := e.Position.LegalMoves(); !e.Goal.IsPath() && len(moves) <= 20 || len(moves) <= 4 {
				for _, m := range moves {
					if next, err := e.Start().Play(m); err == nil && len(next.Steps()) == 0 {
						t.Fatalf("%v is neither played nor refused", m)
					}
				}
			}
		}
	})
}
