// Streams numbered records, for the tests that put a server, a proxy or a stand-in at the other end.
// Usage: sender URL COUNT [KEY=VALUE]... It prints the recorder's messages, and then how many records it dropped.
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <map>
#include <random>

#include "tickscope.hpp"

template <class Real, class Bits>
Real fromBits(Bits bits) {
  Real number;
  std::memcpy(&number, &bits, sizeof number);
  return number;
}

int main(int count, char** arguments) {
  std::map<std::string, std::string> given{{"stopTimeout", "60"}, {"backlog", "10000000"}, {"padding", "0"}};
  for (int i = 3; i < count; i++) {
    const std::string pair = arguments[i];
    given[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
  }
  TICKSCOPE_START()
      .live(arguments[1])
      .session(given["session"].c_str())
      .peer(given["peer"])
      .token(given["token"].c_str())
      .stopTimeout(std::stod(given["stopTimeout"]))
      .backlogBytes(std::stoul(given["backlog"]))
      .onMessage([](const char* message) { std::puts(message), std::fflush(stdout); });

  std::mt19937_64 random(1);
  for (int tick = 0; tick < std::atoi(arguments[2]); tick++) {
    const std::uint64_t bits = random();
    TICKSCOPE_TICK(tick);
    TICKSCOPE_STATE("probe", tickscope::vec(tick, 0, tick == 1 ? std::numeric_limits<float>::quiet_NaN() : 0))
        .field("bits", static_cast<std::int64_t>(bits))
        .field("double", fromBits<double>(bits))
        .field("float", fromBits<float>(static_cast<std::uint32_t>(bits)))
        .field("bytes", std::string_view(reinterpret_cast<const char*>(&bits), sizeof bits))
        .field("padding", std::string(tick == 0 ? std::stoul(given["padding"]) : 0, 'x'));
  }
  // The test decides when the game quits, by closing its input.
  std::getchar();
  TICKSCOPE_STOP();
  std::printf("dropped=%llu\n", static_cast<unsigned long long>(tickscope::dropped()));
}
