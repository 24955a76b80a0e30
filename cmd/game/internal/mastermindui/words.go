package mastermindui

import "example.com/game/cmd/game/internal/play"

// The words of the commands.
var (
	confirmWord = play.Word{ID: "confirm", Spellings: []string{"valider", "confirm", "validate", "submit"}}
	clearWord   = play.Word{ID: "clear", Spellings: []string{"effacer", "clear", "erase"}}
	listWord    = play.Word{ID: "list", Spellings: []string{"liste", "list"}}
)
