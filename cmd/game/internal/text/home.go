package text

// The home menu.
var (
	MastermindName = Message{fr: "Mastermind", en: "Mastermind"}
	PlusMinusName  = Message{fr: "Recherche +/-", en: "Search +/-"}
	ChessName      = Message{fr: "Échecs", en: "Chess"}
	AlsoName       = Message{fr: "Et aussi", en: "And also"}
	MatchTitle     = Message{fr: "Mastermind en manches", en: "Mastermind in rounds"}

	NewGameEntry    = Message{fr: "Nouvelle Partie", en: "New Game"}
	RulesEntry      = Message{fr: "Règles du Jeu", en: "Rules of the Game"}
	QuitEntry       = Message{fr: "Quitter", en: "Quit"}
	ChallengerEntry = Message{fr: "Challenger", en: "Challenger"}
	DefenderEntry   = Message{fr: "Défenseur", en: "Defender"}
	DuelEntry       = Message{fr: "Duel", en: "Duel"}
	MatchEntry      = Message{fr: "Manches", en: "Rounds"}
	AssistantEntry  = Message{fr: "Assistant", en: "Assistant"}
	ChessEntry      = Message{fr: "Jouer", en: "Play"}
	ResumeEntry     = Message{fr: "Reprendre", en: "Resume"}
	DailyEntry      = Message{fr: "Défi du jour", en: "Daily challenge"}
	ScoresEntry     = Message{fr: "Scores", en: "Scores"}
	OptionsEntry    = Message{fr: "Options", en: "Options"}

	HomePrompt    = Message{fr: "Votre choix : ", en: "Your choice: "}
	UnknownChoice = Message{fr: "« {0} » n'est pas au menu.", en: "\"{0}\" is not on the menu."}
	HomeHelp      = Message{
		fr: "Tapez un chiffre ou un code de deux lettres, puis Entrée : 1 lance un Mastermind, 2 explique les jeux.",
		en: "Type a digit or a two-letter code, then Enter: 1 starts Mastermind, 2 explains the games.",
	}
)

// The rules screen.
var (
	RulesText = Message{
		fr: `1. Une combinaison de {0} couleurs est générée aléatoirement.
2. Les couleurs disponibles sont :
{1}
3. Après chaque tentative, vous recevrez des indices :
   - Bien placés : Nombre de couleurs à la bonne position.
   - Mal placés : Nombre de couleurs correctes mais mal positionnées.
4. Vous avez {2} tentatives pour deviner la combinaison.`,
		en: `1. A secret of {0} colours is drawn at random.
2. The colours are:
{1}
3. After each attempt, you get hints:
   - Well placed: the number of colours in the right position.
   - Misplaced: the number of right colours in a wrong position.
4. You have {2} attempts to find the secret.`,
	}
	RulesOtherGames = Message{
		fr: `Recherche +/- : trouvez {0} {0|chiffre|chiffres} ; chacun reçoit +, - ou =.
Challenger : vous devinez. Défenseur : l'ordinateur devine. Duel : les deux.
Échecs : à deux ou contre un robot ; tapez un coup comme e2e4.
En partie : aide, conseil, abandon, menu, quitter.`,
		en: `Search +/-: find {0} {0|digit|digits}; each one gets +, - or =.
Challenger: you guess. Defender: the computer guesses. Duel: both.
Chess: for two, or against a robot; type a move such as e2e4.
In a game: help, hint, resign, menu, quit.`,
	}
)
