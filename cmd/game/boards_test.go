//go:build unix

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/creack/pty"
)

// answer waits for a prompt, types a line, and returns what was shown up to the prompt.
func (t terminal) answer(prompt, line string) string {
	shown := t.expect(prompt)
	t.awaitRaw()
	t.send(line + "\r")
	return shown
}

// lastScreen returns the rows drawn since the last clear, without their colours.
func lastScreen(shown string) []string {
	shown = shown[max(0, strings.LastIndex(shown, clearScreen)):]
	return strings.Split(colorSequence.ReplaceAllString(strings.TrimPrefix(shown, clearScreen), ""), "\r\n")
}

func TestASecretIsNeitherShownNorRecalled(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=1", "D2")
	game.answer("[Joueur 1] : ", "")
	game.answer("[Joueur 2] : ", "")
	game.answer("Votre combinaison secrète : ", "8x67")
	shown := game.answer("Votre combinaison secrète : ", "8967")
	shown += game.answer("Votre proposition : ", "\x1b[A") // up for the last line
	if shown += game.expect("Votre proposition : "); strings.ContainsAny(shown, "6789") || !strings.Contains(shown, "Joueur 2 cherche") {
		t.Errorf("the screen has %q", shown)
	}
}

func TestALongDuelIsSideBySideAndFitsTheScreen(t *testing.T) {
	t.Parallel()
	for _, columns := range []int{80, 40} {
		game := inTerminal(t, "NO_COLOR=", "--seed", "1", "--set", "mastermind.pions=6", "--set", "mastermind.couleurs=8",
			"--set", "mastermind.tentatives=12", "--set", "mastermind.tentativesOrdinateur=2", "--set", "mastermind.niveau=facile")
		must(t, pty.Setsize(game.tty, &pty.Winsize{Rows: 24, Cols: uint16(columns)}))
		game.answer("Votre choix : ", "MU")
		game.answer("secrète : ", "MCPOJB")
		for attempt := range 11 {
			if game.answer("Votre proposition : ", "RRVVBB"); attempt < 2 {
				game.answer("placés) : ", "")
			}
		}
		rows := lastScreen(game.expect("Tentative 12/12"))
		screen := strings.Join(rows, "\n")
		if !regexp.MustCompile(`(?m)^ 1\. +R *R *V *V *B *B .* 1\. .*\n(.*\n){9}11\. +R *R.*\n12\. `).MatchString(screen) || len(rows) > 24 {
			t.Errorf("%d columns, %d rows:\n%s", columns, len(rows), screen)
		}
		for _, row := range rows {
			if utf8.RuneCountInString(row) > columns {
				t.Errorf("%d columns: %q", columns, row)
			}
		}
	}
}

func TestATerminalShowsEnglishLettersAndBlackKeyPegsOnWhite(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=", "--seed", "1", "--lang", "en", "1", "hard")
	game.answer("Your attempt (", "YGNC")
	shown := game.expect("Attempts left: 6") + game.expect("Your attempt (")
	if screen := strings.Join(lastScreen(shown), "\n"); !strings.Contains(screen, " 1.  Y   G   N   C ") ||
		!strings.Contains(shown, "\x1b[38;5;16;48;5;255m ● \x1b[0m 1 well placed") {
		t.Errorf("the screen has %q", shown)
	}
}

func TestATerminalPutsEachSignBesideItsDigit(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=1", "--seed", "1", "CH")
	game.answer("Votre proposition : ", "5555")
	game.answer("Essai 2/10 - Votre proposition : ", "5272")
	screen := strings.Join(lastScreen(game.expect("Essai 3/10")), "\n")
	if !strings.Contains(screen, " 1. 5= 5- 5+ 5-\n 2. 5= 2- 7= 2-\n") || !strings.Contains(screen, "Proposition : 5272 -> Réponse : =-=-") {
		t.Errorf("the screen has:\n%s", screen)
	}
}

func TestTheChessBoardHasALightSquareAtThePlayersRight(t *testing.T) {
	t.Parallel()
	const tan, cream = "\x1b[38;5;16;48;5;180m", "\x1b[38;5;16;48;5;230m"
	game := inTerminal(t, "NO_COLOR=", "ET")
	shown := game.expect("\r\n1 ")
	if rank := game.expect(" 1"); !strings.HasPrefix(rank, tan+" ♖ ") || !strings.Contains(rank, cream+" ♕ ") || !strings.Contains(rank, cream+" ♖ ") {
		t.Errorf("the first rank is %q, after %q", rank, shown)
	}
}

// A mark beside a peg is about that peg, so sorted marks must never stand one to a peg.
func TestEachKindOfAnswerHasItsOwnLook(t *testing.T) {
	t.Parallel()
	for hints, want := range map[string]string{
		"facile":    " 1.  R○   R●   V·   B○\n 2.  _    _    _    _\n● bien placé, ○ mal placé, · absent\n",
		"classique": " 1.  R   R   V   B   ● 1 bien placé   ○ 2 mal placés\n 2.  _   _   _   _ \n● bien placé, ○ mal placé : on sait combien",
		"numerique": " 1.  R   R   V   B   Bien placés : 1, Mal placés : 2\n 2.  _   _   _   _ \nBien placé : bonne couleur",
	} {
		game := inTerminal(t, "NO_COLOR=1", "--seed", "1", "--set", "mastermind.pions=4", "--set", "mastermind.couleurs=5", "--set", "mastermind.indices="+hints, "1")
		game.answer("Votre tentative (", "RRVB")
		shown := game.expect("restantes : 9") + game.expect("Votre tentative (")
		if screen := strings.Join(lastScreen(shown), "\n"); !strings.Contains(screen, want) {
			t.Errorf("%s: the screen has:\n%s", hints, screen)
		}
	}
}

func TestTheBoardIsRedrawnOnDemand(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=1", "--seed", "1", "CH")
	game.answer("Votre proposition : ", "5555")
	for _, keys := range []string{"plateau\r", "historique\r", "\f"} {
		game.answer("Essai 2/10 - Votre proposition : ", "aide")
		game.expect("quitter le jeu")
		game.expect("Votre proposition : ")
		game.awaitRaw()
		game.send(keys)
		if screen := strings.Join(lastScreen(game.expect("Réponse : =-+-")), "\n"); !strings.Contains(screen, " 1. 5= 5- 5+ 5-") || strings.Contains(screen, "quitter") {
			t.Errorf("after %q the screen has:\n%s", keys, screen)
		}
	}
}

func TestTenLongWordsFitTheScreen(t *testing.T) {
	t.Parallel()
	const words = "lune soleil étoile comète planète fusée nébuleuse galaxie satellite vide"
	for columns, lastGuess := range map[int]string{80: "11. vide      vide      vide", 40: "11.  V  V  V  V  V  S "} {
		game := inTerminal(t, "NO_COLOR=1", "--seed", "1", "--set", "mastermind.symboles="+words, "--set", "mastermind.pions=6", "--set", "mastermind.tentatives=12")
		must(t, pty.Setsize(game.tty, &pty.Winsize{Rows: 24, Cols: uint16(columns)}))
		game.answer("Votre choix : ", "1")
		for left := 12; left > 1; left-- {
			game.expect("restantes : " + strconv.Itoa(left))
			game.answer("Votre tentative (", fmt.Sprintf("vi vi vi vi %d %d", left/10, left%10))
		}
		rows := lastScreen(game.expect("restantes : 1\r") + game.expect("Votre tentative ("))
		tooWide := func(row string) bool { return utf8.RuneCountInString(row) > columns }
		if screen := strings.Join(rows, "\n"); !strings.Contains(screen, lastGuess) || len(rows) > 24 || slices.ContainsFunc(rows, tooWide) {
			t.Errorf("%d columns, %d rows:\n%s", columns, len(rows), screen)
		}
	}
}

func TestAScreenReaderGetsEachCountWithItsLabel(t *testing.T) {
	t.Parallel()
	game := inTerminal(t, "NO_COLOR=1", "--seed", "1", "--plain")
	must(t, pty.Setsize(game.tty, &pty.Winsize{Rows: 24, Cols: 60}))
	game.expect("Votre choix : ")
	game.send("1\n")
	game.expect("Votre tentative (")
	game.send("RVBOP\n")
	if shown := game.expect("restantes : 9"); !strings.Contains(shown, "\r\n   Bien placés : 0, Mal placés : 2\r\n") {
		t.Errorf("the screen has %q", shown)
	}
}
