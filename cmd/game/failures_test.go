//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const (
	twoMovesThenScores = "0000\n1111\nabandon\nn\nsc\n\nrp\n"
	nobody             = 65534
)

// playsOn requires that a game go to its end with just one warning.
func (u user) playsOn(cmd *exec.Cmd, warning string) {
	u.Helper()
	stdout, stderr := u.run(cmd, twoMovesThenScores)
	if !strings.Contains(stdout, "Vous avez perdu.") || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, warning) {
		u.Errorf("want one warning with %q:\n%s%s", warning, stdout, stderr)
	}
}

// withStore returns a user who has played, and the content of that user's store.
func withStore(u user) (user, []byte) {
	u.run(u.command("game", "CH", "--seed", "1"), twoMovesThenScores)
	content, err := os.ReadFile(u.storePath())
	must(u, err)
	must(u, os.WriteFile(filepath.Join(u.home, "logging.yaml"), []byte("outputPaths: [stdout]"), 0o644))
	return u, content
}

func (u user) wantFile(path string, want []byte) {
	u.Helper()
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		u.Errorf("%s changed (%v)", path, err)
	}
}

func TestPlayGoesOnWithADamagedStore(t *testing.T) {
	t.Parallel()
	u, content := withStore(newUser(t))
	truncated := content[:2*os.Getpagesize()+100]
	must(t, os.WriteFile(u.storePath(), truncated, 0o600))
	u.playsOn(u.command("game", "CH", "--seed", "1"), "mis de côté")
	u.wantFile(u.storePath()+".damaged", truncated)
	if results, err := u.store().Results(); len(results) != 2 {
		t.Errorf("%d results, want the backup's and the new one (%v)", len(results), err)
	}
}

func TestWhatALockDelayedIsSavedAtExit(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a lock")
	}
	t.Parallel()
	u, _ := withStore(newUser(t))
	lock, err := os.Open(u.storePath())
	must(t, err)
	must(t, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX))
	cmd, warnings := u.command("game", "CH", "--seed", "1"), new(strings.Builder)
	cmd.Stderr = warnings
	game := u.talkTo(cmd)
	game.send("0000\n1111\n5070\nn\nDJ\nRRRRR\nmenu\nSC\n")
	game.expect("Erreur : les parties et les scores")
	must(t, lock.Close())
	game.send("quitter\n")
	code := game.exitCode()
	results, err := u.store().Results()
	must(t, err)
	if code != 0 || len(results) != 2 || len(u.savedEvents()) != 1 || strings.Count(warnings.String(), "\n") != 1 {
		t.Errorf("exit code %d, results %v, warnings:\n%s", code, results, warnings)
	}
}

func TestASaveResumedByTwoProgramsIsScoredOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.run(u.command("game", "CH", "--seed", "1"), "0000\n")
	first, second := u.talk("RP"), u.talk("RP")
	for _, game := range []*dialogue{first, second} {
		game.send("1\n")
		game.expect("Essai 2/10")
	}
	first.send("5070\n")
	first.expect("série 1")
	second.send("5070\n")
	second.expect("partie déjà comptée")
	if results, err := u.store().Results(); len(results) != 1 {
		t.Errorf("results %v (%v)", results, err)
	}
}

func TestPlayGoesOnWhenNothingCanBeWritten(t *testing.T) {
	t.Parallel()
	u, content := withStore(newUser(t))
	// A limit of 0 on the size of files fails writes as a full disk does.
	u.playsOn(u.command("sh", "-c", "ulimit -f 0 && exec game CH --seed 1"), "ne peut plus grandir")
	u.wantFile(u.storePath(), content)
}

func TestPlayGoesOnInAReadOnlyFolder(t *testing.T) {
	t.Parallel()
	// Not t.TempDir, which only its owner may enter: root must play as another user.
	home, err := os.MkdirTemp("", "game")
	must(t, err)
	t.Cleanup(func() { _, _ = os.Chmod(home, 0o700), os.RemoveAll(home) })
	u := user{t, home}
	must(t, os.WriteFile(filepath.Join(home, "logging.yaml"), []byte("outputPaths: [stdout]"), 0o644))
	u.run(u.command("sh", "-c", `cp "$(command -v game)" . && chmod 555 game .`), "")
	cmd := u.command("./game", "CH", "--seed", "1")
	if os.Getuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	u.playsOn(cmd, "accès refusé")
}

func TestPlayGoesOnWithNoHome(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	cmd := u.command("game", "CH", "--seed", "1")
	cmd.Env = cmd.Env[len(homeAt(u.home)):]
	u.playsOn(cmd, "pas de dossier personnel")
	if files, _ := os.ReadDir(u.home); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
}

func TestEndOfInputExitsAtEveryPrompt(t *testing.T) {
	t.Parallel()
	tour := strings.Split("2||1|RVBOP|abandon|analyse|n|du||1234|menu|ma||1|||||R|abandon||n|as|menu|rp||menu|sc||op|5|7||dj|menu|ec|h|r|1|e4|menu", "|")
	step := 1
	if testing.Short() {
		step = 5
	}
	for typed := len(tour); typed >= 0; typed -= step {
		u := newUser(t)
		stdout, stderr := u.run(u.command("game", "--seed", "1"), strings.Join(append(tour[:typed:typed], ""), "\n"))
		if strings.Contains(stdout, "Erreur") || stderr != "" {
			t.Errorf("after %q:\n%s%s", tour[:typed], stdout, stderr)
		}
	}
}
