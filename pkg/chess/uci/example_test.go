package uci_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/game/pkg/chess/uci"
)

// A real engine would pass os.Stdin and os.Stdout.
func ExampleServe() {
	commands := strings.NewReader("position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo depth 3\n")
	var answers strings.Builder
	if err := uci.Serve(context.Background(), commands, &answers, uci.Options{Now: time.Now}); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(answers.String()) {
		if !strings.HasPrefix(line, "info") {
			fmt.Print(line)
		}
	}
	// Output: bestmove a1a8
}
