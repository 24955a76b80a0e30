package versus

import "example.com/game/cmd/game/internal/play"

// The words of the commands.
var (
	clockWord = play.Word{ID: "clock", Spellings: []string{"pendule", "clock"}}
	levelWord = play.Word{ID: "level", Spellings: []string{"niveau", "level"}}
	swapWord  = play.Word{ID: "swap", Spellings: []string{"camp", "side", "swap"}}
	goWord    = play.Word{ID: "go", Spellings: []string{"joue", "go", "play"}}
	drawWord  = play.Word{ID: "draw", Spellings: []string{"nulle", "draw"}}
	studyWord = play.Word{ID: "study", Spellings: []string{"etude", "etudier", "study"}}
)
