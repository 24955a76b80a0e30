//go:build unix

package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const fourLocks = `titre=Le laboratoire
minutes=45
motDePasse=sésame 42
modeDeveloppeur=true
essais=99
[Le coffre]
jeu=plusmoins
secret=082197
recompense=Reward one !
[Le ciel]
jeu=mastermind
symboles=lune soleil étoile comète
secret=lune lune comète soleil comète
recompense=Reward two
[Le grimoire]
jeu=enigme
secret=JVVPB
recompense=Reward three
[L'échiquier]
jeu=echecs
position=6k1/5ppp/8/8/8/8/8/R5K1 w
recompense=Reward four
`

var (
	lockAnswers = []string{"082197", "lune lune comète soleil comète", "JVVPB", "a1a8"}
	wrongTries  = []string{"111111", "lune lune lune lune lune", "RRRRR", "g1f1"}
	lockRewards = []string{"Reward one !", "Reward two", "Reward three", "Reward four"}
)

func escapeFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "escape.properties")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Every word of every mode is found in the sources, so a new one is tried too.
func everyWord(t *testing.T) (words []string) {
	spellings := regexp.MustCompile(`Word\{.*\[\]string\{(.*?)\}`)
	must(t, filepath.WalkDir("internal", func(path string, _ os.DirEntry, err error) error {
		source, _ := os.ReadFile(path)
		for _, match := range spellings.FindAllSubmatch(source, -1) {
			words = append(words, strings.Fields(strings.NewReplacer(`"`, "", ",", "").Replace(string(match[1])))...)
		}
		return err
	}))
	words = slices.DeleteFunc(words, func(word string) bool { return word == "motdepasse" || word == "password" }) // they take the next line
	if len(words) < 100 {
		t.Fatalf("found only %q", words)
	}
	return append(words, "OP", "RP", "ET", "sésame", "sauver out.pgn", "charger escape.properties", "coups a1", "aide 1")
}

func TestNoWordLeavesALockOrGivesItAway(t *testing.T) {
	t.Parallel()
	u, path, words := newUser(t), escapeFile(t, fourLocks), everyWord(t)
	must(t, os.WriteFile(filepath.Join(u.home, "config.properties"), []byte("modeDeveloppeur=true"), 0o600))
	must(t, os.WriteFile(filepath.Join(u.home, "logging.yaml"), []byte("level: debug"), 0o600))
	secrets := regexp.MustCompile(`082197|lune lune comète soleil comète|JVVPB|a1a8|Ta8|6k1/|Votre choix`)
	for i, answer := range lockAnswers {
		rand.Shuffle(len(words), func(a, b int) { words[a], words[b] = words[b], words[a] })
		game := u.talk("escape", "play", path)
		go game.send(strings.Join(words, "\n") + "\n" + answer + "\n")
		shown := game.expect(lockRewards[i])
		before := shown[:strings.LastIndex(shown, " : \n")] // the answer is shown once it has been typed
		if leak := secrets.FindString(before); leak != "" || strings.Count(before, "Reward") < i {
			t.Fatalf("lock %d shows %q, or lacks a reward:\n%s", i+1, leak, before)
		}
		for _, reward := range lockRewards[i+1:] {
			if strings.Contains(shown, reward) {
				t.Errorf("lock %d shows %s", i+1, reward)
			}
		}
		if i < len(lockAnswers)-1 { // on a pipe, a game that is won ends by itself
			game.send("SESAME  42\n")
		}
		if code, want := game.exitCode(), map[bool]int{false: 3, true: 0}[i == 3]; code != want {
			t.Errorf("lock %d: exit code %d", i+1, code)
		}
	}
	log, err := os.ReadFile(filepath.Join(u.home, "state", "game", "game.log"))
	must(t, err)
	if leak := secrets.Find(log); leak != nil || strings.Contains(string(log), "Reward") {
		t.Errorf("the log has %s:\n%s", leak, log)
	}
	saves, _ := u.store().Saves()
	if results, _ := u.store().Results(); len(saves)+len(results) > 0 {
		t.Errorf("stored: %v %v", saves, results)
	}
}

func TestAKillAtEachStepLosesNoAttempt(t *testing.T) {
	t.Parallel()
	u, path := newUser(t), escapeFile(t, strings.Replace(fourLocks, "essais=99", "essais=2", 1))
	events := filepath.Join(u.home, "events")
	step := func(line, awaited string) {
		game := u.talk("escape", "play", path, "--events", events)
		game.send(line + "\nquitter\n")
		game.expect(awaited)
		must(t, game.cmd.Process.Kill())
		game.exitCode()
	}
	for i := range 3 {
		step(wrongTries[i], "seul le mot de passe")
		step(lockAnswers[i], lockRewards[i])
	}
	step(wrongTries[3], "seul le mot de passe")
	step(wrongTries[3], "Vous avez perdu.")
	step(lockAnswers[3], "Vous avez perdu.")
	written, err := os.ReadFile(events)
	must(t, err)
	got := strings.Join(regexp.MustCompile(`opened|failed|finished|lost`).FindAllString(string(written), -1), " ")
	if got != "opened opened opened failed finished lost" {
		t.Errorf("the events are:\n%s", written)
	}
}

func TestOnlyThePasswordLeavesATerminal(t *testing.T) {
	t.Parallel()
	const keys = "\x03\x04\x1a\x1c"
	game := inTerminal(t, "NO_COLOR=1", "escape", "play", escapeFile(t, strings.Replace(fourLocks, "essais=99", "essais=1", 1)))
	game.expect("[45:00]")
	game.awaitRaw()
	game.send(keys + "quitter\r")
	game.expect("seul le mot de passe")
	game.expect("[44:5")
	game.send(keys + wrongTries[0] + "\r")
	game.expect("Vous avez perdu.")
	game.expect("Mot de passe")
	game.send(keys + "menu\r")
	game.expect("seul le mot de passe")
	game.expect("Mot de passe")
	game.send("sésame 42\r")
	if code := game.exitCode(); code != 3 || game.isRaw() {
		t.Errorf("exit code %d; terminal left raw: %t", code, game.isRaw())
	}
}
