package text

// Errors and warnings, wherever they arise. A cause starts in lower case and
// ends with a full stop.
var (
	Error         = Message{FR: "Erreur : {0}", EN: "Error: {0}"}
	Warning       = Message{FR: "Attention : {0}", EN: "Warning: {0}"}
	Labelled      = Message{FR: "{0} : {1}", EN: "{0}: {1}"}
	FileLine      = Message{FR: "{0}, ligne {1}", EN: "{0}, line {1}"}
	CannotRead    = Message{FR: "impossible de lire {0} : {1}.", EN: "cannot read {0}: {1}."}
	CannotWrite   = Message{FR: "impossible d'écrire {0} : {1}.", EN: "cannot write {0}: {1}."}
	ExtraArgument = Message{FR: "l'argument « {0} » est de trop.", EN: "the argument \"{0}\" is one too many."}
	UnknownKey    = Message{FR: "la clé « {0} » est inconnue.", EN: "the key \"{0}\" is unknown."}
)

// What every prompt may answer.
var (
	NotExpected = Message{FR: "« {0} » ne convient pas : il faut {1}.", EN: "\"{0}\" will not do: it must be {1}."}
	NumberRange = Message{FR: "un nombre entier dans l'intervalle {0}-{1}", EN: "a whole number in the range {0}-{1}"}
	DidYouMean  = Message{FR: "{0} Vouliez-vous dire « {1} » ?", EN: "{0} Did you mean \"{1}\"?"}
)
