package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// playInput is a script of a kind that users of other chess programs have reported.
type playInput struct {
	Kind, Fault        string
	Args               []string
	File, Input, Stdin string
	Expect             struct {
		Contains, Lacks []string
		InFile          string `json:"in_file"`
	}
}

func TestPlayInputs(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../../shared/data/play-inputs.json")
	if err != nil {
		t.Skip("needs the shared data:", err)
	}
	var scripts []playInput
	if err := json.Unmarshal(data, &scripts); err != nil || len(scripts) == 0 {
		t.Fatal("no script:", err)
	}
	for i, script := range scripts {
		t.Run(fmt.Sprint(i+1, "-", script.Kind), func(t *testing.T) {
			got := strings.Join(strings.Fields(script.run(t)), " ")
			for _, want := range script.Expect.Contains {
				if !strings.Contains(got, want) {
					t.Errorf("%s\nno %q in %s", script.Fault, want, got)
				}
			}
			for _, unwanted := range script.Expect.Lacks {
				if strings.Contains(got, unwanted) {
					t.Errorf("%s\n%q in %s", script.Fault, unwanted, got)
				}
			}
		})
	}
}

// run returns the output of the script, or the file that it is to be judged by.
func (script playInput) run(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if script.File != "" {
		if err := os.WriteFile(filepath.Join(folder, script.File), []byte(script.Input), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "game", script.Args...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stderr = folder, append(os.Environ(), homeAt(folder)...), strings.NewReader(script.Stdin), &stderr
	out, err := cmd.Output()
	if err == nil && script.Expect.InFile != "" {
		out, err = os.ReadFile(filepath.Join(folder, script.Expect.InFile))
	}
	if err != nil {
		t.Fatal(err, &stderr)
	}
	return string(out)
}
