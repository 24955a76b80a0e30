package text

// The configuration file.
var (
	ConfigExists  = Message{FR: "{0} existe déjà ; il n'a pas été modifié.", EN: "{0} already exists; it was left as it is."}
	ConfigWritten = Message{FR: "{0} a été créé.", EN: "{0} was created."}
	ConfigValid   = Message{FR: "{0} : configuration valide.", EN: "{0}: the configuration is valid."}
	ConfigAbsent  = Message{
		FR: "Aucun fichier de configuration : les valeurs par défaut s'appliquent.",
		EN: "No configuration file: the defaults apply.",
	}
)

// The options screen.
var (
	OptionPrompt  = Message{FR: "Réglage à modifier [retour] : ", EN: "Setting to change [back]: "}
	OptionValue   = Message{FR: "{0} [{1}] : ", EN: "{0} [{1}]: "}
	OptionSaved   = Message{FR: "{0} = {1} : enregistré dans {2}.", EN: "{0} = {1}: saved in {2}."}
	OptionUnsaved = Message{
		FR: "{0} Le réglage vaut jusqu'à la fermeture du jeu.",
		EN: "{0} The setting holds until the game is closed.",
	}
	OptionsHelp = Message{
		FR: "Tapez le numéro ou la clé d'un réglage, puis sa valeur. Entrée seule ne change rien ; \"\" efface le nom.",
		EN: "Type a setting's number or key, then its value. Enter alone changes nothing; \"\" clears the name.",
	}
)
