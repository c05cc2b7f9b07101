// What a dump of the last seconds holds.
#include <filesystem>

#include "harness.hpp"

TEST(aDumpHoldsTheLastSecondsAndAllThatStillStands) {
  tickscope::start(quiet().tickRate(1).keepLast(2));
  TICKSCOPE_LEVEL("floor");
  TICKSCOPE_SHAPE("brief").lasting(50);
  TICKSCOPE_SHAPE("long").lasting(100);
  TICKSCOPE_SHAPE("door").id("door").untilTheEnd();
  TICKSCOPE_STATE("idle", {1, 0, 0});
  TICKSCOPE_STATE("gone", {0, 0, 0});
  TICKSCOPE_SPAN("idle", "open", "Sleep");
  TICKSCOPE_SPAN("idle", "closed", "Yawn");
  TICKSCOPE_SPAN("idle", "closing", "Dream");
  TICKSCOPE_TICK(5);
  TICKSCOPE_STATE("idle", {2, 0, 0});
  TICKSCOPE_REMOVED("gone");
  TICKSCOPE_SPAN_END("idle", "closed");
  TICKSCOPE_SHAPE("door").id("door");
  for (int tick = 6; tick <= 100; tick++) {
    TICKSCOPE_TICK(tick);
    TICKSCOPE_EVENT("", "beat");
  }
  TICKSCOPE_SPAN_END("idle", "closing");
  TICKSCOPE_SCOPE().field("seq", 1);
  TICKSCOPE_DUMP(std::filesystem::path(kFile));
  TICKSCOPE_EVENT("", "too late");
  EXPECT_LINES(
      stopAndRead(), "{'type':'shape','tick':99,'recordedTick':0,'name':'floor','layer':'level'}",
      "{'type':'shape','tick':99,'recordedTick':0,'name':'long','endTick':99}",
      "{'type':'span','tick':99,'recordedTick':0,'entity':'idle','track':'open','name':'Sleep','id':'span-1'}",
      "{'type':'span','tick':99,'recordedTick':0,'entity':'idle','track':'closing','name':'Dream','id':'span-3'}",
      "{'type':'state','tick':99,'recordedTick':5,'entity':'idle','position':[2,0,0]}",
      "{'type':'event','tick':99,'name':'beat'}", "{'type':'event','tick':100,'name':'beat'}",
      "{'type':'span','tick':100,'entity':'idle','track':'closing','id':'span-3','name':'Dream','endTick':100}");
}

TEST(ticksThatStartOverStillAge) {
  tickscope::start(quiet().tickRate(1).keepLast(2));
  for (const int tick : {500, 501, 0, 1, 2}) {
    TICKSCOPE_TICK(tick);
    TICKSCOPE_EVENT("", "beat");
  }
  TICKSCOPE_DUMP(kFile);
  EXPECT_LINES(stopAndRead(), "{'type':'event','tick':1,'name':'beat'}", "{'type':'event','tick':2,'name':'beat'}");
}

TEST(theMemoryLimitShortensTheHistoryAndSparesTheLevel) {
  constexpr int kLast = 2000, kBytes = 20'000, kShortestLine = 50;
  tickscope::start(quiet().keepLast(3600).backlogBytes(kBytes));
  TICKSCOPE_LEVEL("floor");
  for (int tick = 1; tick <= kLast; tick++) {
    TICKSCOPE_TICK(tick);
    TICKSCOPE_STATE(tick, {0, 0, 0});
  }
  TICKSCOPE_DUMP(kFile);
  const Lines lines = stopAndRead();
  EXPECT(lines.size() < kBytes / kShortestLine);
  EXPECT(lines.front().find("floor") != std::string::npos);
  EXPECT(numberAfter(lines.back(), "tick") == kLast);
  EXPECT(lines.size() + tickscope::dropped() == 1 + kLast);
}
