# goreleaser release --snapshot --clean
version: 2
project_name: game
dist: .dist

before:
  hooks:
    - go run ./cmd/game/internal/extras .extras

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
      - docs/*.md
      - {src: .extras/man/man1/*, dst: man/man1}
      - {src: .extras/man/fr/man1/*, dst: man/fr/man1}
      - {src: .extras/completions/*, dst: completions}

nfpms:
  - formats: [deb]
    section: games
    maintainer: The game developers <game@example.com>
    description: Mastermind, Recherche +/- and chess at the console
    contents:
      - {src: config.properties, dst: /usr/share/game/config.properties}
      - {src: logging.yaml, dst: /usr/share/game/logging.yaml}
      - {src: docs/*.md, dst: /usr/share/doc/game/}
      - {src: .extras/man/man1/*, dst: /usr/share/man/man1/}
      - {src: .extras/man/fr/man1/*, dst: /usr/share/man/fr/man1/}
      - {src: .extras/completions/game.bash, dst: /usr/share/bash-completion/completions/game}
      - {src: .extras/completions/_game, dst: /usr/share/zsh/vendor-completions/_game}
      - {src: .extras/completions/game.fish, dst: /usr/share/fish/vendor_completions.d/game.fish}

changelog:
  disable: true
