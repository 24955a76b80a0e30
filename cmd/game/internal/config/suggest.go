package config

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/text"
)

// Unknown says that a key is not a setting, and names a near one if there is any.
func Unknown(key string) text.Message {
	key = text.Excerpt(key)
	for _, nearest := range []func(string) (Setting, bool){nearInSpelling, namedByLabel} {
		if setting, found := nearest(key); found {
			return text.DidYouMean.With(text.UnknownKey.With(key), setting.Key)
		}
	}
	return text.UnknownKey.With(key)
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

// namedByLabel finds the setting whose label on the options screen is in the key,
// as "Couleurs" is in NB_COULEURS. One in the section that the key names comes first.
func namedByLabel(key string) (nearest Setting, found bool) {
	letters := strings.NewReplacer(" ", "", "_", "", "-", "", ".", "")
	key = letters.Replace(text.Fold(key))
	inKey := func(words text.Message) bool {
		return strings.Contains(key, letters.Replace(text.Fold(words.FR))) || strings.Contains(key, letters.Replace(text.Fold(words.EN)))
	}
	for _, setting := range table {
		// The two games have their own French words for one thing: essais and tentatives.
		named := slices.ContainsFunc(table, func(other Setting) bool { return other.Label().EN == setting.Label().EN && inKey(other.Label()) })
		switch {
		case !named:
		case inKey(setting.Section()):
			return setting, true
		case !found:
			nearest, found = setting, true
		}
	}
	return nearest, found
}
