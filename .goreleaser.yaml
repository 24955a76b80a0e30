# goreleaser release --snapshot --clean
version: 2
project_name: game
dist: .dist

before:
  hooks:
    - go run ./cmd/game/internal/extras .extras {{.Version}}

builds:
  - main: ./cmd/game
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ['-s -w -X example.com/game/cmd/game/internal/cli.releaseVersion={{.Version}}']

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    wrap_in_directory: true
    files:
      - README.md
      - config.properties
      - logging.yaml
      - docs
      - {src: .extras/NOTICES.txt, strip_parent: true}
      - {src: .extras/man/man1/*.1, dst: man/man1}
      - {src: .extras/man/fr/man1/*.1, dst: man/fr/man1}
      - {src: .extras/completions/*, dst: completions}

nfpms:
  - formats: [deb]
    section: games
    release: "1"
    maintainer: The game developers <game@example.com>
    description: |-
      Mastermind, Recherche +/- and chess at the console
      Play alone, with a friend or against the computer, in French or in English.
      There are lessons, puzzles, a chess coach and an escape game.
    bindir: /usr/games
    deb:
      lintian_overrides:
        # A Go program with no cgo.
        - statically-linked-binary
        # The project has no public home yet.
        - bogus-mail-host
        - bogus-mail-host-in-debian-changelog
    contents:
      - {src: config.properties, dst: /usr/share/game/config.properties}
      - {src: logging.yaml, dst: /usr/share/game/logging.yaml}
      - {src: ../games/game, dst: /usr/bin/game, type: symlink} # root's PATH lacks /usr/games
      - {src: docs, dst: /usr/share/doc/game, type: tree}
      - {src: .extras/NOTICES.txt, dst: /usr/share/doc/game/NOTICES.txt}
      - {src: .extras/copyright, dst: /usr/share/doc/game/copyright}
      - {src: .extras/changelog.gz, dst: /usr/share/doc/game/changelog.Debian.gz}
      - {src: .extras/man/man1/*.gz, dst: /usr/share/man/man1/}
      - {src: .extras/man/fr/man1/*.gz, dst: /usr/share/man/fr/man1/}
      - {src: .extras/completions/game.bash, dst: /usr/share/bash-completion/completions/game}
      - {src: .extras/completions/_game, dst: /usr/share/zsh/vendor-completions/_game}
      - {src: .extras/completions/game.fish, dst: /usr/share/fish/vendor_completions.d/game.fish}

changelog:
  disable: true
