package study

import (
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// The words of the commands.
var (
	closeWord      = play.Word{ID: "close", Spellings: []string{"fermer", "close"}}
	nextWord       = play.Word{ID: "next", Spellings: []string{"suivant", "s", "next", "n"}}
	previousWord   = play.Word{ID: "previous", Spellings: []string{"precedent", "p", "previous", "prev"}}
	startWord      = play.Word{ID: "start", Spellings: []string{"debut", "start", "first"}}
	endWord        = play.Word{ID: "end", Spellings: []string{"fin", "end", "last"}}
	gotoWord       = play.Word{ID: "goto", Spellings: []string{"aller", "goto", "go"}}
	variationsWord = play.Word{ID: "variations", Spellings: []string{"variantes", "variante", "variations"}}
	outWord        = play.Word{ID: "out", Spellings: []string{"sortir", "out"}}
	promoteWord    = play.Word{ID: "promote", Spellings: []string{"promouvoir", "promote"}}
	cutWord        = play.Word{ID: "cut", Spellings: []string{"couper", "cut"}}
	commentWord    = play.Word{ID: "comment", Spellings: []string{"commentaire", "commenter", "comment"}}
	annotateWord   = play.Word{ID: "annotate", Spellings: []string{"annoter", "annotate"}}
	evalWord       = play.Word{ID: "eval", Spellings: []string{"eval", "evaluer", "evaluate"}}
	playWord       = play.Word{ID: "play", Spellings: []string{"jouer", "play"}}
	putWord        = play.Word{ID: "put", Spellings: []string{"poser", "put", "place"}}
	removeWord     = play.Word{ID: "remove", Spellings: []string{"retirer", "enlever", "remove"}}
	emptyWord      = play.Word{ID: "empty", Spellings: []string{"vider", "clear", "empty"}}
	turnWord       = play.Word{ID: "turn", Spellings: []string{"trait", "turn"}}
	gamesWord      = play.Word{ID: "games", Spellings: []string{"parties", "games"}}
	gameWord       = play.Word{ID: "game", Spellings: []string{"partie", "game"}}
	drillWord      = play.Word{ID: "drill", Spellings: []string{"reviser", "revision", "drill", "revise", "train", "practice", "practise"}}
	guessWord      = play.Word{ID: "guess", Spellings: []string{"deviner", "devine", "guess"}}
	tagsWord       = play.Word{ID: "tags", Spellings: []string{"infos", "info", "tags"}}
)

// The words of the arguments.
var (
	whiteWord  = play.Word{ID: "white", Spellings: []string{"blancs", "blanc", "white", "w"}}
	blackWord  = play.Word{ID: "black", Spellings: []string{"noirs", "noir", "black", "n"}}
	allWord    = play.Word{ID: "all", Spellings: []string{"tout", "all"}}
	resultWord = play.Word{ID: "result", Spellings: []string{"resultat", "result"}}
)

// parseSide reads a side from folded text.
func (s *study) parseSide(word string) (_ chess.Color, found bool) {
	initial := word == "b" // of both "blanc" and "black"
	if blackWord.Matches(word) || initial && s.Console.Language == text.English {
		return chess.Black, true
	}
	return chess.White, whiteWord.Matches(word) || initial
}
