# The engine as WebAssembly, engine.wasm with its loader engine.js. tools/site runs this in the
# folder for the output, beside the libraries' sources. Emscripten is slow to start, so each layer
# is compiled by one call of it.

here := $(dir $(MAKEFILE_LIST))
root := $(here)../..
sources := ../sources
release := $(shell sed -n 's/^project.pzlsat VERSION //p' $(root)/CMakeLists.txt | cut -d ' ' -f 1)

# The layers that search are compiled for speed, and those that read and write for size.
small_layers := frontends engine
quick_layers := presolve backends encoder base ir cnf
layers := $(small_layers:=.o) $(quick_layers:=.o)
$(small_layers:=.o): goal := -Os
$(quick_layers:=.o): goal := -O2

# GMP proper is mostly assembly. Its portable subset does, with the limbs of a 64-bit machine.
libraries := $(sources)/picosat/picosat.c $(sources)/utf8proc/utf8proc.c \
  $(wildcard $(sources)/jansson/src/*.c $(sources)/gmp/mini-gmp/*.c)
common := -std=c11 -D_GNU_SOURCE -DNDEBUG '-DMINI_GMP_LIMB_TYPE=long long' \
  $(addprefix -isystem ,$(here)include . \
    $(addprefix $(sources)/,picosat utf8proc jansson/src gmp/mini-gmp))

# size_t and long have 32 bits here, so a value that is cut short on its way into one is an error.
errors := $(addprefix -Werror=,shorten-64-to-32 constant-conversion shift-count-overflow \
  shift-overflow integer-overflow format incompatible-pointer-types implicit-function-declaration)

engine.js: $(layers) libraries.o $(here)process.c
	emcc -Os $(common) -I$(root) $^ -o $@ --no-entry -sMODULARIZE -sEXPORT_ES6 \
	  -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTOTAL_STACK=8MB \
	  -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=512MB -sABORTING_MALLOC=0 \
	  -sEXPORTED_FUNCTIONS=_pzlsat_new,_pzlsat_free,_pzlsat_request,_malloc,_free \
	  -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString

jansson_config.h: $(sources)/jansson/src/jansson_config.h.in
	sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]*@/0/' $< >$@
	touch jansson_private_config.h

# mini-gmp 6.2 forgets GMP_LIMB_MAX in mini-mpq.c.
libraries.o: $(libraries) jansson_config.h $(MAKEFILE_LIST)
	emcc -r -Os -w $(common) -DHAVE_STDINT_H -DHAVE_UNISTD_H -DNGETRUSAGE \
	  -DGMP_LIMB_MAX=ULLONG_MAX $(libraries) -o $@

headers := $(shell find $(addprefix $(root)/,$(layers:.o=) include) $(here)include -name '*.h')

.SECONDEXPANSION:
$(layers): $$(shell find $(root)/$$(basename $$@) -name '*.c' | LC_ALL=C sort) $(headers) libraries.o
	emcc -r $(goal) $(common) $(errors) -I$(root) -I$(root)/include '-DPZLSAT_RELEASE="$(release)"' \
	  $(filter-out %/backends/process.c,$(filter %.c,$^)) -o $@
