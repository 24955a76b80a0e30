package endgamecourse

import "example.com/game/cmd/game/internal/play"

var swapWord = play.Word{ID: "side", Spellings: []string{"camp", "side"}}
