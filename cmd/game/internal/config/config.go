package config

import (
	"fmt"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// FileName is the name of the configuration file.
const FileName = "config.properties"

// maxNotices keeps a file that is not a configuration from flooding the screen.
const maxNotices = 20

// Config is the settings in force, with where each came from and what was wrong.
type Config struct {
	Settings
	// Path is the file that Save edits, or "" if there is no place for one.
	Path string
	// Faults stop the launch; Warnings do not.
	Faults, Warnings []text.Message
	// Understood and Ignored count the settings that the file makes, and its unknown keys.
	Understood, Ignored int

	origins map[Key]text.Message
}

// New returns the built-in defaults, to be saved at path.
func New(path string) *Config {
	return &Config{Settings: Defaults(), Path: path, origins: map[Key]text.Message{}}
}

// Load reads a file over the defaults. It reads on past a fault, so that all are
// reported at once and in the language that the file asks for.
func Load(path string) *Config {
	c := New(path)
	file, err := textfile.Read(path)
	if err != nil {
		c.Faults = append(c.Faults, text.CannotRead.With(path, text.Cause(err)))
		return c
	}
	for e := range entries(file.Text) {
		c.take(e)
	}
	return c
}

func (c *Config) take(e entry) {
	origin := text.FileLine.With(c.Path, e.line)
	setting, known := e.setting()
	switch {
	case !known:
		c.Ignored++
		if len(c.Warnings) < maxNotices { // spares the search for the nearest key
			note(&c.Warnings, origin, Unknown(strings.TrimPrefix(e.section+"."+e.key, ".")))
		}
	case e.unreadable:
		note(&c.Faults, origin, text.Labelled.With(setting.Key, unclosedQuote))
	default:
		if earlier, repeated := c.origins[setting.Key]; repeated {
			note(&c.Warnings, origin, repeatedKey.With(setting.Key, earlier))
		} else {
			c.Understood++
		}
		c.set(setting, e.value, origin)
	}
}

func note(notices *[]text.Message, origin, notice text.Message) {
	if len(*notices) < maxNotices {
		*notices = append(*notices, text.Labelled.With(origin, notice))
	}
}

func (c *Config) set(setting Setting, value string, origin text.Message) {
	if err := setting.Set(&c.Settings, value); err != nil {
		note(&c.Faults, origin, text.Labelled.With(setting.Key, err))
	}
	c.origins[setting.Key] = origin
}

// Override applies a "key=value" that comes from a command-line flag.
func (c *Config) Override(flag, assignment string) {
	origin := text.Literal(flag)
	key, value, complete := strings.Cut(assignment, "=")
	setting, known := Find(Key(key))
	switch {
	case !complete:
		note(&c.Faults, origin, notAssignment.With(text.Excerpt(assignment)))
	case !known:
		note(&c.Warnings, origin, Unknown(key))
	default:
		c.set(setting, value, origin)
	}
}

// CheckTogether adds the faults that involve several settings. Call it after the
// last override.
func (c *Config) CheckTogether() {
	if err := c.check(); err != nil {
		note(&c.Faults, c.origins[repeatsKey], text.Cause(err))
	}
}

// Show returns one "key = value" line per setting, with its origin in a comment.
// It is itself a valid configuration file.
func (c *Config) Show(language text.Language) string {
	var out strings.Builder
	for _, setting := range table {
		origin, set := c.origins[setting.Key]
		if !set {
			origin = defaultOrigin
		}
		value := escape(setting.Get(c.Settings), textfile.File{}.CanHold)
		fmt.Fprintf(&out, "%-34s # %s\n", string(setting.Key)+" = "+value, origin.In(language))
	}
	return out.String()
}

// Template returns the commented file of the defaults.
func Template(language text.Language) string {
	var out strings.Builder
	out.WriteString(templateHeader.In(language))
	group := ""
	for _, setting := range table {
		if section, _ := setting.Key.split(); section != "" && section != group {
			group = section
			fmt.Fprintf(&out, "\n# ----- %s -----\n", setting.Section().In(language))
		}
		fmt.Fprintf(&out, "\n# %s\n# %s\n%s=%s\n", setting.Help.In(language),
			Accepted.With(setting.Accepts()).In(language), setting.Key, setting.Default)
	}
	return out.String()
}
