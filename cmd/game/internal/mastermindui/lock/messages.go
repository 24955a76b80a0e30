package lock

import "example.com/game/cmd/game/internal/text"

// For the game master.
var (
	example = text.Message{
		FR: `# Mastermind : de 2 à 6 symboles. Le secret peut être fait de couleurs (RVBJ), de
# chiffres (0821), ou de 4 à 10 mots de votre choix, à donner dans « symboles ».
# Pour les plus jeunes, indices=facile dit quels symboles sont bien placés.
[Le ciel]
jeu=mastermind
symboles=lune soleil étoile comète
secret=lune lune comète soleil
aides=2
recompense=Regardez derrière la carte du ciel.`,
		EN: `# Mastermind: 2 to 6 symbols. The secret may be made of colours (RGBY), of digits
# (0821), or of 4 to 10 words of your own, to be listed in "symbols".
# For the youngest, hints=easy says which symbols are well placed.
[The sky]
game=mastermind
symbols=moon sun star comet
secret=moon moon comet sun
clues=2
reward=Look behind the star chart.`,
	}
	wrongLength  = text.Message{FR: "il faut de {0} à {1} symboles, pas {2}.", EN: "{0} to {1} symbols are needed, not {2}."}
	otherSymbols = text.Message{
		FR: "{0} Pour d'autres mots, ajoutez une ligne comme symboles=lune soleil étoile comète",
		EN: "{0} For other words, add a line such as symbols=moon sun star comet",
	}
	sizeOf               = text.Message{FR: "{0} parmi {1}", EN: "{0} out of {1}"}
	alwaysFound          = text.Message{FR: "{0} ; bien joué, il s'ouvre en {1} tentatives au plus.", EN: "{0}; well played, it opens within {1} attempts."}
	foundAgainstTheDevil = text.Message{
		FR: "{0} ; sans chance, il faut {1} tentatives à l'ordinateur.",
		EN: "{0}; with no luck, the computer needs {1} attempts.",
	}
	tooFewAttempts = text.Message{
		FR: "avec {0}, même le meilleur jeu de l'ordinateur peut échouer. Écrivez essais={1} au moins.",
		EN: "with {0}, even the computer's best play may fail. Write attempts={1} at least.",
	}
)

// For the team.
var task = text.Message{FR: "Trouvez une combinaison de {0}.", EN: "Find a secret of {0}."}
