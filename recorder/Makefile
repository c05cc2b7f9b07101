# A game needs none of this, only tickscope.hpp. Everything is built in target/.
MINGW ?= x86_64-w64-mingw32-g++-posix
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Werror
FLAGS = -std=c++17 -I. -pthread -fno-exceptions -fno-rtti $(WARNINGS)
ADDRESS = -fsanitize=address,undefined -fno-sanitize-recover=all -g1
THREAD = -fsanitize=thread -g1
HEADERS = tickscope.hpp $(wildcard example/*.hpp test/*.hpp)

.PHONY: example check windows benchmark format check-format
.DELETE_ON_ERROR:

example: target/hurdles

check: target/records.passed target/threads.passed target/disabled.passed target/address/hurdles target/thread/sender
	$(CXX) $(FLAGS) -fsyntax-only benchmark.cpp

windows: target/hurdles.exe

benchmark: target/benchmark
	$<

format:
	clang-format -i $(HEADERS) *.cpp example/*.cpp test/*.cpp

check-format:
	clang-format --dry-run -Werror $(HEADERS) *.cpp example/*.cpp test/*.cpp

target/hurdles: target/fast/example/hurdles.o target/fast/example/tickscope.o
target/benchmark: target/fast/benchmark.o target/fast/example/tickscope.o
target/hurdles target/benchmark:
	$(CXX) -pthread $^ -o $@

target/address/records: target/address/test/records_test.o target/address/test/dump_test.o
target/address/hurdles: target/address/example/hurdles.o
target/address/records target/address/hurdles: target/address/example/tickscope.o
	$(CXX) -pthread $(ADDRESS) $^ -o $@

target/thread/threads: target/thread/test/threads_test.o
target/thread/sender: target/thread/test/sender.o
target/thread/threads target/thread/sender: target/thread/example/tickscope.o
	$(CXX) -pthread $(THREAD) $^ -o $@

target/records.passed: target/address/records
target/threads.passed: target/thread/threads
target/records.passed target/threads.passed:
	cd $(<D) && ./$(<F)
	touch $@

# Even without optimisation, no symbol or string of the recorder may be left.
target/disabled.passed: test/disabled_test.cpp $(HEADERS)
	@mkdir -p target
	$(CXX) $(FLAGS) -O0 $< -o target/disabled
	target/disabled
	! grep -qaE 'tickscope|leftover' target/disabled
	touch $@

target/hurdles.exe: example/hurdles.cpp example/tickscope.cpp $(HEADERS)
	@mkdir -p target
	$(MINGW) $(FLAGS) $(filter %.cpp,$^) -static -lws2_32 -o $@

target/fast/%.o: %.cpp $(HEADERS)
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -O2 -c $< -o $@

target/address/%.o: %.cpp $(HEADERS)
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) $(ADDRESS) -c $< -o $@

target/thread/%.o: %.cpp $(HEADERS)
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) $(THREAD) -include test/engine_macros.hpp -c $< -o $@
