package daily

import "example.com/game/cmd/game/internal/text"

// The menu.
var (
	label              = text.Message{FR: "Défi du jour", EN: "Daily challenge"}
	notInDeveloperMode = text.Message{
		FR: "le défi du jour n'est pas proposé en mode développeur.",
		EN: "the daily challenge is not offered in developer mode.",
	}
	aPastDay    = text.Message{FR: "une date comme {0}, « hier » ou « autre »", EN: "a date such as {0}, \"yesterday\" or \"another\""}
	dayToCome   = text.Message{FR: "le défi du {0} n'est pas encore ouvert.", EN: "the challenge of {0} is not open yet."}
	summary     = text.Message{FR: "Une combinaison par jour, la même pour tous.", EN: "One secret a day, the same for everyone."}
	yesterday   = text.Message{FR: "hier", EN: "yesterday"}
	pastDayHelp = text.Message{FR: "ou une date : un jour passé, hors scores", EN: "or a date: a past day, not scored"}
	another     = text.Message{FR: "autre", EN: "another"}
	anotherHelp = text.Message{FR: "le dernier jour que vous n'avez pas joué", EN: "the latest day that you have not played"}
)

// The game.
var (
	title      = text.Message{FR: "Défi du jour {0}", EN: "Daily challenge {0}"}
	notScored  = text.Message{FR: "{0} (hors scores)", EN: "{0} (not scored)"}
	sameForAll = text.Message{FR: "le défi est le même pour tous.", EN: "the challenge is the same for everyone."}
	tipsAfter  = text.Message{
		FR: "Tapez « analyse » pour revoir la partie, ou O pour jouer un autre jour.",
		EN: "Type \"analyse\" to review the game, or Y to play another day.",
	}
	alreadyPlayed = text.Message{
		FR: "Vous avez déjà joué le défi du jour. Revenez demain !",
		EN: "You have already played today's challenge. Come back tomorrow!",
	}
	otherDaysTip = text.Message{FR: "Au menu, « DJ autre » rattrape un jour passé.", EN: "At the menu, \"DJ another\" catches up on a past day."}
)

// The grid to share.
var (
	gridTitle = text.Message{FR: "Défi du jour {0} : {1}/{2}", EN: "Daily challenge {0}: {1}/{2}"}
	assisted  = text.Message{FR: "{0} (avec aide)", EN: "{0} (assisted)"}
)
