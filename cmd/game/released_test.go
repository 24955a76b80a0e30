//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/store"
)

// release is a folder of testdata/released: the files that a player had with one
// version of the format, and what they hold. None of them is ever rewritten.
type release string

func (r release) read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(string(r), name))
	must(t, err)
	return string(content)
}

func (r release) user(t *testing.T) user {
	u := newUser(t)
	must(t, os.MkdirAll(filepath.Dir(u.storePath()), 0o700))
	must(t, os.WriteFile(u.storePath(), []byte(r.read(t, store.FileName)), 0o600))
	must(t, os.WriteFile(filepath.Join(u.home, "config.properties"), []byte(r.read(t, "config.properties")), 0o600))
	return u
}

// shows requires that a run print some texts, and warn of nothing.
func (u user) shows(input string, texts []string, args ...string) {
	u.Helper()
	stdout, stderr := u.run(u.command("game", args...), input)
	for _, text := range texts {
		if !strings.Contains(stdout, text) || strings.Contains(stdout, "Erreur") || stderr != "" {
			u.Fatalf("game %v with %q, want %q:\n%s%s", args, input, text, stdout, stderr)
		}
	}
}

func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/released/*")
	if len(folders) == 0 {
		t.Fatalf("no release: %v", err)
	}
	for _, folder := range folders {
		r := release(folder)
		var holds struct {
			Settings, Totals []string
			Saves            []struct { // in the order of RP
				Typed string
				Shows []string
			}
			Kept []struct { // progress and finished games, by the command that shows them
				Args, Shows []string
				Typed       string
			}
		}
		must(t, json.Unmarshal([]byte(r.read(t, "holds.json")), &holds))

		u := r.user(t)
		u.shows("", holds.Settings, "config", "show")
		u.shows("", holds.Totals, "scores")
		u.shows("", []string{r.read(t, "scores.json")}, "scores", "--json")
		if saves, err := u.store().Saves(); len(saves) != len(holds.Saves) {
			t.Errorf("%s: %d saves, want %d (%v)", folder, len(saves), len(holds.Saves), err)
		}
		for _, kept := range holds.Kept {
			r.user(t).shows(kept.Typed, kept.Shows, kept.Args...)
		}
		for i, save := range holds.Saves {
			r.user(t).shows(fmt.Sprintf("%d\n%s", i+1, save.Typed), save.Shows, "RP")
		}
	}
}
