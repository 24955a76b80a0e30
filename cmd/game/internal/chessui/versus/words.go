package versus

import "example.com/game/cmd/game/internal/play"

// Commands.
var (
	clockWord    = play.Word{ID: "clock", Spellings: []string{"pendule", "clock"}}
	levelWord    = play.Word{ID: "level", Spellings: []string{"niveau", "level", "elo"}}
	swapWord     = play.Word{ID: "swap", Spellings: []string{"camp", "side", "swap"}}
	goWord       = play.Word{ID: "go", Spellings: []string{"joue", "go", "play"}}
	drawWord     = play.Word{ID: "draw", Spellings: []string{"nulle", "draw"}}
	studyWord    = play.Word{ID: "study", Spellings: []string{"etude", "etudier", "study"}}
	guardianWord = play.Word{ID: "guardian", Spellings: []string{"garde", "gardien", "guard", "guardian"}}
)

// Arguments of the mode and of its commands, and answers to its questions.
var (
	chess960Word = play.Word{ID: "chess960", Spellings: []string{"960", "echecs960", "chess960"}}
	autoWord     = play.Word{ID: "auto", Spellings: []string{"auto"}}
	withoutWord  = play.Word{ID: "without", Spellings: []string{"sans", "without", "no"}}
	articleWord  = play.Word{ID: "article", Spellings: []string{"la", "le", "sa", "son", "un", "une", "a", "the", "its"}}
	whiteWord    = play.Word{ID: "white", Spellings: []string{"blancs", "blanc", "white"}}
	blackWord    = play.Word{ID: "black", Spellings: []string{"noirs", "noir", "black"}}
	onWord       = play.Word{ID: "on", Spellings: []string{"oui", "yes", "on"}}
	offWord      = play.Word{ID: "off", Spellings: []string{"non", "no", "off", "stop", "0"}}
	humanAnswer  = play.Word{ID: "human", Spellings: []string{"h", "humain", "human"}}
	robotAnswer  = play.Word{ID: "robot", Spellings: []string{"r", "robot"}}
)
