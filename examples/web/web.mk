# `make web`: the WebAssembly module, the npm package around it, and a page on that package.

WEB = examples/web
WEB_OUT = $(BUILD)/web
WEB_SITE = $(WEB_OUT)/site
WEB_BIN = $(WEB)/node_modules/.bin
WEB_MODULE = $(WEB_OUT)/word_ladder.wasm
WEB_MANIFEST = $(WEB_OUT)/module/Cargo.toml
WEB_TARBALL = $(WEB_OUT)/word-ladder-$(VERSION).tgz
WASM = wasm32-unknown-unknown
PORT = 8000
COMMA = ,

# If the target is not installed, it is built from the rust-src component.
BUILD_STD = $(if $(wildcard $(RUSTLIB)/$(WASM)/lib),,$(wildcard $(RUSTLIB)/src/rust/library))

# $(call web_cargo,COMMAND)
web_cargo = $(if $(BUILD_STD),RUSTC_BOOTSTRAP=1 )MAKEFLAGS= $(CARGO) $1 --release \
    --manifest-path $(WEB_MANIFEST) --target $(WASM) --target-dir $(BUILD)/cargo \
    $(if $(BUILD_STD),-Zbuild-std=core$(COMMA)alloc)

.PHONY: web serve web-check

web: $(WEB_TARBALL)

serve: web
	$(WEB_BIN)/vite preview --outDir $(WEB_SITE) --port $(PORT)

web-check: web $(TOOL)
	$(CARGO) fmt --check --manifest-path $(WEB_MANIFEST)
	$(call web_cargo,clippy --locked) -- -D warnings
	cd $(WEB) && npm run --silent lint
	cd $(WEB) && WORD_LADDER_BUILD=$(abspath $(BUILD)) npm test --silent

$(WEB_MANIFEST): $(WEB)/module/Cargo.toml.in $(WEB)/module/Cargo.lock
	@mkdir -p $(@D)
	@sed 's|@ROOT@|$(CURDIR)|' $< >$@
	@cp $(WEB)/module/Cargo.lock $(@D)

# Opt-level "z" inlines too little for the search's loops. This threshold makes them as fast as "s" does, for
# 1% more bytes where "s" takes 24%. In the order of their names, like functions lie together, which gzip gains by.
$(WEB_MODULE): Cargo.toml build.rs $(shell find codegen src -name '*.rs') $(WEB)/module/lib.rs $(WEB_MANIFEST) \
    $(WEB)/node_modules/.package-lock.json
	$(call web_cargo,rustc) -- -C llvm-args=-inline-threshold=25
	$(WEB_BIN)/wasm-opt $(BUILD)/cargo/$(WASM)/release/word_ladder_wasm.wasm -o $@ -Oz --low-memory-unused \
	    --one-caller-inline-max-function-size=0 --reorder-functions-by-name --strip-debug --strip-producers
	@echo "$@: $$(gzip -c <$@ | wc -c) bytes gzipped"

$(WEB)/node_modules/.package-lock.json: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund

# The compiler checks the page's types, and `site.js` bundles it.
$(WEB_TARBALL): $(WEB_MODULE) $(WEB)/node_modules/.package-lock.json $(WEB)/generate.js $(WEB)/site.js $(WEB)/tsconfig.json \
    $(NOTICES) include/word_ladder.h $(wildcard src/english/*.txt) $(wildcard $(WEB)/package/*.* $(WEB)/page/* $(WEB)/page/*/*)
	rm -rf $(WEB_SITE)
	node $(WEB)/generate.js $(WEB_MODULE)
	node $(WEB)/node_modules/typescript/bin/tsc --project $(WEB) --outDir $(WEB_SITE)
	@rm -r $(WEB_SITE)/page
	@cp $(WEB)/package/package.json $(WEB)/package/README.md $(WEB_MODULE) $(filter-out src/%,$(NOTICES)) $(WEB_SITE)/package
	@cp src/english/COPYRIGHT $(WEB_SITE)/package/COPYRIGHT-WORDS.txt
	node $(WEB)/site.js $(WEB_SITE)
	cd $(WEB_SITE)/package && npm pack --silent --pack-destination ../..
