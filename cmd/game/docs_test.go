//go:build unix

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/cli"
	"example.com/game/cmd/game/internal/config"
)

const projectRoot = "../.."

func projectFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(projectRoot, name))
	must(t, err)
	return string(content)
}

// readmeBlocks returns the README's code blocks in one language.
func readmeBlocks(t *testing.T, language string) (blocks []string) {
	t.Helper()
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(projectFile(t, "README.md"), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("the README has no %s block", language)
	}
	return blocks
}

func TestTheCommandsOfTheREADMERun(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program")
	}
	t.Parallel()
	u := newUser(t)
	// The go command keeps its own caches and settings, under another home.
	goEnv, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE", "GOENV", "GOFLAGS").Output()
	must(t, err)
	settings := strings.Split(string(goEnv), "\n")
	for line := range strings.Lines(strings.Join(readmeBlocks(t, "sh"), "")) {
		command, _, _ := strings.Cut(line, "#")
		if command = strings.TrimSpace(command); strings.HasPrefix(command, "go test") { // it is running
			if !strings.Contains(projectFile(t, ".ci/run"), "\n"+command+"\n") {
				t.Errorf(".ci/run does not run %q", command)
			}
			continue
		}
		cmd := u.command("sh", "-c", command)
		if strings.HasPrefix(command, "go ") {
			cmd.Dir = projectRoot
			cmd.Env = append(append(os.Environ(), cmd.Env...), "GOBIN="+u.home, "GOFLAGS=-buildvcs=false "+settings[3],
				"GOCACHE="+settings[0], "GOMODCACHE="+settings[1], "GOENV="+settings[2])
		}
		if stdout, _ := u.run(cmd, ""); stdout == "" && !strings.HasPrefix(command, "go install") {
			t.Errorf("%q printed nothing", command)
		}
	}
	if stdout, _ := u.run(u.command("./game", "CH"), "abandon\n"); !strings.Contains(stdout, "Vous avez perdu.") {
		t.Errorf("the installed program printed:\n%s", stdout)
	}
}

func TestTheScreenOfTheREADMEIsReal(t *testing.T) {
	t.Parallel()
	for _, block := range readmeBlocks(t, "console") {
		command, screen, _ := strings.Cut(block, "\n")
		transcript := regexp.MustCompile(`(Votre choix|Votre proposition) : `).ReplaceAllString(screen, "$0"+typedMark)
		u := newUser(t)
		must(t, os.WriteFile(filepath.Join(u.home, "screen"), []byte(transcript), 0o600))
		args := append([]string{"screen"}, strings.Fields(strings.TrimPrefix(command, "$ game"))...)
		cmd := u.command("replay", args...)
		cmd.Env = append(cmd.Env, "MENU=whole")
		if stdout, _ := u.run(cmd, ""); !strings.HasPrefix(stdout, transcript) {
			t.Errorf("the real screen is:\n%s", stdout)
		}
	}
}

func TestTheDocsNameEveryCodeAndKey(t *testing.T) {
	t.Parallel()
	names := map[string][]string{}
	for _, entry := range cli.RealWorld().Menu() {
		pages := []string{"docs/reference/console.md"}
		if !entry.Group.IsZero() {
			pages = append(pages, "docs/manual.md", "docs/manuel.md")
		}
		for _, page := range pages {
			names[page] = append(names[page], string(entry.Code))
		}
	}
	for _, setting := range config.Table() {
		names["docs/reference/settings.md"] = append(names["docs/reference/settings.md"], string(setting.Key))
	}
	for page, names := range names {
		for _, name := range names {
			if !regexp.MustCompile("`" + regexp.QuoteMeta(name) + "[` ]").MatchString(projectFile(t, page)) {
				t.Errorf("%s lacks %s", page, name)
			}
		}
	}
}

func TestEveryLinkOfTheDocsLeadsSomewhere(t *testing.T) {
	t.Parallel()
	pages := []string{"README.md"}
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md"} {
		found, err := fs.Glob(os.DirFS(projectRoot), pattern)
		must(t, err)
		pages = append(pages, found...)
	}
	links, punctuation := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`), regexp.MustCompile(`[^\pL\pN\n#-]`)
	for _, page := range pages {
		for _, link := range links.FindAllStringSubmatch(projectFile(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(filepath.Join(projectRoot, target)); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if link[2] != "" {
				headings := punctuation.ReplaceAllString(strings.ReplaceAll(strings.ToLower(projectFile(t, target)), " ", "-"), "")
				if !strings.Contains(headings, "#-"+link[2]+"\n") {
					t.Errorf("%s: %s has no heading %s", page, target, link[2])
				}
			}
		}
	}
}
