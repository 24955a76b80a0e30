package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesHeader = `game
Copyright (C) The game developers

The program includes the Go standard library and other modules, each under
its own licence.
`

// notices returns the licence texts of all that is linked into a release.
func notices() (string, error) {
	folders, err := linkedModules()
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString(noticesHeader)
	isNotice := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(md|txt)|-\w+)?$`).MatchString
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		files, err := os.ReadDir(folders[module])
		files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !isNotice(file.Name()) })
		if err != nil || len(files) == 0 {
			return "", fmt.Errorf("%s: no licence file in %s", module, folders[module])
		}
		for _, file := range files {
			content, err := os.ReadFile(filepath.Join(folders[module], file.Name()))
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&out, "\n===== %s: %s =====\n\n%s\n", module, file.Name(), strings.TrimRight(string(content), "\n"))
		}
	}
	return out.String(), nil
}

// linkedModules returns the folder of each module that the program uses on any system.
func linkedModules() (map[string]string, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": strings.TrimSpace(string(goRoot))}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f",
			"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "example.com/game/cmd/game")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), os.Stderr
		out, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(out)) {
			if module, folder, found := strings.Cut(strings.TrimSpace(line), "\t"); found {
				folders[module] = folder
			}
		}
	}
	return folders, nil
}
