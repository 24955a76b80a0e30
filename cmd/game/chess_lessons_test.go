//go:build unix

package main

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

var allLessons = flag.Bool("all-lessons", false, "play every chess lesson in a terminal, in both languages, and not one in five")

// wrongAnswers returns one wrong answer to an exercise for each reason that it can give.
func wrongAnswers(e lesson.Exercise) (lines []string) {
	if e.Goal.Kind == lesson.NameSquare {
		return []string{"g3"}
	}
	var seen []lesson.Reason
	for from := range chess.NoSquare {
		for to := range chess.NoSquare {
			m := chess.Move{From: from, To: to}
			_, err := e.Start().Play(m)
			if mistake, wrong := errors.AsType[*lesson.Mistake](err); wrong && !slices.Contains(seen, mistake.Reason) {
				seen, lines = append(seen, mistake.Reason), append(lines, m.String())
			}
		}
	}
	return lines
}

func rightAnswers(e lesson.Exercise) (lines []string) {
	if e.Goal.Kind == lesson.NameSquare {
		return []string{e.Goal.Square.String()}
	}
	for _, step := range e.Start().Solve().Steps() {
		if step.Before.Turn() == e.Position.Turn() {
			lines = append(lines, step.Move.String())
		}
	}
	return lines
}

// lessonPrompts are the ends of the prompts of a lesson, in one language.
type lessonPrompts struct{ language, color, answer, pause, done string }

func TestChessLessonsFitATerminal(t *testing.T) {
	t.Parallel()
	lessons, err := lesson.All()
	must(t, err)
	// Without colour the board is wider, and French is the longer language.
	languages := []lessonPrompts{{"fr", "NO_COLOR=1", "indice ») : ", "continuer : ", "Leçon terminée"}}
	if *allLessons {
		languages = append(languages, lessonPrompts{"en", "NO_COLOR=", `"hint"): `, "go on: ", "Lesson done"})
	}
	for _, prompts := range languages {
		for i, l := range lessons {
			if *allLessons || i%5 == 3 && (i == 3 || !testing.Short()) {
				t.Run(prompts.language+"-"+l.Names[0], func(t *testing.T) { playChessLesson(t, l, prompts) })
			}
		}
	}
}

func playChessLesson(t *testing.T, l lesson.Lesson, prompts lessonPrompts) {
	game := inTerminal(t, prompts.color, "--lang", prompts.language, "AP", l.Names[0])
	check := func(shown string, rowsToCome int) {
		rows := lastScreen(shown)
		screen := strings.Join(rows, "\n")
		tooWide := slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) > 80 })
		if len(rows)+rowsToCome > 24 || tooWide || !strings.Contains(shown, clearScreen) || strings.Contains(screen, "Err") {
			t.Errorf("%d rows:\n%s", len(rows), screen)
		} else if testing.Verbose() {
			t.Logf("\n%s", screen)
		}
	}
	for i, e := range l.Exercises {
		for _, line := range slices.Concat(wrongAnswers(e), []string{"indice", "indice"}, rightAnswers(e)) {
			check(game.answer(prompts.answer, line), 1) // the row that Enter adds
		}
		if i < len(l.Exercises)-1 {
			check(game.answer(prompts.pause, ""), 1)
		}
	}
	check(game.expect(prompts.done), 3)
}
