package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/game/pkg/chess/robot"
)

// A setting is the index of an option.
type setting int

const (
	hash setting = iota
	clearHash
	threads
	multiPV
	ponder
	moveOverhead
	ownBook
	skillLevel
	limitStrength
	elo
	chess960
	settingCount
)

// settings holds each option's value; a check is 0 or 1.
type settings [settingCount]int

type kind int

const (
	spin kind = iota
	check
	button
)

type option struct {
	name              string
	kind              kind
	initial, min, max int
}

func optionTable() [settingCount]option {
	return [...]option{
		hash:          {"Hash", spin, 16, 1, robot.AddressableHashMB},
		clearHash:     {name: "Clear Hash", kind: button},
		threads:       {"Threads", spin, 1, 1, robot.MaxThreads},
		multiPV:       {"MultiPV", spin, 1, 1, 256},
		ponder:        {name: "Ponder", kind: check},
		moveOverhead:  {"Move Overhead", spin, 10, 0, 5000},
		ownBook:       {name: "OwnBook", kind: check},
		skillLevel:    {"Skill Level", spin, int(robot.MaxLevel), int(robot.MinLevel), int(robot.MaxLevel)},
		limitStrength: {name: "UCI_LimitStrength", kind: check},
		elo:           {"UCI_Elo", spin, 1500, int(robot.MinStrength), int(robot.MaxStrength)},
		chess960:      {name: "UCI_Chess960", kind: check},
	}
}

func defaults() (s settings) {
	for i, o := range optionTable() {
		s[i] = o.initial
	}
	return s
}

func (o option) declaration() string {
	switch o.kind {
	case check:
		return "check default false"
	case button:
		return "button"
	}
	return fmt.Sprintf("spin default %d min %d max %d", o.initial, o.min, o.max)
}

func (o option) parse(value string) (int, error) {
	switch o.kind {
	case button:
		return 0, nil
	case check:
		if n := slices.Index([]string{"false", "true"}, strings.ToLower(value)); n >= 0 {
			return n, nil
		}
		return 0, fmt.Errorf("%s must be true or false, not %s", o.name, quote(value))
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < o.min || n > o.max {
		return 0, fmt.Errorf("%s must be from %d to %d, not %s", o.name, o.min, o.max, quote(value))
	}
	return n, nil
}

// setOption takes effect at the next search.
func (s *session) setOption(args []string) error {
	_, rest, named := cut(args, "name")
	if !named || len(rest) == 0 {
		return errors.New("want setoption name NAME value VALUE")
	}
	words, values, _ := cut(rest, "value")
	name, table := strings.Join(words, " "), optionTable()
	i := slices.IndexFunc(table[:], func(o option) bool { return strings.EqualFold(o.name, name) })
	if i < 0 {
		return fmt.Errorf("unknown option %s", quote(name))
	}
	value := "" // no option takes more than one word
	if len(values) > 0 {
		value = values[0]
	}
	n, err := table[i].parse(value)
	if err != nil {
		return err
	}
	if setting(i) == hash && n > s.maxHashMB {
		return fmt.Errorf("a Hash of %d is beyond this machine's memory, which allows %d; it stays at %d", n, s.maxHashMB, s.settings[hash])
	}
	before := s.settings
	s.settings[i] = n
	if before.strength() != s.settings.strength() || before[hash] != s.settings[hash] || before[threads] != s.settings[threads] {
		s.robot = nil
	}
	s.fresh = s.fresh && setting(i) != clearHash
	return nil
}

func (s *settings) strength() robot.Strength {
	if s[limitStrength] == 1 {
		return robot.Strength(s[elo])
	}
	return robot.Level(s[skillLevel]).Strength()
}
