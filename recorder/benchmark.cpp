// What a record costs the thread that makes it, in that thread's CPU time, while the worker writes a file.
// The baseline prints the same state to a buffered file with fprintf.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

#include "tickscope.hpp"

namespace {

constexpr int kFrames = 200, kRecordsPerFrame = 2000;
constexpr double kBudgetNanoseconds = 200;

struct Vec3 {
  float x, y, z;
};

struct Pawn {
  std::string name;
  Vec3 position, velocity;
  float yaw;
  int health;
};

double cpuNanoseconds(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
}

// The mean over all frames. Between frames the worker catches up, so nothing is dropped.
template <class Record>
double cost(Record record) {
  std::vector<Pawn> pawns;
  for (int i = 0; i < kRecordsPerFrame; i++) {
    const float f = static_cast<float>(i) * 1.37f;
    pawns.push_back({"pawn" + std::to_string(i), {f, f * 3.1f, 90.2f}, {f / 7, 412.3f, 0}, f / 11, i % 100});
  }
  double total = 0;
  for (int frame = 0; frame < kFrames; frame++) {
    const double before = cpuNanoseconds(CLOCK_THREAD_CPUTIME_ID);
    for (const Pawn& pawn : pawns) record(pawn);
    total += cpuNanoseconds(CLOCK_THREAD_CPUTIME_ID) - before;
    tickscope::flush(60);
  }
  return total / (kFrames * kRecordsPerFrame);
}

void recordState(const Pawn& p) {
  TICKSCOPE_STATE(p.name, p.position).velocity(p.velocity).yaw(p.yaw).field("health", p.health).field("move", "Run");
}

void recordCheck(const Pawn& p) {
  TICKSCOPE_CHECK(p.name, "floor", p.position, p.velocity)
      .capsule(34.f, 88.f)
      .hit(p.yaw, p.position, p.velocity, "world");
}

void recordDecision(const Pawn& p) {
  TICKSCOPE_DECISION(p.name, "Jump")
      .step("on the ground", true)
      .atLeast("health", p.health, 30)
      .atMost("yaw", p.yaw, 45);
}

void recordMove(const Pawn& p) {
  TICKSCOPE_MOVE(p.name, p.health).input("jump", true).client("position", p.position).client("velocity", p.velocity);
}

void recordLog(const Pawn& p) { TICKSCOPE_LOG("info", "{} has {} health", p.name, p.health); }

} // namespace

int main() {
  std::FILE* sink = std::fopen("/dev/null", "w");
  const double baseline = cost([sink](const Pawn& p) {
    std::fprintf(sink, "%s,%.9g,%.9g,%.9g,%.9g,%.9g,%.9g,%.9g,%d,%s\n", p.name.c_str(), p.position.x, p.position.y,
                 p.position.z, p.velocity.x, p.velocity.y, p.velocity.z, p.yaw, p.health, "Run");
  });
  std::fclose(sink);
  std::printf("fprintf of a state: %.0f ns\nstate, not recording: %.1f ns\n", baseline, cost(recordState));

  TICKSCOPE_START().file("/dev/null");
  const auto workerTime = [] {
    return cpuNanoseconds(CLOCK_PROCESS_CPUTIME_ID) - cpuNanoseconds(CLOCK_THREAD_CPUTIME_ID);
  };
  double worst = 0;
  const auto report = [&](const char* name, void (*record)(const Pawn&)) {
    const double before = workerTime(), each = cost(record);
    std::printf("%-8s %4.0f ns, %.3f of fprintf; the worker %.0f ns\n", name, each, each / baseline,
                (workerTime() - before) / (kFrames * kRecordsPerFrame));
    worst = std::max(worst, each);
  };
  report("state", recordState);
  report("check", recordCheck);
  report("decision", recordDecision);
  report("move", recordMove);
  report("log", recordLog);
  TICKSCOPE_STOP();
  std::printf("dropped: %llu\n", static_cast<unsigned long long>(tickscope::dropped()));
  return tickscope::dropped() == 0 && worst <= kBudgetNanoseconds ? 0 : 1;
}
