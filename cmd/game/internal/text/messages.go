package text

// Why a file cannot be used.
var (
	noSuchFile   = Message{FR: "fichier ou dossier introuvable", EN: "no such file or folder"}
	accessDenied = Message{FR: "accès refusé", EN: "permission denied"}
	aFolder      = Message{FR: "c'est un dossier, pas un fichier", EN: "it is a folder, not a file"}
	diskIsFull   = Message{FR: "le disque est plein", EN: "the disk is full"}
	cannotGrow   = Message{FR: "le fichier ne peut plus grandir", EN: "the file cannot grow"}
	readOnlyDisk = Message{FR: "le disque est en lecture seule", EN: "the disk is read-only"}
	throughAFile = Message{FR: "le chemin passe par un fichier", EN: "the path goes through a file"}
	nameTooLong  = Message{FR: "le nom est trop long", EN: "the name is too long"}
	notAProgram  = Message{FR: "ce n'est pas un programme pour ce système", EN: "it is not a program for this system"}
)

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

var (
	and = Message{FR: "{0} et {1}", EN: "{0} and {1}"}
	or  = Message{FR: "{0} ou {1}", EN: "{0} or {1}"}
)
