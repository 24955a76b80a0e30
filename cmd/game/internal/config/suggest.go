package config

import (
	"regexp"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/text"
)

// meaning ties the words that people put in a key to a part of our own keys.
type meaning struct{ ours, theirs string }

// sectionMeanings are found anywhere in a key, as in "longueurMasterMind".
var sectionMeanings = []meaning{
	{"manches", "manche round"},
	{"mastermind", "mastermind"},
	{"plusmoins", "plusmoins plusoumoins plusminus recherche"},
	{"echecs", "echec chess robot"},
}

// nameMeanings are whole words, in the singular. The first that fits wins.
var nameMeanings = []meaning{
	{"essais tentatives", "essai tentative coup tour chance try trie attempt turn guess guesse"},
	{"couleurs", "couleur color colour"},
	{"chiffres pions", "chiffre pion case longueur taille digit peg length size"},
	{"niveau", "niveau force level strength"},
	{"indices", "indice hint"},
	{"doublons", "doublon repetition repeat duplicate"},
	{"adversaire", "adversaire opponent"},
	{"notation", "notation"},
	{"difficulte", "difficulty"},
	{"nombre", "manche round"},
	{"modeDeveloppeur", "dev developpeur developpement developer debug triche cheat"},
	{"langue", "langue lang langage language locale"},
	{"joueur", "joueur nom pseudo player name username"},
}

// Unknown says that a key is not a setting, and names one that is near it in
// spelling or in meaning, if there is any.
func Unknown(key string) text.Message {
	unknown := text.UnknownKey.With(text.Excerpt(key))
	for _, nearest := range []func(string) (Setting, bool){nearInSpelling, nearInMeaning} {
		if setting, found := nearest(text.Excerpt(key)); found {
			return text.DidYouMean.With(unknown, setting.Key)
		}
	}
	return unknown
}

func nearInSpelling(key string) (Setting, bool) {
	var names []string
	for _, setting := range table {
		names = append(append(names, string(setting.Key)), setting.aliases...)
	}
	name, edits := text.Nearest(key, names)
	setting, _ := Find(Key(name))
	return setting, edits <= min(3, len(name)/4)
}

func nearInMeaning(key string) (Setting, bool) {
	var words []string
	for _, word := range regexp.MustCompile(`\p{Lu}+[\p{Ll}\p{Mn}]*|[\p{Ll}\p{Mn}]+`).FindAllString(key, -1) {
		words = append(words, text.Fold(word), strings.TrimSuffix(text.Fold(word), "s"))
	}
	letters := strings.NewReplacer("_", "", "-", "", ".", "").Replace(text.Fold(key))
	section := firstMeaning(sectionMeanings, func(word string) bool { return strings.Contains(letters, word) })
	names := firstMeaning(nameMeanings, func(word string) bool { return slices.Contains(words, word) })
	for _, setting := range table {
		prefix, name := setting.Key.split()
		if slices.Contains(strings.Fields(names), name) && (prefix == "" || section == "" || section == prefix) {
			return setting, true
		}
	}
	return Setting{}, false
}

func firstMeaning(meanings []meaning, fits func(word string) bool) string {
	for _, m := range meanings {
		if slices.ContainsFunc(strings.Fields(m.theirs), fits) {
			return m.ours
		}
	}
	return ""
}
