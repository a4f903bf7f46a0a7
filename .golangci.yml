version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, modernize, nilerr, rowserrcheck, unconvert, unparam, usetesting]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
