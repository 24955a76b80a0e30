// Game plays Mastermind, Recherche +/- and chess at the console.
package main

import (
	"os"

	"example.com/game/cmd/game/internal/cli"
)

func main() {
	os.Exit(cli.Run(cli.RealWorld(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
