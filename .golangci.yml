version: "2"
run:
  timeout: 10m
  build-tags:
    - lint
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules
formatters:
  enable:
    - gofmt
