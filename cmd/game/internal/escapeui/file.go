package escapeui

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/escape"
)

// The keys of the whole game.
var (
	titleKey    = Key{"titre", "title"}
	minutesKey  = Key{"minutes", "minutes"}
	passwordKey = Key{"motDePasse", "password"}
	languageKey = Key{"langue", "language"}
	gameKeys    = []Key{titleKey, minutesKey, passwordKey, languageKey}
)

// The keys of every lock.
var (
	kindKey   = Key{"jeu", "game"}
	textKey   = Key{"texte", "text"}
	rewardKey = Key{"recompense", "reward"}
	lockKeys  = []Key{kindKey, textKey, rewardKey}
)

// The keys of a lock that the top of the file may set for all of them.
var (
	attemptsKey = Key{"essais", "attempts"}
	cluesKey    = Key{"aides", "clues"}
	penaltyKey  = Key{"penalite", "penalty"}
	termsKeys   = []Key{attemptsKey, cluesKey, penaltyKey}
)

const (
	mostMinutes = 7 * 24 * 60
	noRetry     = -1
)

// terms are what a lock allows. The penalty is in minutes, or noRetry.
type terms struct{ attempts, clues, penalty int }

// scenario is an escape file, read and checked.
type scenario struct {
	path            string // absolute
	title, password string
	language        config.LanguageChoice
	limit           time.Duration
	locks           []lockSpec
}

// lockSpec is one section of the file.
type lockSpec struct {
	name, text, reward string
	kind               Kind
	terms              terms
	puzzle             Puzzle
	section            Section
}

func (l lockSpec) stage(lock escape.Lock) escape.Stage {
	return escape.Stage{Lock: lock, Clues: l.terms.clues, Retry: l.terms.penalty != noRetry, Penalty: time.Duration(l.terms.penalty) * time.Minute}
}

// readScenario reads on past an error, so that the game master sees them all at once.
func readScenario(ctx context.Context, path string, kinds []Kind) (*scenario, error) {
	sections, err := config.ReadSections(path)
	if err != nil {
		return nil, subcmd.Misuse(text.Cause(err))
	}
	top := Section{path, sections[0]}
	s := &scenario{title: top.sentence(titleKey), password: top.sentence(passwordKey)}
	if s.path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	errs := top.checkKeys(slices.Concat(gameKeys, termsKeys), explainAll(belongsInLock, kindKey, SecretKey, textKey, rewardKey))
	minutes, err := top.Number(minutesKey, 0, mostMinutes, 0)
	s.limit, errs = time.Duration(minutes)*time.Minute, append(errs, err)
	s.language, err = readLanguage(top)
	defaults, termsErrs := readTerms(top, terms{attempts: 10, penalty: noRetry})
	errs = slices.Concat(errs, []error{err}, termsErrs)
	for _, section := range sections[1:] {
		lock, lockErrs := readLock(ctx, Section{path, section}, kinds, defaults)
		if slices.ContainsFunc(s.locks, func(other lockSpec) bool { return other.name == lock.name }) { // events name their lock
			errs = append(errs, top.errorAt(section.Line, repeatedName.With(lock.name)))
		}
		s.locks, errs = append(s.locks, lock), append(errs, lockErrs...)
	}
	if len(s.locks) == 0 {
		errs = append(errs, text.Labelled.With(path, noLock))
	}
	return s, cmp.Or(ctx.Err(), asUsageError(errs))
}

func asUsageError(errs []error) error {
	const mostShown = 20
	var causes []text.Message
	for _, err := range errs {
		if err != nil && len(causes) < mostShown {
			causes = append(causes, text.Cause(err))
		}
	}
	if causes == nil {
		return nil
	}
	return subcmd.UsageError{Causes: causes}
}

func explainAll(cause text.Message, keys ...Key) map[Key]text.Message {
	causes := map[Key]text.Message{}
	for _, key := range keys {
		causes[key] = cause
	}
	return causes
}

func readLanguage(top Section) (config.LanguageChoice, error) {
	var settings config.Settings
	setting, _ := config.Find(config.LanguageKey)
	if value := top.Value(languageKey); value != "" {
		if err := setting.Set(&settings, value); err != nil {
			return "", top.Refuse(languageKey, err)
		}
	}
	return settings.Language, nil
}

func readTerms(section Section, defaults terms) (t terms, _ []error) {
	var errs [3]error
	t.attempts, errs[0] = section.Number(attemptsKey, 1, 99, defaults.attempts)
	t.clues, errs[1] = section.Number(cluesKey, 0, 99, defaults.clues)
	t.penalty, errs[2] = section.Number(penaltyKey, 0, mostMinutes, defaults.penalty)
	return t, errs[:]
}

func readLock(ctx context.Context, section Section, kinds []Kind, defaults terms) (lock lockSpec, errs []error) {
	lock = lockSpec{name: section.Name, text: section.sentence(textKey), reward: section.sentence(rewardKey), section: section}
	var err error
	if lock.kind, err = readKind(section, kinds); err != nil {
		return lock, []error{err}
	}
	keyErrs := section.checkKeys(slices.Concat(lockKeys, termsKeys, lock.kind.Keys), explainAll(belongsAtTop, gameKeys...))
	lock.terms, errs = readTerms(section, defaults)
	if errors.Join(keyErrs...) != nil { // a key that is missing may only be mistyped
		return lock, append(keyErrs, errs...)
	}
	lock.puzzle, err = lock.kind.Read(ctx, section, lock.terms.attempts)
	return lock, append(errs, err)
}

func readKind(section Section, kinds []Kind) (Kind, error) {
	var names []string
	for _, kind := range kinds {
		if slices.Contains(kind.Names, text.Fold(section.Value(kindKey))) {
			return kind, nil
		}
		names = append(names, kind.Names[0])
	}
	name, err := section.Require(kindKey, names[0])
	if err != nil {
		return Kind{}, err
	}
	return Kind{}, section.Refuse(kindKey, text.NotExpected.With(text.Excerpt(name), text.Alternatives(names)))
}

// fingerprint changes with the puzzles, but not with the texts or the terms, which
// a game master may correct while a team plays.
func (s *scenario) fingerprint() string {
	hash := sha256.New()
	for _, lock := range s.locks {
		fmt.Fprintf(hash, "%q", lock.kind.Names[0])
		for _, key := range lock.kind.Keys {
			if value := lock.section.Value(key); value != "" {
				fmt.Fprintf(hash, "%q%q", key.French, value)
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
