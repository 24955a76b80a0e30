package logging

import (
	"cmp"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.uber.org/zap/zapcore"
	"go.yaml.in/yaml/v3"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// FileName is the name of the logging file.
const FileName = "logging.yaml"

// Settings is what logging.yaml sets.
type Settings struct {
	Level                 zapcore.Level
	JSON                  bool
	OutputPaths           []string // empty for the default file
	MaxSizeMB, MaxBackups int
}

// Defaults returns the settings without a file.
func Defaults() Settings { return Settings{Level: zapcore.InfoLevel, MaxSizeMB: 5, MaxBackups: 3} }

// Load reads a logging file. What it cannot use keeps its default, and the error,
// a [text.Message], names the first such place.
func Load(path string) (Settings, error) {
	file, err := textfile.Read(path)
	if err != nil {
		return Defaults(), logDefaults.With(text.CannotRead.With(path, text.Cause(err)))
	}
	return parse(path, file.Text)
}

// lookAlikes undoes what word processors and web pages do to a pasted example.
var lookAlikes = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "“", `"`, "”", `"`, "‘", "'", "’", "'", "\t", "  ")

func parse(path, content string) (Settings, error) {
	s := Defaults()
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(lookAlikes.Replace(content)), &document); err != nil {
		return s, logDefaults.With(text.Labelled.With(path, logBadYAML.With(err)))
	}
	if len(document.Content) == 0 {
		return s, nil
	}
	r := reader{path: path}
	r.mapping(document.Content[0], map[string]func(*yaml.Node){
		"level": func(n *yaml.Node) {
			levels := []string{"debug", "info", "warn", "error", "dpanic", "panic", "fatal"}
			if i := r.choice(n, levels); i >= 0 {
				s.Level = zapcore.DebugLevel + zapcore.Level(i)
			}
		},
		"encoding":    func(n *yaml.Node) { s.JSON = r.choice(n, []string{"console", "json"}) == 1 },
		"outputPaths": func(n *yaml.Node) { s.OutputPaths = r.paths(n) },
		"rotation": func(n *yaml.Node) {
			r.mapping(n, map[string]func(*yaml.Node){
				"maxSizeMB":  func(n *yaml.Node) { r.number(n, &s.MaxSizeMB, 1) },
				"maxBackups": func(n *yaml.Node) { r.number(n, &s.MaxBackups, 0) },
			})
		},
	})
	return s, r.err
}

// reader walks the YAML tree itself, so that an error has a line and can be told
// in the player's language.
type reader struct {
	path string
	err  error
}

func (r *reader) refuse(n *yaml.Node, cause text.Message) {
	if r.err == nil {
		r.err = text.Labelled.With(text.FileLine.With(r.path, n.Line), cause)
	}
}

func (r *reader) mapping(n *yaml.Node, fields map[string]func(*yaml.Node)) {
	if n.Kind != yaml.MappingNode {
		if n.Tag != "!!null" {
			r.refuse(n, logKeysExpected)
		}
		return
	}
	keys := slices.Sorted(maps.Keys(fields))
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], pair[1]
		if value.Alias != nil {
			value = value.Alias
		}
		unknown := text.UnknownKey.With(text.Excerpt(key.Value))
		switch nearest, edits := text.Nearest(key.Value, keys); {
		case edits > len(nearest)/2:
			r.refuse(key, logKnownKeys.With(unknown, text.List(keys)))
		case edits > 0:
			r.refuse(key, text.DidYouMean.With(unknown, nearest))
		case value.Tag != "!!null":
			fields[nearest](value)
		}
	}
}

func (r *reader) choice(n *yaml.Node, names []string) int {
	i := slices.Index(names, strings.Replace(text.Fold(n.Value), "warning", "warn", 1))
	if i < 0 {
		r.refuse(n, text.NotExpected.With(text.Excerpt(n.Value), text.Alternatives(names)))
	}
	return i
}

func (r *reader) number(n *yaml.Node, place *int, low int) {
	const high = 10000
	value, err := strconv.Atoi(text.Normalize(n.Value))
	if err != nil || value < low || value > high {
		r.refuse(n, text.NotExpected.With(text.Excerpt(n.Value), text.NumberRange.With(low, high)))
		return
	}
	*place = value
}

func (r *reader) paths(n *yaml.Node) []string {
	items := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode {
		items = n.Content
	}
	var paths []string
	for _, item := range items {
		if item.Kind != yaml.ScalarNode || item.Value == "" {
			r.refuse(item, text.NotExpected.With(item.Value, logPathsRange))
			return nil
		}
		path, ok := localPath(item.Value)
		if !ok {
			r.refuse(item, text.NotExpected.With(text.Excerpt(item.Value), logPathsRange))
			return nil
		}
		paths = append(paths, path)
	}
	return paths
}

// localPath turns a file URL, which zap's own settings take, into a path. It
// refuses any other URL.
func localPath(value string) (path string, ok bool) {
	scheme, _, isURL := strings.Cut(value, "://")
	if !strings.HasPrefix(strings.ToLower(value), "file:") {
		return value, !isURL || len(scheme) < 2 || strings.ContainsAny(scheme, `/\`) // one letter is a drive
	}
	u, err := url.Parse(value)
	if err != nil || u.Host != "" && u.Host != "localhost" || u.RawQuery != "" || u.Fragment != "" {
		return "", false
	}
	path = cmp.Or(u.Path, u.Opaque)
	if drive := strings.TrimPrefix(path, "/"); filepath.VolumeName(drive) != "" { // file:///C:/logs
		path = drive
	}
	return path, path != ""
}
