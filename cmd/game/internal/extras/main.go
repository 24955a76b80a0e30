// Extras writes what a package ships beside the program: the man pages, in both
// languages, the shell completions and the licence notices. It is a program of its
// own so that the game does not carry a Markdown converter.
//
// Usage:
//
//	go run ./cmd/game/internal/extras FOLDER VERSION
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"example.com/game/cmd/game/internal/cli"
	"example.com/game/cmd/game/internal/text"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: extras FOLDER VERSION")
	}
	folder, version := os.Args[1], os.Args[2]
	licences, err := notices()
	err = errors.Join(err,
		writeManPages(filepath.Join(folder, "man", "man1"), text.English),
		writeManPages(filepath.Join(folder, "man", "fr", "man1"), text.French),
		writeCompletions(filepath.Join(folder, "completions")),
		os.WriteFile(filepath.Join(folder, "NOTICES.txt"), []byte(licences), 0o644),
		writeDebianFiles(folder, version))
	if err != nil {
		log.Fatal(err)
	}
}

func writeManPages(folder string, language text.Language) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root := cli.Describe(language)
	root.DisableAutoGenTag = true
	return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "game"}, folder)
}

func writeCompletions(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	root := cli.Describe(text.English)
	return errors.Join(
		root.GenBashCompletionFileV2(filepath.Join(folder, "game.bash"), true),
		root.GenZshCompletionFile(filepath.Join(folder, "_game")),
		root.GenFishCompletionFile(filepath.Join(folder, "game.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(folder, "game.ps1")))
}
