package course

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

func pipe(t *testing.T, language text.Language) *console.Console {
	return console.New(t.Context(), nil, io.Discard, io.Discard, console.Options{Language: language})
}

// anyAnswer returns a line of every form that an exercise takes.
func anyAnswer() []string {
	lines := strings.Fields("R V B J 0 1 2 3")
	for code := range smallGame.Secrets() {
		lines = append(lines, code.String())
	}
	for i := range 16 {
		lines = append(lines, fmt.Sprint(i/4, i%4))
	}
	return lines
}

func TestEachExerciseHasItsAnswersAndFitsTheScreen(t *testing.T) {
	// How many lines of anyAnswer each exercise accepts; a colour may be typed as a digit.
	want := []int{1, 1, 1, 2, 1, 1, 1, 9, 8, 1, 4, 1, 1, 1, 1, 1, 60, 3, 28}
	for _, language := range []text.Language{text.French, text.English} {
		c := pipe(t, language)
		teacher := newTeacher(c, smallGame)
		var got []int
		for i, e := range slices.Concat(reading(teacher), repeats(teacher), rulingOut(teacher), placing(teacher), choosing(teacher)) {
			const bannerBlanksAndPrompt = 6
			free := 24 - bannerBlanksAndPrompt - len(c.Wrap(e.task, 80)) - len(e.picture())
			replies, accepted := []text.Message{e.clue(), e.clue(), e.clue()}, 0
			for _, line := range anyAnswer() {
				reply, right, _ := e.judge(console.Line(line))
				if replies = append(replies, reply); right {
					accepted++
				}
			}
			for _, reply := range replies {
				if len(c.Wrap(reply, 80)) > free || strings.Contains(reply.In(language), "{") {
					t.Errorf("exercise %d: %d rows are free for %q", i+1, free, reply.In(language))
				}
			}
			if _, right, err := e.judge(console.Line(e.example.In(language))); right || err != nil {
				t.Errorf("exercise %d: its example is right, or is refused: %v", i+1, err)
			}
			got = append(got, accepted)
		}
		if !slices.Equal(got, want) {
			t.Errorf("accepted %v, want %v", got, want)
		}
	}
}

// The learner here never reasons: they ask for clues until one names a guess, and play that.
func TestTheGuidedGameIsWonByFollowingIt(t *testing.T) {
	session := &play.Session{Console: pipe(t, text.French)}
	for secret := range newGuidedGame(session).Secrets() {
		g, guess := newGuidedGame(session), mastermind.Code{}
		for line := g.Example().In(text.French); guess != secret; {
			e := g.turn(&guess)
			if len(g.history) > 0 && e.opening.IsZero() {
				t.Fatalf("%v: no help after %v", secret, g.history)
			}
			if _, right, err := e.judge(console.Line(line)); !right || len(g.history) == 6 {
				t.Fatalf("%v: after %v, %s is refused or comes too late: %v", secret, g.history, line, err)
			}
			g.history = append(g.history, turnAgainst(secret, guess))
			for suggested := false; !suggested; {
				line, suggested = strings.CutPrefix(g.nextClue().In(text.French), "Essayez ")
			}
			line = line[:g.Pegs]
		}
	}
}
