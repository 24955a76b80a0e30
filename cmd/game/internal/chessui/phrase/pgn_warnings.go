package phrase

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// PGNWarning puts in words a guess that was made in reading a file, with its place
// and its cure.
func PGNWarning(w pgn.Warning) text.Message {
	if w.Doubt == pgn.SkippedText {
		w.Game = 0
	}
	doubt := doubts[w.Doubt].With(text.Excerpt(w.Text), letterNames[w.Letters], w.Encoding, w.Result)
	return text.Labelled.With(text.Join(", ", placeInFile(w.Game, w.Line)...), doubt)
}

// doubts take the text concerned, a language, an encoding and a result.
var doubts = [...]text.Message{
	pgn.AmbiguousLetters: {
		FR: "« {0} » a deux lectures ; la partie est lue en {1}. L'option --letters de game chess pgn impose la langue.",
		EN: "\"{0}\" reads two ways; the game is read in {1}. The --letters option of game chess pgn sets the language.",
	},
	pgn.UnusualLetters: {
		FR: "la partie n'est légale que lue en {1}, à la différence des autres ; vérifiez ses coups à partir de « {0} ».",
		EN: "the game is legal only when read in {1}, unlike the others; check its moves from \"{0}\" on.",
	},
	pgn.ResultConflict: {
		FR: "le résultat « {0} » contredit la fin de la partie ; {3} est retenu.",
		EN: "the result \"{0}\" disagrees with the end of the game; {3} is kept.",
	},
	pgn.GuessedEncoding: {
		FR: "le texte est lu en {2} (« {0} »). S'il est déformé, l'option --encoding de game chess pgn impose l'encodage.",
		EN: "the text is read as {2} (\"{0}\"). If it is garbled, the --encoding option of game chess pgn sets the encoding.",
	},
	pgn.SkippedText: {FR: "« {0} » est hors des parties ; ce texte est ignoré.", EN: "\"{0}\" is outside the games, and is skipped."},
	pgn.RepeatedTag: {FR: "l'en-tête {0} est répété, avec une autre valeur.", EN: "the tag {0} is repeated, with another value."},
	pgn.BracesInComment: {
		FR: "les accolades du commentaire « {0} » s'écriront comme des parenthèses.",
		EN: "the braces in the comment \"{0}\" will be written as parentheses.",
	},
}

var letterNames = [...]text.Message{
	pgn.English: {FR: "anglais", EN: "English"},
	pgn.French:  {FR: "français", EN: "French"},
	pgn.German:  {FR: "allemand", EN: "German"},
	pgn.Spanish: {FR: "espagnol", EN: "Spanish"},
	pgn.Italian: {FR: "italien", EN: "Italian"},
	pgn.Dutch:   {FR: "néerlandais", EN: "Dutch"},
}
