package clue

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// Symbols, numbers and places.
var (
	colorNouns = [mastermind.MaxSymbols]struct{ one, many text.Message }{
		{text.Message{FR: "rouge", EN: "red"}, text.Message{FR: "rouges", EN: "reds"}},
		{text.Message{FR: "vert", EN: "green"}, text.Message{FR: "verts", EN: "greens"}},
		{text.Message{FR: "bleu", EN: "blue"}, text.Message{FR: "bleus", EN: "blues"}},
		{text.Message{FR: "jaune", EN: "yellow"}, text.Message{FR: "jaunes", EN: "yellows"}},
		{text.Message{FR: "orange", EN: "orange"}, text.Message{FR: "orange", EN: "oranges"}},
		{text.Message{FR: "violet", EN: "purple"}, text.Message{FR: "violets", EN: "purples"}},
		{text.Message{FR: "cyan", EN: "cyan"}, text.Message{FR: "cyans", EN: "cyans"}},
		{text.Message{FR: "marron", EN: "brown"}, text.Message{FR: "marron", EN: "browns"}},
		{text.Message{FR: "fuchsia", EN: "fuchsia"}, text.Message{FR: "fuchsias", EN: "fuchsias"}},
		{text.Message{FR: "blanc", EN: "white"}, text.Message{FR: "blancs", EN: "whites"}},
	}
	digits   = text.Message{FR: "{0}", EN: "{0}s"}
	wordPeg  = text.Message{FR: "pion {0}", EN: "{0} peg"}
	wordPegs = text.Message{FR: "pions {0}", EN: "{0} pegs"}

	aPeg      = text.Message{FR: "un {0}", EN: "a {0}"}
	anPeg     = text.Message{FR: "un {0}", EN: "an {0}"}
	openingA  = text.Message{FR: "Un {0}", EN: "A {0}"}
	openingAn = text.Message{FR: "Un {0}", EN: "An {0}"}
	thePeg    = text.Message{FR: "le {0}", EN: "the {0}"}
	noPeg     = text.Message{FR: "de {0}", EN: "no {0}"}

	beforeConsonant = articles{aPeg, openingA, thePeg, noPeg}
	beforeEight     = articles{anPeg, openingAn, thePeg, noPeg}
	beforeVowel     = articles{anPeg, openingAn, text.Message{FR: "l'{0}", EN: "the {0}"}, text.Message{FR: "d'{0}", EN: "no {0}"}}
	beforeWord      = articles{text.Message{FR: "un {0}", EN: "one {0}"}, text.Message{FR: "Un {0}", EN: "One {0}"}, thePeg, noPeg}

	// A contradiction may need one peg more than a secret has.
	numbers = [mastermind.MaxPegs + 1]text.Message{
		{FR: "un", EN: "one"}, {FR: "deux", EN: "two"}, {FR: "trois", EN: "three"}, {FR: "quatre", EN: "four"},
		{FR: "cinq", EN: "five"}, {FR: "six", EN: "six"}, {FR: "sept", EN: "seven"},
	}
	// ranks start at the second.
	ranks = [mastermind.MaxPegs]text.Message{
		{FR: "deuxième", EN: "second"}, {FR: "troisième", EN: "third"}, {FR: "quatrième", EN: "fourth"},
		{FR: "cinquième", EN: "fifth"}, {FR: "sixième", EN: "sixth"}, {FR: "septième", EN: "seventh"},
	}
	placeOrdinals = [mastermind.MaxPegs]text.Message{
		{FR: "1re", EN: "1st"}, {FR: "2e", EN: "2nd"}, {FR: "3e", EN: "3rd"}, {FR: "4e", EN: "4th"}, {FR: "5e", EN: "5th"}, {FR: "6e", EN: "6th"},
	}
	place       = text.Message{FR: "{0} place", EN: "{0} place"}
	inPlaces    = text.Message{FR: "en {0} {1|place|places}", EN: "in {0} {1|place|places}"}
	forPlaces   = text.Message{FR: "{0} pour {2|la|les} {1} {2|place|places}", EN: "{0} for the {1} {2|place|places}"}
	anNth       = text.Message{FR: "un {0} {1}", EN: "a {0} {1}"}
	noNth       = text.Message{FR: "de {0} {1}", EN: "no {0} {1}"}
	severalMore = text.Message{FR: "{0} autres {1}", EN: "{0} more {1}"}
	thePlural   = text.Message{FR: "les {0}", EN: "the {0}"}
	atLeast     = text.Message{FR: "au moins {0}", EN: "at least {0}"}
	nor         = text.Message{FR: "{0}, ni {1}", EN: "{0}, {1}"}
	norLast     = text.Message{FR: "{0}, ni {1}", EN: "{0} and {1}"}
)

// Facts, as they are stated, recalled, supposed and followed.
var (
	indicative = mood{
		text.Message{FR: "il y a {0}", EN: "the secret has {0}"},
		text.Message{FR: "il n'y a pas {0}", EN: "the secret has {0}"},
		text.Message{FR: "il y a {0}, mais pas {1}", EN: "the secret has {0}, but {1}"},
	}
	recalled = mood{
		text.Message{FR: "On sait qu'il y a {0}.", EN: "We know that the secret has {0}."},
		text.Message{FR: "On sait qu'il n'y a pas {0}.", EN: "We know that the secret has {0}."},
		text.Message{FR: "On sait qu'il y a {0}, mais pas {1}.", EN: "We know that the secret has {0}, but {1}."},
	}
	whatIf = mood{
		has:   text.Message{FR: "Et s'il y avait {0} ?", EN: "What if the secret had {0}?"},
		lacks: text.Message{FR: "Et s'il n'y avait pas {0} ?", EN: "What if the secret had {0}?"},
	}
	needed = mood{
		text.Message{FR: "il faudrait {0}", EN: "the secret would need {0}"},
		text.Message{FR: "il ne faudrait pas {0}", EN: "the secret would have {0}"},
		text.Message{FR: "il faudrait {0}, mais pas {1}", EN: "the secret would need {0}, but {1}"},
	}
	conditional = mood{
		text.Message{FR: "il y aurait {0}", EN: "the secret would have {0}"},
		text.Message{FR: "il n'y aurait pas {0}", EN: "the secret would have {0}"},
		text.Message{FR: "il y aurait {0}, mais pas {1}", EN: "the secret would have {0}, but {1}"},
	}
	noRoomFor = text.Message{FR: "Il ne reste pas de place pour {0}.", EN: "No place is left for {0}."}
	therefore = text.Message{FR: "Donc {0}.", EN: "So {0}."}
	onlyLeft  = text.Message{FR: "Il ne reste alors que {0}.", EN: "That leaves only {0}."}
)

// The names of the techniques.
var (
	techniqueLine = text.Message{FR: "Technique : {0}", EN: "Technique: {0}"}
	techniques    = [...]text.Message{
		deduce.AbsentMark:     {FR: "lire la marque « absent »", EN: "reading the mark \"absent\""},
		deduce.ExactMark:      {FR: "lire la marque « bien placé »", EN: "reading the mark \"well placed\""},
		deduce.MisplacedMark:  {FR: "lire la marque « mal placé »", EN: "reading the mark \"misplaced\""},
		deduce.NoMatch:        {FR: "une ligne toute fausse", EN: "a line with nothing right"},
		deduce.NoExact:        {FR: "aucun bien placé", EN: "no peg well placed"},
		deduce.NoMisplaced:    {FR: "aucun mal placé", EN: "no peg misplaced"},
		deduce.MatchesFound:   {FR: "le compte est déjà bon", EN: "the count is already reached"},
		deduce.ExactFound:     {FR: "les bien placés sont déjà connus", EN: "the well placed pegs are known"},
		deduce.MisplacedFound: {FR: "les mal placés sont déjà connus", EN: "the misplaced pegs are known"},
		deduce.MatchesLeft:    {FR: "juste assez de pions", EN: "just enough pegs"},
		deduce.ExactLeft:      {FR: "trouver le bien placé par élimination", EN: "the well placed peg, by elimination"},
		deduce.MisplacedLeft:  {FR: "trouver le mal placé par élimination", EN: "the misplaced peg, by elimination"},
		deduce.ExactBlocked:   {FR: "garder une place au bien placé", EN: "leaving room for the well placed peg"},
		deduce.CountColor:     {FR: "compter les pions pareils", EN: "counting the pegs that are alike"},
		deduce.NoRoom:         {FR: "le secret est complet", EN: "the secret is full"},
		deduce.MissingColor:   {FR: "le pion qui manque", EN: "the missing peg"},
		deduce.OnlyColor:      {FR: "le dernier choix", EN: "the last choice"},
		deduce.OnlyPlace:      {FR: "la seule place qui reste", EN: "the only place left"},
		deduce.AllColors:      {FR: "tous les pions sont connus", EN: "every peg is known"},
		deduce.CompareLines:   {FR: "comparer deux lignes", EN: "comparing two lines"},
		deduce.AddMatches:     {FR: "additionner deux lignes", EN: "adding two lines"},
		deduce.AddExact:       {FR: "additionner les bien placés", EN: "adding the well placed pegs"},
		deduce.Suppose:        {FR: "essayer pour voir", EN: "trying it to see"},
		deduce.Enumerate:      {FR: "passer toutes les combinaisons en revue", EN: "going through every secret"},
	}
)

// Reasons that read one line.
var (
	measures = [...]text.Message{
		deduce.Matches:   {FR: "{0|pion bien ou mal placé|pions bien ou mal placés}", EN: "well placed or misplaced {0|peg|pegs}"},
		deduce.Exact:     {FR: "{0|pion bien placé|pions bien placés}", EN: "well placed {0|peg|pegs}"},
		deduce.Misplaced: {FR: "{0|pion mal placé|pions mal placés}", EN: "misplaced {0|peg|pegs}"},
	}
	countedPegs          = text.Message{FR: "{0} {1}", EN: "{0} {1}"}
	lineHas              = text.Message{FR: "La ligne {0}, {1}, a {2}.", EN: "Line {0}, {1}, has {2}."}
	lineHasNone          = text.Message{FR: "La ligne {0}, {1}, n'a aucun {2}.", EN: "Line {0}, {1}, has no {2}."}
	noneInTheSecret      = text.Message{FR: "Aucun de ses pions n'est dans le secret.", EN: "None of its pegs is in the secret."}
	noneInPlace          = text.Message{FR: "Chacun de ses pions est à une mauvaise place.", EN: "Each of its pegs is in a wrong place."}
	alreadyKnown         = text.Message{FR: "On {0|le|les} connaît déjà : {1}.", EN: "We already know {0|it|them}: {1}."}
	othersNotInTheSecret = text.Message{FR: "Ses autres pions ne sont pas dans le secret.", EN: "Its other pegs are not in the secret."}
	othersNotInPlace     = text.Message{FR: "Ses autres pions sont à une mauvaise place.", EN: "Its other pegs are in wrong places."}
	knownElsewhere       = text.Message{
		FR: "On {0|le|les} connaît déjà : {1}, que le secret a ailleurs.",
		EN: "We already know {0|it|them}: {1}, which the secret has elsewhere.",
	}
	wouldMakeOne     = text.Message{FR: "{0} en ferait un.", EN: "{0} would make one."}
	wouldMakeOneMore = text.Message{FR: "{0} en ferait un de plus.", EN: "{0} would make one more."}
	elsewhere        = text.Message{FR: "Ailleurs, {0}", EN: "Anywhere else, {0}"}
	movedAway        = text.Message{FR: "À une autre place que sur cette ligne, {0}", EN: "Moved from its place in this line, {0}"}
	notExact         = text.Message{
		FR: "(Son {0} n'est pas bien placé : la réponse n'en compte pas d'autre.)",
		EN: "(Its {0} is not well placed: the answer counts no more of those.)",
	}
	notAllExact     = text.Message{FR: "(Ses {0} ne peuvent pas tous être bien placés.)", EN: "(Its {0} cannot all be well placed.)"}
	nowhereElse     = text.Message{FR: "Il n'y a pas d'autre place où mettre {0}.", EN: "There is no other place to put {0}."}
	everyPegCounts  = text.Message{FR: "Ce sont tous ses pions.", EN: "That is all of its pegs."}
	onlyTheseLeft   = text.Message{FR: "Il n'y a plus le choix : {0|c'est|ce sont} {1}.", EN: "There is no choice left: {0|it is|they are} {1}."}
	itMayBe         = text.Message{FR: "Ce peut être {0}.", EN: "It may be {0}."}
	leftToFindAmong = text.Message{FR: "Il en reste {0} à trouver, parmi {1}.", EN: "That leaves {0} to find, among {1}."}
	orElse          = text.Message{FR: "{0}, ou bien {1}", EN: "{0}, or else {1}"}
	wouldBlock      = text.Message{
		FR: "Mettre {0} {1|rendrait tout cela impossible|en empêcherait trop}.",
		EN: "Putting {0} would {1|rule all of that out|rule too many out}.",
	}
	wouldHaveAtBest = text.Message{
		FR: "Si le secret n'avait pas {0}, elle en aurait {1} au mieux : pas assez.",
		EN: "If the secret had {0}, the line would have {1} at best: too few.",
	}
	wouldHaveNone = text.Message{FR: "Si le secret n'avait pas {0}, elle n'en aurait aucun.", EN: "If the secret had {0}, the line would have none."}
	wouldHaveMore = text.Message{
		FR: "Si le secret avait {0}, elle en aurait déjà {1} : c'est trop.",
		EN: "If the secret had {0}, the line would already have {1}: too many.",
	}
	alsoKnown      = text.Message{FR: "On sait que le secret a aussi {0}.", EN: "We know that the secret also has {0}."}
	fillsTheSecret = text.Message{
		FR: "Cela fait les {0} pions du secret : il n'y a rien d'autre.",
		EN: "That makes all {0} pegs of the secret: there is nothing else.",
	}
	stillMissing = text.Message{
		FR: "Il en manque {0} pour faire les {1} pions du secret, et tout est déjà exclu, sauf {2}.",
		EN: "{0} more {0|is|are} needed to make the secret's {1} pegs, and all is ruled out except {2}.",
	}
	noOtherPlace = text.Message{
		FR: "Toutes les autres places {0|lui|leur} sont déjà interdites.",
		EN: "Every other place is already ruled out for {0|it|them}.",
	}
)

// Reasons that read the marks of the easy hints.
var (
	lineMarks  = text.Message{FR: "La ligne {0}, {1}, marque « {2} » {3}.", EN: "Line {0}, {1}, has the mark \"{2}\" on {3}."}
	oneTooMany = text.Message{
		FR: "Un pion en trop a cette marque, même si son pareil est dans le secret.",
		EN: "A peg too many gets this mark, even if one like it is in the secret.",
	}
	markWords = [...]struct{ name, meaning text.Message }{
		deduce.AbsentMark: {
			text.Message{FR: "absent", EN: "absent"},
			text.Message{FR: "Un pion absent n'est nulle part dans le secret.", EN: "An absent peg is nowhere in the secret."},
		},
		deduce.ExactMark: {
			text.Message{FR: "bien placé", EN: "well placed"},
			text.Message{FR: "Le secret a le même pion à la même place.", EN: "The secret has the same peg in the same place."},
		},
		deduce.MisplacedMark: {
			text.Message{FR: "mal placé", EN: "misplaced"},
			text.Message{FR: "Le secret a le même pion, mais à une autre place.", EN: "The secret has the same peg, but in another place."},
		},
	}
)

// Reasons that read lines together.
var (
	otherLineHas = text.Message{FR: "La ligne {0}, {1}, en a {2}.", EN: "Line {0}, {1}, has {2}."}
	leftToFind   = text.Message{
		FR: "Il en reste {0} à trouver dans la ligne {1}, et {2} dans la ligne {3}.",
		EN: "That leaves {0} to find in line {1}, and {2} in line {3}.",
	}
	inCommon      = text.Message{FR: "Elles ont en commun {0} : cela compte pareil dans les deux.", EN: "They share {0}: that counts the same in both."}
	exactIsAMatch = text.Message{
		FR: "Bien placés dans la ligne {0}, ces pions compteraient aussi dans la ligne {2} : {1}.",
		EN: "If well placed in line {0}, these pegs would count in line {2} too: {1}.",
	}
	surplusIsOwn = text.Message{
		FR: "La ligne {0} en a {1} de plus : cela ne peut venir que de ses autres pions, {2}.",
		EN: "Line {0} has {1} more: that can only come from its other pegs, {2}.",
	}
	sharedIsAll = text.Message{
		FR: "La ligne {0} n'a rien d'autre : elle en trouve {1} dans les pions communs.",
		EN: "Line {0} has nothing else: it finds {1} in the shared pegs.",
	}
	restIsShared  = text.Message{FR: "Il lui en faut encore {0}, dans les pions communs.", EN: "It still needs {0}, from the shared pegs."}
	sharedAtLeast = text.Message{
		FR: "Même avec ses autres pions ({1}), il faut à la ligne {0} au moins {2} des pions communs.",
		EN: "Even with its other pegs ({1}), line {0} needs at least {2} of the shared pegs.",
	}
	nothingLeftFor = text.Message{
		FR: "Cela fait le compte de la ligne {0} : ses autres pions ne comptent pas.",
		EN: "That makes up the count of line {0}: its other pegs do not count.",
	}
	littleLeftFor = text.Message{
		FR: "Il n'en reste que {1} pour les autres pions de la ligne {0}.",
		EN: "That leaves only {1} for the other pegs of line {0}.",
	}
	nothingInCommon = text.Message{
		FR: "Ce ne sont pas les mêmes, et {0} : cela fait les {1} pions du secret.",
		EN: "They are not the same ones, and {0}: that makes all {1} pegs of the secret.",
	}
	mustOverlap = text.Message{
		FR: "Or {0}, et le secret n'a que {1} pions : {2|un pion compte|des pions comptent} dans les deux lignes. Elles ont seulement {3} en commun, et le secret est alors complet.",
		EN: "But {0}, and the secret has only {1} pegs: {2|one counts|some count} in both lines. They share only {3}, and the secret is then full.",
	}
	lineAndCode = text.Message{FR: "{0} ({1})", EN: "{0} ({1})"}
	exactInAll  = text.Message{
		FR: "Les lignes {0} ont ensemble {1} pions bien placés à trouver.",
		EN: "Lines {0} have {1} well placed pegs to find between them.",
	}
	placeGives       = text.Message{FR: "{0} {1} ({2})", EN: "{0} {1} ({2})"}
	placesGiveAtBest = text.Message{
		FR: "Chaque place n'a qu'un pion, qui en donne au mieux : {0}. Cela fait juste le compte : il les faut tous.",
		EN: "Each place has one peg, which gives at best: {0}. That is only just enough: all are needed.",
	}
	oneSecretFits = text.Message{
		FR: "Aucune technique courte ne suffit ici. Mais une seule combinaison donne toutes ces réponses.",
		EN: "No short technique is enough here. But only one secret gives all these answers.",
	}
	secretsAgree = text.Message{
		FR: "Aucune technique courte ne suffit ici. Mais les {0} combinaisons encore possibles ont un point commun.",
		EN: "No short technique is enough here. But the {0} secrets that are still possible have something in common.",
	}
)

// What follows from a supposition.
var (
	because         = text.Message{FR: "{0}, {1}.", EN: "{0}, {1}."}
	onlyWouldBeLeft = text.Message{FR: "Il ne resterait que {0}.", EN: "That would leave only {0}."}
	forLackOfPlaces = text.Message{FR: "Faute d'autre place", EN: "For lack of another place"}
	everyColorKnown = text.Message{FR: "Comme tous les pions seraient connus", EN: "As all the pegs would be known"}
	byComparing     = text.Message{FR: "En comparant les lignes {0}", EN: "Comparing lines {0}"}
	byAdding        = text.Message{FR: "En additionnant les lignes {0}", EN: "Adding lines {0}"}
	byTheMarks      = text.Message{FR: "D'après les marques de la ligne {0}", EN: "By the marks of line {0}"}
	asLineHasNone   = text.Message{FR: "Comme la ligne {0} n'a aucun {1}", EN: "As line {0} has no {1}"}
	asLineHasOnly   = text.Message{FR: "Comme la ligne {0} a seulement {1}", EN: "As line {0} has only {1}"}
	forLineToHave   = text.Message{FR: "Pour que la ligne {0} ait {1}", EN: "For line {0} to have {1}"}
	asSecretIsFull  = text.Message{FR: "Comme la ligne {0}, avec {1}, compléterait le secret", EN: "As line {0}, with {1}, would complete the secret"}
	toFillTheSecret = text.Message{FR: "Pour compléter la ligne {0}, qui a seulement {1}", EN: "To make up for line {0}, which has only {1}"}
)

// The contradictions that end a supposition.
var (
	impossible    = text.Message{FR: "C'est impossible !", EN: "That cannot be!"}
	lineWouldHave = text.Message{
		FR: "Mais la ligne {0}, {1}, aurait {2} au lieu de {3} : {4}.",
		EN: "But line {0}, {1}, would have {2} instead of {3}: {4}.",
	}
	lineWouldHaveAtBest = text.Message{
		FR: "Mais la ligne {0}, {1}, aurait au mieux {2} au lieu de {3} : {4}.",
		EN: "But line {0}, {1}, would have at best {2} instead of {3}: {4}.",
	}
	lineWouldHaveNone = text.Message{
		FR: "Mais la ligne {0}, {1}, n'aurait aucun {2}, au lieu de {3}.",
		EN: "But line {0}, {1}, would have no {2}, instead of {3}.",
	}
	tooFewToPlace = text.Message{
		FR: "Mais la ligne {0}, {1}, ne pourrait pas avoir {2} : il ne resterait pas assez de pions pour mettre {3}.",
		EN: "But line {0}, {1}, could not have {2}: too few pegs would be left to put {3}.",
	}
	nothingForPlace = text.Message{FR: "Mais il ne resterait rien pour la {0}.", EN: "But nothing would be left for the {0}."}
	noPlaceFor      = text.Message{FR: "Mais il faudrait {0}, et il n'y aurait pas la place.", EN: "But it would need {0}, and there would be no room."}
	tooManyPegs     = text.Message{
		FR: "Mais cela ferait {0} pions, et le secret n'en a que {1}.",
		EN: "But that would make {0} pegs, and the secret has only {1}.",
	}
	lineOverfills = text.Message{
		FR: "Mais {1} dans la ligne {0}, plus {2}, cela ferait {3} pions au lieu de {4}.",
		EN: "But {1} in line {0}, plus {2}, would make {3} pegs instead of {4}.",
	}
	nothingToFillWith = text.Message{
		FR: "Mais la ligne {0} a seulement {1}, et il ne resterait rien d'autre pour faire {2} pions.",
		EN: "But line {0} has only {1}, and nothing else would be left to make {2} pegs.",
	}
	linesOverfill = text.Message{
		FR: "Mais il faudrait plus de {1} pions pour donner leur compte aux lignes {0}.",
		EN: "But it would take more than {1} pegs to give lines {0} their counts.",
	}
	tooFewExactFor = text.Message{
		FR: "Mais les lignes {0} ne pourraient pas avoir {1} pions bien placés en tout.",
		EN: "But lines {0} could not have {1} well placed pegs between them.",
	}
	sharedTooMany = text.Message{
		FR: "Mais la ligne {0} devrait trouver au moins {1} parmi {2}, et la ligne {3}, qui les a aussi, n'en aurait plus que {4} à trouver.",
		EN: "But line {0} would have to find at least {1} among {2}, and line {3}, which has them too, would have only {4} left to find.",
	}
)

// What to try when nothing is certain.
var (
	nothingCertain = text.Message{FR: "Rien de plus n'est sûr pour l'instant.", EN: "Nothing more is certain for now."}
	tryAnIdea      = text.Message{
		FR: "La ligne {0}, {1}, a {2}. Pour en savoir plus, repartez de cette ligne : {3}.",
		EN: "Line {0}, {1}, has {2}. To learn more, start from that line: {3}.",
	}
	keepPegs       = text.Message{FR: "laissez {0} {0|pion à sa place|pions à leur place}", EN: "leave {0} {0|peg where it is|pegs where they are}"}
	movePegs       = text.Message{FR: "déplacez {0} {0|pion|pions}", EN: "move {0} {0|peg|pegs}"}
	replacePegs    = text.Message{FR: "{0|remplacez celui qui reste|remplacez les autres}", EN: "replace the {0|one that is left|others}"}
	followTheMarks = text.Message{
		FR: "Repartez de la ligne {0}, {1} : gardez ses bien placés, déplacez ses mal placés et remplacez ses absents.",
		EN: "Start from line {0}, {1}: keep its well placed pegs, move its misplaced ones and replace its absent ones.",
	}
	tryOthers = text.Message{FR: "Essayez des pions que vous n'avez pas encore joués.", EN: "Try pegs that you have not played yet."}
)
