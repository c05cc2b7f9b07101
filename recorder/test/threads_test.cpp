// Several threads at once. This is built with the thread sanitizer.
#include <atomic>
#include <thread>

#include "harness.hpp"

namespace {

constexpr int kThreads = 4, kEach = 1500;

void recordOnThreads(int count) {
  std::vector<std::thread> threads;
  for (int thread = 0; thread < kThreads; thread++) {
    threads.emplace_back([thread, count] {
      TICKSCOPE_SCOPE().field("thread", thread);
      for (int n = 0; n < count; n++) {
        TICKSCOPE_TICK(n);
        TICKSCOPE_EVENT(std::string(static_cast<std::size_t>(n % 150), 'x'), "count").field("n", n);
        if (n % 100 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
}

// Gives how many drops the file reports, having seen that each thread's records are whole and in order.
long expectEveryRecordWrittenOrReported() {
  long written = 0, reported = 0;
  std::vector<long> last(kThreads, -1);
  for (const std::string& line : stopAndRead()) {
    if (line.find("recordsDropped") != line.npos) {
      reported += numberAfter(line, "count");
      continue;
    }
    const long n = numberAfter(line, "n");
    long& before = last.at(static_cast<std::size_t>(numberAfter(line, "thread")));
    EXPECT(n > before);
    EXPECT(n % 150 == 0 || line.find('"' + std::string(static_cast<std::size_t>(n % 150), 'x') + '"') != line.npos);
    before = n;
    written++;
  }
  EXPECT(written + reported == kThreads * kEach);
  EXPECT(static_cast<long>(tickscope::dropped()) == reported);
  return reported;
}

std::atomic<bool> workerMayGoOn;

} // namespace

TEST(aBufferWithRoomLosesNothing) {
  tickscope::start(quiet().file(kFile).keepLast(1));
  recordOnThreads(kEach);
  EXPECT(expectEveryRecordWrittenOrReported() == 0);
}

TEST(aSmallBufferWrapsAndCountsItsDrops) {
  tickscope::start(quiet().file(kFile).bufferBytes(3000));
  recordOnThreads(kEach);
  EXPECT(expectEveryRecordWrittenOrReported() > 0);
}

TEST(aStuckWorkerHoldsNobodyUp) {
  tickscope::start(quiet().file(kFile).keepLast(1).bufferBytes(3000).onMessage([](const char*) {
    while (!workerMayGoOn) std::this_thread::yield();
  }));
  TICKSCOPE_DUMP("first.jsonl");
  recordOnThreads(kEach);
  EXPECT(!tickscope::flush(0.01));
  std::remove("second.jsonl");
  TICKSCOPE_DUMP("second.jsonl");
  workerMayGoOn = true;
  EXPECT(expectEveryRecordWrittenOrReported() > 0);
  EXPECT(!linesOf("second.jsonl").empty());
}

TEST(startAndStopMayRaceWithRecords) {
  std::atomic<bool> done{false};
  std::thread game([&] {
    while (!done) recordOnThreads(50);
  });
  for (int round = 0; round < 20; round++) {
    EXPECT(tickscope::start(tickscope::Options().file(kFile).bufferBytes(3000).onMessage([](const char*) {})));
    EXPECT(tickscope::flush(60));
    for (const std::string& line : stopAndRead()) EXPECT(line.front() == '{' && line.back() == '}');
  }
  done = true;
  game.join();
}

int main() { return runTests(); }
