// Runs the tests that register themselves, and reads back what they recorded.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include "tickscope.hpp"

using Lines = std::vector<std::string>;

inline std::vector<void (*)()> tests;
inline Lines messages;
// In the folder that the tests run in.
inline const char* const kFile = "recorded.jsonl";

#define TEST(name)                                                                   \
  static void name();                                                                \
  [[maybe_unused]] static const bool name##IsListed = (tests.push_back(name), true); \
  static void name()

#define EXPECT(condition) expectAt(__FILE__, __LINE__, (condition), #condition)
#define EXPECT_LINES(actual, ...) expectLinesAt(__FILE__, __LINE__, actual, {__VA_ARGS__})

inline void expectAt(const char* file, int line, bool holds, const std::string& what) {
  if (holds) return;
  std::fprintf(stderr, "%s:%d: expected %s\n", file, line, what.c_str());
  std::_Exit(1);
}

// The expected lines have ' for ".
inline void expectLinesAt(const char* file, int line, const Lines& actual, const Lines& expected) {
  std::string got, wanted;
  for (const std::string& each : actual) got += each + '\n';
  for (const std::string& each : expected) wanted += each + '\n';
  for (char& c : wanted) c = c == '\'' ? '"' : c == '`' ? '\'' : c;
  expectAt(file, line, got == wanted, "\n" + wanted + "but got\n" + got);
}

inline tickscope::Options quiet() {
  messages.clear();
  TICKSCOPE_TICK(0);
  return tickscope::Options().onMessage([](const char* message) { messages.push_back(message); });
}

inline Lines linesOf(const char* path) {
  Lines lines;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

// The records of the file, less what differs from run to run or edit to edit: sources, and the middle of span ids.
inline Lines recorded() {
  Lines lines = linesOf(kFile);
  lines.erase(lines.begin());
  for (std::string& line : lines) {
    for (const std::string key : {"\"source\":\"", "\"endSource\":\""}) {
      const std::size_t at = line.find(key);
      if (at == line.npos) continue;
      const std::size_t end = line.find('"', at + key.size()) + 1;
      line.erase(at, end - at + (line[end] == ','));
    }
    if (const std::size_t at = line.find(",}"); at != line.npos) line.erase(at, 1);
    if (const std::size_t at = line.find(",\"fields\":{}"); at != line.npos) line.erase(at, 12);
    if (const std::size_t at = line.find("\"span-"); at != line.npos) line.erase(at + 6, 9);
  }
  return lines;
}

inline Lines stopAndRead() {
  TICKSCOPE_STOP();
  return recorded();
}

inline long numberAfter(const std::string& line, const std::string& key) {
  const std::size_t at = line.find('"' + key + "\":");
  return at == line.npos ? -1 : std::stol(line.substr(at + key.size() + 3));
}

inline int runTests() {
  for (const auto test : tests) test();
  std::printf("%zu tests passed\n", tests.size());
  return 0;
}
