# make test is the one command: it installs what it lacks and runs every test.

TOOLS := $(CURDIR)/.tools
GOLANGCI_LINT := $(TOOLS)/golangci-lint-2.15.0

.PHONY: test test-go test-browser lint fresh generate programs

test: programs test-go test-bits test-browser

# With CARROM_TEST_ALL, a test that needs more than Go fails where it would skip.
test-go: programs
	CARROM_TEST_ALL=1 go test ./...

test-browser: programs web/node_modules
	cd web && npm test

lint: $(GOLANGCI_LINT) web/node_modules
	$(GOLANGCI_LINT) run
	GOOS=js GOARCH=wasm go vet ./cmd/engine
	cd web && npm run lint && npm run typecheck

generate: web/node_modules
	go generate ./...

# fresh fails if the committed client is not what the source builds.
fresh: generate
	@stale=$$(git status --porcelain -- web/dist web/src/engine/generated.ts); \
	test -z "$$stale" || { echo "$$stale"; echo "Run make generate and commit the result."; exit 1; }

programs:
	@scripts/install-programs

web/node_modules: web/package-lock.json | programs
	cd web && npm ci --no-audit --no-fund
	@touch $@

$(GOLANGCI_LINT):
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
	mv $(TOOLS)/golangci-lint $@
