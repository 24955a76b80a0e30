package match

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// The menu.
var (
	label   = text.Message{FR: "Manches", EN: "Rounds"}
	summary = text.Message{FR: "Plusieurs combinaisons de suite, pour des points.", EN: "Several secrets in a row, for points."}
)

// The start screen.
var (
	title          = text.Message{FR: "Mastermind en manches", EN: "Mastermind in rounds"}
	namePrompt     = text.Message{FR: "Nom du joueur [{0}] : ", EN: "Player's name [{0}]: "}
	roundsPrompt   = text.Message{FR: "Nombre de manches ({0}-{1}) [{2}] : ", EN: "Number of rounds ({0}-{1}) [{2}]: "}
	colorsPrompt   = text.Message{FR: "Nombre de couleurs ({0}-{1}) [{2}] : ", EN: "Number of colours ({0}-{1}) [{2}]: "}
	pegsPrompt     = text.Message{FR: "Nombre de pions ({0}-{1}) [{2}] : ", EN: "Number of pegs ({0}-{1}) [{2}]: "}
	attemptsPrompt = text.Message{FR: "Nombre de tentatives ({0}-{1}) [{2}] : ", EN: "Number of attempts ({0}-{1}) [{2}]: "}
	hintsPrompt    = text.Message{FR: "Indices (facile, classique, numérique) [{0}] : ", EN: "Hints (easy, classic, numeric) [{0}]: "}
	hintNames      = [...]text.Message{
		mastermind.EasyHints:    {FR: "facile", EN: "easy"},
		mastermind.ClassicHints: {FR: "classique", EN: "classic"},
		mastermind.NumericHints: {FR: "numérique", EN: "numeric"},
	}
)

// The rules.
var (
	goal       = text.Message{FR: "Trouvez plus de la moitié des combinaisons.", EN: "Find more than half of the secrets."}
	pointsRule = text.Message{
		FR: "La dernière tentative d'une manche rapporte 3 points par bien placé, 1 par mal placé, et 4 de plus en mode classique.",
		EN: "A round's last attempt earns 3 points for each well placed peg, 1 for each misplaced one, and 4 more in classic mode.",
	}
	nextRoundHelp = text.Message{FR: "passer à la manche suivante", EN: "go on to the next round"}
)

// The draft.
var (
	draftLine    = text.Message{FR: "Brouillon : {0}", EN: "Draft: {0}"}
	draftReady   = text.Message{FR: "Tapez « valider » pour le jouer, ou « effacer ».", EN: "Type \"confirm\" to play it, or \"clear\"."}
	draftCleared = text.Message{FR: "Brouillon effacé.", EN: "Draft cleared."}
	draftFull    = text.Message{
		FR: "le brouillon dépasserait {0} pions ; « valider » le joue, « effacer » le vide.",
		EN: "the draft would go past {0} pegs; \"confirm\" plays it, \"clear\" empties it.",
	}
	draftShort   = text.Message{FR: "le brouillon a {0} {0|pion|pions} sur {1}.", EN: "the draft has {0} of {1} pegs."}
	draftHelp    = text.Message{FR: "Une ligne incomplète s'ajoute au brouillon.", EN: "A short line adds to the draft."}
	confirmUsage = text.Message{FR: "valider", EN: "confirm"}
	confirmHelp  = text.Message{FR: "jouer le brouillon", EN: "play the draft"}
	clearUsage   = text.Message{FR: "effacer", EN: "clear"}
	clearHelp    = text.Message{FR: "vider le brouillon", EN: "empty the draft"}
)

// Scores.
var (
	runningScore = text.Message{FR: "Score : {0}", EN: "Score: {0}"}
	roundWon     = text.Message{FR: "Manche gagnée !", EN: "Round won!"}
	roundLost    = text.Message{FR: "Manche perdue.", EN: "Round lost."}
	roundScore   = text.Message{FR: "Score de la manche : {0}", EN: "Score of the round: {0}"}
	playerLine   = text.Message{FR: "Joueur : {0}", EN: "Player: {0}"}
	roundFound   = text.Message{
		FR: "Manche {0} : {1}, trouvée en {2}, {3} {3|point|points}",
		EN: "Round {0}: {1}, found in {2}, {3} {3|point|points}",
	}
	roundMissed      = text.Message{FR: "Manche {0} : {1}, non trouvée, {2} {2|point|points}", EN: "Round {0}: {1}, not found, {2} {2|point|points}"}
	totalScore       = text.Message{FR: "Score total : {0}", EN: "Total score: {0}"}
	attemptsPerRound = text.Message{FR: "tentatives par manche", EN: "attempts a round"}
)
