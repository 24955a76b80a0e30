package howtoplay

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

var (
	title     = text.Message{FR: "Règles du Jeu", EN: "Rules of the Game"}
	summary   = text.Message{FR: "Chaque jeu expliqué en quelques lignes.", EN: "Each game explained in a few lines."}
	rulesText = [...]text.Message{
		mastermind.ColorSymbols: {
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
3. Each attempt gets an answer:
   - Well placed: the number of colours in the right position.
   - Misplaced: the number of right colours in a wrong position.
4. You have {2} attempts to find the secret.`,
		},
		mastermind.DigitSymbols: {
			FR: `1. Une combinaison de {0} chiffres est générée aléatoirement.
2. Les chiffres disponibles sont :
{1}
3. Chaque tentative reçoit une réponse :
   - Bien placés : Nombre de chiffres à la bonne position.
   - Mal placés : Nombre de chiffres corrects mais mal positionnés.
4. Vous avez {2} tentatives pour deviner la combinaison.`,
			EN: `1. A secret of {0} digits is drawn at random.
2. The digits are:
{1}
3. Each attempt gets an answer:
   - Well placed: the number of digits in the right position.
   - Misplaced: the number of right digits in a wrong position.
4. You have {2} attempts to find the secret.`,
		},
		mastermind.WordSymbols: {
			FR: `1. Une combinaison de {0} symboles est générée aléatoirement.
2. Les symboles disponibles sont :
{1}
3. Chaque tentative reçoit une réponse :
   - Bien placés : Nombre de symboles à la bonne position.
   - Mal placés : Nombre de symboles corrects mais mal positionnés.
4. Vous avez {2} tentatives pour deviner la combinaison.`,
			EN: `1. A secret of {0} symbols is drawn at random.
2. The symbols are:
{1}
3. Each attempt gets an answer:
   - Well placed: the number of symbols in the right position.
   - Misplaced: the number of right symbols in a wrong position.
4. You have {2} attempts to find the secret.`,
		},
	}
)
