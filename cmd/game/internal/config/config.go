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
	// Warnings, unlike [Config.Errors], do not stop the launch.
	Warnings []text.Message
	// Understood and Ignored count the settings that the file makes, and its unknown keys.
	Understood, Ignored int

	errs    []text.Message
	origins map[Key]origin
	// onTerminal lets the piece letters follow the language.
	onTerminal bool
}

// origin is where a setting was given its value.
type origin struct {
	place  text.Message
	inFile bool
}

// New returns the built-in defaults, to be saved at path.
func New(path string) *Config {
	return &Config{Settings: Defaults(), Path: path, origins: map[Key]origin{}}
}

// Load reads a file over the defaults. It reads on past an error, so that all are
// reported at once and in the language that the file asks for.
func Load(path string) *Config {
	c := New(path)
	file, err := textfile.Read(path)
	if err != nil {
		c.errs = append(c.errs, text.CannotRead.With(path, text.Cause(err)))
		return c
	}
	c.read(file.Text)
	return c
}

func (c *Config) read(content string) {
	for _, section := range parse(content) {
		for _, e := range section.Entries {
			c.take(section.Name, e)
		}
	}
}

func (c *Config) take(section string, e Entry) {
	place := text.FileLine.With(c.Path, e.Line)
	setting, known := findIn(section, e.Key)
	switch {
	case !known:
		c.Ignored++
		if len(c.Warnings) < maxNotices { // the search for the nearest key is slow
			note(&c.Warnings, place, Unknown(strings.TrimPrefix(section+"."+e.Key, ".")))
		}
	case e.Err != nil:
		note(&c.errs, place, text.Labelled.With(setting.Key, e.Err))
	default:
		if earlier, repeated := c.Origin(setting.Key); repeated {
			note(&c.Warnings, place, repeatedKey.With(setting.Key, earlier))
		} else {
			c.Understood++
		}
		c.set(setting, e.Value, origin{place, true})
	}
}

func note(notices *[]text.Message, place, notice text.Message) {
	if len(*notices) < maxNotices {
		*notices = append(*notices, text.Labelled.With(place, notice))
	}
}

func (c *Config) set(setting Setting, value string, from origin) {
	if err := setting.Set(&c.Settings, value); err != nil {
		note(&c.errs, from.place, text.Labelled.With(setting.Key, err))
	}
	c.origins[setting.Key] = from
	c.deriveDefaults()
}

// Override applies a "key=value" that comes from a command-line flag.
func (c *Config) Override(flag, assignment string) {
	place := text.Literal(flag)
	key, value, complete := strings.Cut(assignment, "=")
	setting, known := Find(Key(key))
	switch {
	case !complete:
		note(&c.errs, place, notAssignment.With(text.Excerpt(assignment)))
	case !known:
		note(&c.Warnings, place, Unknown(key))
	default:
		c.set(setting, value, origin{place: place})
	}
}

// Errors returns what stops the launch.
func (c *Config) Errors() []text.Message { return c.errs }

// Origin returns where a key was set (a file and its line, or a flag), and false
// if it has its default.
func (c *Config) Origin(key Key) (place text.Message, explicit bool) {
	from, explicit := c.origins[key]
	return from.place, explicit
}

// FromFlag reports whether a key's value comes from the command line.
func (c *Config) FromFlag(key Key) bool {
	from, explicit := c.origins[key]
	return explicit && !from.inFile
}

// Show returns one "key = value" line per setting, with its origin in a comment.
// It is itself a valid configuration file.
func (c *Config) Show(language text.Language) string {
	var out strings.Builder
	for _, setting := range table {
		place, explicit := c.Origin(setting.Key)
		if !explicit {
			place = defaultOrigin
		}
		value := escape(setting.Get(c.Settings), textfile.File{}.CanHold)
		fmt.Fprintf(&out, "%-34s # %s\n", string(setting.Key)+" = "+value, place.In(language))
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
		line := string(setting.Key) + "=" + setting.Default
		if setting.Key == NotationKey {
			line = "#" + line // once set, it no longer follows the language
		}
		fmt.Fprintf(&out, "\n# %s\n# %s\n%s\n", setting.Help.In(language), Accepted.With(setting.Accepts()).In(language), line)
	}
	return out.String()
}
