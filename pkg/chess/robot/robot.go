// Package robot plays, advises on and reviews chess games.
//
// A [Robot] plays at any [Strength], from a beginner who overlooks things to the
// engine at full strength; eight levels mark the scale. Below full strength
// thinking is bounded by work rather than by time, so the same random source
// gives the same game on any machine.
//
// Every search stops at once when its context is done.
package robot

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"time"

	"example.com/game/pkg/chess/internal/retrograde"
	"example.com/game/pkg/chess/robot/internal/search"
	"example.com/game/pkg/chess/tablebase"
)

// The largest values of [Options].
const (
	MaxHashMB  = 4096
	MaxThreads = 64
)

// AddressableHashMB is the largest table that [New] accepts in this program:
// MaxHashMB, or a quarter of it where addresses have 32 bits.
const AddressableHashMB = min(MaxHashMB, 1<<(bits.UintSize-22))

var (
	// ErrNoMove means that the position has no legal move, or that none of
	// [Limits.Moves] is legal.
	ErrNoMove = errors.New("robot: no legal move to choose from")
	// ErrNoClock means that a search was limited by time, which the robot cannot tell.
	ErrNoClock = errors.New("robot: a time limit needs Options.Now, such as time.Now")
)

// Options set up a [Robot]. The zero value is level 8 on one thread.
type Options struct {
	// Level is the strength of [Robot.Play]; 0 means MaxLevel.
	Level Level
	// HashMB is the size of the table of positions, in megabytes; 0 means 16 at
	// level 8 and 4 below.
	HashMB int
	// Threads is how many threads search at full strength; 0 means 1. With more
	// than one, results vary from run to run.
	Threads int
	// Rand varies the openings and chooses the oversights. If it is nil, a fixed
	// source is used.
	Rand *rand.Rand
	// Now tells the time. If it is nil, searches cannot be limited by time, and
	// level 8 is bounded by work like the others.
	Now func() time.Time
}

// An OptionError reports a field of [Options] that is out of range.
type OptionError struct {
	Option     string
	Value, Max int
}

func (e *OptionError) Error() string {
	return fmt.Sprintf("robot: %s must be from 1 to %d, not %d", e.Option, e.Max, e.Value)
}

// A Robot is a chess player. It does one thing at a time: for concurrent
// searches use several. The zero value has the zero [Options].
//
// Its methods never change the game they are given, and take nil for a new game.
type Robot struct {
	options  Options
	strength Strength // 0 for that of options.Level
	engine   *search.Engine
	tables   *tablebase.Tablebase
}

// New returns a robot, or an [*OptionError]. Its memory is allocated by the
// first search, or by [Robot.Reset].
func New(options Options) (*Robot, error) {
	for _, option := range []OptionError{
		{"Level", int(options.Level), int(MaxLevel)},
		{"HashMB", options.HashMB, AddressableHashMB},
		{"Threads", options.Threads, MaxThreads},
	} {
		if option.Value < 0 || option.Value > option.Max {
			return nil, &option
		}
	}
	return &Robot{options: options}, nil
}

// NewWithStrength is like [New], with a strength in place of [Options.Level]. A
// strength that is off the scale gives [ErrStrength].
func NewWithStrength(strength Strength, options Options) (*Robot, error) {
	if !strength.valid() {
		return nil, fmt.Errorf("%w, not %d", ErrStrength, strength)
	}
	options.Level = strength.Level()
	r, err := New(options)
	if err == nil {
		r.strength = strength
	}
	return r, err
}

// Level returns the robot's level: see [Strength.Level].
func (r *Robot) Level() Level { return cmp.Or(r.options.Level, MaxLevel) }

// Strength returns how well the robot plays.
func (r *Robot) Strength() Strength { return cmp.Or(r.strength, r.Level().Strength()) }

// Reset forgets what earlier searches have taught the robot, and gets it ready
// for a new game. Call it before starting a short clock.
func (r *Robot) Reset() {
	if r.options.Now != nil && r.Level() == MaxLevel {
		retrograde.Small() // solved now rather than on the clock
	}
	if r.engine == nil {
		r.allocate()
	} else {
		r.engine.Forget()
	}
}

func (r *Robot) allocate() {
	hash := 4
	if r.Level() == MaxLevel {
		hash = 16
	}
	r.engine = search.New(cmp.Or(r.options.HashMB, hash), cmp.Or(r.options.Threads, 1))
}

func (r *Robot) seed() uint64 {
	if r.options.Rand == nil {
		r.options.Rand = rand.New(rand.NewPCG(0, 0))
	}
	return r.options.Rand.Uint64()
}
