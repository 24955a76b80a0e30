package config

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/text"
)

func TestSymbols(t *testing.T) {
	for content, want := range map[string]string{
		"couleurs=10":                                 "couleurs 10",
		"symboles=Chiffres":                           "chiffres 10",
		"couleurs=6\nsymboles=digits":                 "chiffres 6",
		"symboles=lune, soleil\u00a0Étoile  comète":   "lune soleil Étoile comète 4",
		"couleurs=6\nsymboles=a b c d e f g h i j":    "a b c d e f g h i j 10",
		"symboles=chiffres\npions=4\ndoublons=jamais": "chiffres 10",
	} {
		c := load(t, "[mastermind]\n"+content)
		restored, err := FromValues(c.Values())
		got := fmt.Sprint(c.MastermindAlphabet(), " ", c.MastermindRules().Colors)
		if got != want || len(c.errs)+len(c.Warnings) > 0 || err != nil || restored != c.Settings {
			t.Errorf("%q gave %s, %v %v, and was restored as %+v", content, got, c.errs, c.Warnings, restored)
		}
		if distinct := strings.Contains(content, "jamais"); c.MastermindVariant().DistinctGuesses != distinct || c.MastermindRules().NoRepeats != distinct {
			t.Errorf("%q gave %+v", content, c.MastermindVariant())
		}
	}
}

func TestSettingsThatDoNotGoTogether(t *testing.T) {
	for content, want := range map[string]string{
		"manches.couleurs=9":                                  "range 4-8",
		"[mastermind]\ncouleurs=11":                           "range 4-10",
		"[mastermind]\nsymboles=a b c":                        "4 to 10 different words",
		"[mastermind]\nsymboles=a b é E":                      "4 to 10 different words",
		"[mastermind]\nsymboles=a b c d\ndoublons=jamais":     "doublons=jamais, mastermind.pions (5) must not exceed mastermind.symboles (4)",
		"[mastermind]\nsymboles=a b c d\ncouleurs=8":          "the 4 words of mastermind.symboles override mastermind.couleurs=8",
		"nbChiffres=6\ndifficulte=facile\nmastermind.pions=3": "line 2: difficulte=facile overrides plusmoins.chiffres=6 and mastermind.pions=3.",
	} {
		c := load(t, content)
		if notices := slices.Concat(c.errs, c.Warnings); len(notices) != 1 || !strings.Contains(notices[0].Error(), want) {
			t.Errorf("%q gave %v, want %q", content, notices, want)
		}
	}
}

func TestADifficultyWarnsOfNoDefaultInTheFile(t *testing.T) {
	c := load(t, strings.Replace(Template(text.French), "difficulte=perso", "difficulte=facile", 1))
	if len(c.Warnings) > 0 {
		t.Error(c.Warnings)
	}
	c.Override("--set", "plusmoins.chiffres=4")
	if _, found := c.OverriddenBy(c.Difficulty); !found || !c.FromFlag("plusmoins.chiffres") || c.FromFlag(DifficultyKey) {
		t.Error("a flag was not taken for a choice")
	}
}

func TestPieceLettersFollowTheLanguageOnlyOnATerminal(t *testing.T) {
	language, _ := Find(LanguageKey)
	for _, test := range []struct {
		content  string
		terminal bool
		want     text.Language
	}{
		{Template(text.French), true, text.English}, {"", false, text.French}, {"echecs.notation=fr", true, text.French},
	} {
		c := load(t, test.content)
		if test.terminal {
			c.OnTerminal()
		}
		if err := c.Change(language, "en"); err != nil {
			t.Fatal(err)
		}
		if saved, _ := FromValues(c.Values()); c.Chess.Notation != test.want || saved.Chess.Notation != test.want {
			t.Errorf("%.20q, terminal %v: %v, saved as %v", test.content, test.terminal, c.Chess.Notation, saved.Chess.Notation)
		}
	}
}

func TestReadSections(t *testing.T) {
	path := load(t, "a=1\r\n\r\n[ L'Été ] # note\r\ntexte=Bravo ! Un ; deux # note\r\nb=`x\r\n[vide]").Path
	sections, err := ReadSections(path)
	got := fmt.Sprint(err)
	for _, section := range sections {
		got += fmt.Sprintf("|%d [%s]", section.Line, section.Name)
		for _, e := range section.Entries {
			got += fmt.Sprintf(" %d %s=%s (%s) %v", e.Line, e.Key, e.Value, e.Sentence, e.Err != nil)
		}
	}
	if want := "<nil>|0 [] 1 a=1 (1) false|3 [L'Été] 4 texte=Bravo (Bravo ! Un ; deux) false 5 b=`x (`x) true|6 [vide]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
