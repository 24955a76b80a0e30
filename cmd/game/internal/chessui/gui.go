package chessui

import (
	"cmp"
	"io"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/subcmd"
)

// UCIEntry is not shown on the menu. It serves a chess interface that cannot pass
// arguments, and so says "uci" at the home prompt.
func UCIEntry(env *subcmd.Env) play.Entry {
	return play.Entry{Code: "uci", Open: func(s *play.Session, _ console.Line) error {
		engine := *env
		engine.Stdin, engine.Stdout = s.Console.Rest()
		engine.Stdin = io.MultiReader(strings.NewReader("uci\n"), engine.Stdin)
		cmd := UCICommand(&engine)
		cmd.SetContext(s.Context)
		return cmp.Or(cmd.RunE(cmd, nil), console.ErrEndOfInput)
	}}
}
