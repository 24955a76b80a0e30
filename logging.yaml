# The log of `game`. Every key is optional; these are the defaults.

# debug (adds each move), info, warn or error.
level: info

# console or json.
encoding: console

# Files to write, or stderr. With none, the log is game/game.log in your state
# folder (~/.local/state on Linux). Put paths in single quotes:
#   outputPaths: ['~/game.log', 'C:\logs\game.log']
outputPaths: []

# A full file is renamed, and this many old ones are kept (0 keeps them all).
rotation:
  maxSizeMB: 5
  maxBackups: 3
