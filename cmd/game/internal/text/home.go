package text

// The home menu.
var (
	MastermindName = Message{FR: "Mastermind", EN: "Mastermind"}
	PlusMinusName  = Message{FR: "Recherche +/-", EN: "Search +/-"}
	ChessName      = Message{FR: "Échecs", EN: "Chess"}
	AlsoName       = Message{FR: "Et aussi", EN: "And also"}
	MatchTitle     = Message{FR: "Mastermind en manches", EN: "Mastermind in rounds"}

	NewGameEntry    = Message{FR: "Nouvelle Partie", EN: "New Game"}
	RulesEntry      = Message{FR: "Règles du Jeu", EN: "Rules of the Game"}
	QuitEntry       = Message{FR: "Quitter", EN: "Quit"}
	ChallengerEntry = Message{FR: "Challenger", EN: "Challenger"}
	DefenderEntry   = Message{FR: "Défenseur", EN: "Defender"}
	DuelEntry       = Message{FR: "Duel", EN: "Duel"}
	MatchEntry      = Message{FR: "Manches", EN: "Rounds"}
	AssistantEntry  = Message{FR: "Assistant", EN: "Assistant"}
	ChessEntry      = Message{FR: "Jouer", EN: "Play"}
	ResumeEntry     = Message{FR: "Reprendre", EN: "Resume"}
	DailyEntry      = Message{FR: "Défi du jour", EN: "Daily challenge"}
	ScoresEntry     = Message{FR: "Scores", EN: "Scores"}
	OptionsEntry    = Message{FR: "Options", EN: "Options"}

	HomePrompt    = Message{FR: "Votre choix : ", EN: "Your choice: "}
	UnknownChoice = Message{FR: "« {0} » n'est pas au menu.", EN: "\"{0}\" is not on the menu."}
	HomeHelp      = Message{
		FR: "Tapez un chiffre ou un code de deux lettres, puis Entrée : 1 lance un Mastermind, 2 explique les jeux.",
		EN: "Type a digit or a two-letter code, then Enter: 1 starts Mastermind, 2 explains the games.",
	}
)

// The rules screen.
var (
	RulesText = Message{
		FR: `1. Une combinaison de {0} couleurs est générée aléatoirement.
2. Les couleurs disponibles sont :
{1}
3. Après chaque tentative, vous recevrez des indices :
   - Bien placés : Nombre de couleurs à la bonne position.
   - Mal placés : Nombre de couleurs correctes mais mal positionnées.
4. Vous avez {2} tentatives pour deviner la combinaison.`,
		EN: `1. A secret of {0} colours is drawn at random.
2. The colours are:
{1}
3. After each attempt, you get hints:
   - Well placed: the number of colours in the right position.
   - Misplaced: the number of right colours in a wrong position.
4. You have {2} attempts to find the secret.`,
	}
	RulesOtherGames = Message{
		FR: `Recherche +/- : trouvez {0} {0|chiffre|chiffres} ; chacun reçoit +, - ou =.
Challenger : vous devinez. Défenseur : l'ordinateur devine. Duel : les deux.
Échecs : à deux ou contre un robot ; tapez un coup comme e2e4.
En partie : aide, conseil, abandon, menu, quitter.`,
		EN: `Search +/-: find {0} {0|digit|digits}; each one gets +, - or =.
Challenger: you guess. Defender: the computer guesses. Duel: both.
Chess: for two, or against a robot; type a move such as e2e4.
In a game: help, hint, resign, menu, quit.`,
	}
)
