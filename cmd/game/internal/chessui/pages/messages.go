package pages

import "example.com/game/cmd/game/internal/text"

// A review.
var (
	versus        = text.Message{FR: "{0} – {1}", EN: "{0} – {1}"}
	percentage    = text.Message{FR: "{0} %", EN: "{0}%"}
	startPosition = text.Message{FR: "Position de départ", EN: "Starting position"}
	atMove        = text.Message{FR: "Coup {0} : {1}.", EN: "Move {0}: {1}."}
)

// reviewLabels are the fixed words of a review, for its templates.
type reviewLabels struct {
	Moments, ArrowKey, Moves, GraphKey text.Message
	Columns                            [4]text.Message
	Buttons                            [4]button
}

// button does what a key does.
type button struct {
	Key, Sign string
	Label     text.Message
}

var labels = reviewLabels{
	Moments:  text.Message{FR: "Les moments clés", EN: "Key moments"},
	ArrowKey: text.Message{FR: "En rouge, le coup joué ; en vert, un meilleur coup.", EN: "The move played is in red, and a better one in green."},
	Moves:    text.Message{FR: "La partie", EN: "The game"},
	GraphKey: text.Message{
		FR: "Qui mène, coup après coup : plus le clair monte, plus les Blancs ont de chances. Chaque point est une erreur.",
		EN: "Who is ahead, move by move: the higher the light area, the better White's chances. Each dot is a mistake.",
	},
	Columns: [...]text.Message{
		{FR: "Précision", EN: "Accuracy"}, {FR: "Imprécisions", EN: "Inaccuracies"}, {FR: "Erreurs", EN: "Mistakes"}, {FR: "Gaffes", EN: "Blunders"},
	},
	Buttons: [...]button{
		{"Home", "«", text.Message{FR: "Début", EN: "Start"}},
		{"ArrowLeft", "←", text.Message{FR: "Coup précédent", EN: "Previous move"}},
		{"ArrowRight", "→", text.Message{FR: "Coup suivant", EN: "Next move"}},
		{"End", "»", text.Message{FR: "Fin", EN: "End"}},
	},
}

// A worksheet.
var (
	worksheetTitle = text.Message{FR: "Exercices d'échecs", EN: "Chess puzzles"}
	worksheetRule  = text.Message{
		FR: "Vous jouez le camp du bas ; les cases aux coins marqués montrent le dernier coup adverse. Trouvez le meilleur coup, puis écrivez-le avec la suite.",
		EN: "You play the side at the bottom; the squares with marked corners show your opponent's last move. Find the best move, then write it down with what follows.",
	}
	answerLabel = text.Message{FR: "Réponse :", EN: "Answer:"}
)
