// What each macro writes.
#include <array>
#include <limits>

#include "harness.hpp"

#if defined(AF_INET) || defined(_WINDOWS_)
#error The header must keep the platform out of the files of a game
#endif

namespace {

struct Lower {
  float x, y, z;
};
struct Upper {
  double X, Y, Z;
};
struct Padded {
  float X, Y, Z, W;
};
// Like Unreal's FString, it is also a range of characters.
struct EngineString {
  const char16_t* operator*() const { return u"R\u00e9\U0001F600"; }
  const char16_t* begin() const { return nullptr; }
  const char16_t* end() const { return nullptr; }
};
enum class Team : std::uint8_t { Red = 3 };

template <class T>
std::string jsonOf(const T& value) {
  tickscope::start(quiet().file(kFile).bufferBytes(4096));
  TICKSCOPE_EVENT("", "").field("v", value);
  const std::string line = stopAndRead().at(0);
  const std::size_t at = line.find("\"v\":") + 4;
  return line.substr(at, line.size() - at - 2);
}

} // namespace

TEST(aFileHasItsHeaderAndEachRecordItsSource) {
  TICKSCOPE_START().file(kFile).name("A \"game\"").tickRate(29.97).units("m").up("y").handed("right").peer("client1");
  TICKSCOPE_TICK(-7);
  const int line = (TICKSCOPE_EVENT("rook", "spawn"), __LINE__);
  EXPECT(tickscope::flush());
  EXPECT_LINES(
      linesOf(kFile),
      R"({'type':'session','format':1,'name':'A \'game\'','tickRate':29.97,'units':'m','up':'y','handed':'right'})",
      "{'type':'event','tick':-7,'peer':'client1','entity':'rook','name':'spawn','fields':{'source':'records_test."
      "cpp:" +
          std::to_string(line) + "'}}");
  TICKSCOPE_STOP();
}

TEST(statesTakeAnyVector) {
  tickscope::start(quiet().file(kFile));
  const float plain[] = {1, 2, 3};
  TICKSCOPE_STATE("a", Lower{0.1f, 2, 3}).velocity(Upper{0.1, 5, 6}).yaw(90).capsule(34, 88.5f).field("health", 7);
  TICKSCOPE_STATE(17, Padded{1, 2, 3, 4}).rotation(Padded{0, 0, 0, 1}).velocity({4, 5, 6});
  TICKSCOPE_STATE(std::string("c"), plain).box(tickscope::vec(0.1f, 1, 2)).field("n", 1).field("n", 2);
  TICKSCOPE_REMOVED(17);
  EXPECT_LINES(
      stopAndRead(),
      "{'type':'state','tick':0,'entity':'a','position':[0.1,2,3],'velocity':[0.1,5,6],'yaw':90,"
      "'shape':'capsule','extent':[34,34,88.5],'fields':{'health':7}}",
      "{'type':'state','tick':0,'entity':'17','position':[1,2,3],'rotation':[0,0,0,1],'velocity':[4,5,6]}",
      "{'type':'state','tick':0,'entity':'c','position':[1,2,3],'shape':'box','extent':[0.1,1,2],'fields':{'n':2}}",
      "{'type':'state','tick':0,'entity':'17','removed':true}");
}

TEST(checksListTheirHits) {
  tickscope::start(quiet().file(kFile));
  TICKSCOPE_CHECK("a", "sight", {0, 0, 0}, {8, 0, 0}).hitIf(false, 1, {8, 0, 0}, {0, 0, 0}, "");
  TICKSCOPE_CHECK("a", "step", {0, 0, 0}, {8, 0, 0})
      .box({1, 1, 2})
      .cause(5)
      .hit(0.5, {4, 0, 0}, {-1, 0, 0}, "b", "bone", "head");
  EXPECT_LINES(
      stopAndRead(),
      "{'type':'check','tick':0,'entity':'a','name':'sight','shape':'line','start':[0,0,0],'end':[8,0,0],'hits':[]}",
      "{'type':'check','tick':0,'entity':'a','name':'step','shape':'extent','start':[0,0,0],'end':[8,0,0],"
      "'extent':[1,1,2],'cause':'5','hits':[{'time':0.5,'location':[4,0,0],'normal':[-1,0,0],'actor':'b','bone':'head'}"
      "]}");
}

TEST(aTrackHoldsOneOpenSpan) {
  tickscope::start(quiet().file(kFile));
  TICKSCOPE_SPAN_END("a", "move");
  TICKSCOPE_SPAN("a", "move", "Run");
  TICKSCOPE_SPAN("a", "move", "Run").peer("client").id("own");
  TICKSCOPE_TICK(10);
  TICKSCOPE_SPAN("a", "move", "Jump");
  TICKSCOPE_SPAN("a", "buff", "Haste").lasting(5);
  TICKSCOPE_TICK(12);
  TICKSCOPE_SPAN_END("a", "move").peer("server").field("why", "landed");
  EXPECT_LINES(stopAndRead(), "{'type':'span','tick':0,'entity':'a','track':'move','name':'Run','id':'span-1'}",
               "{'type':'span','tick':0,'peer':'client','entity':'a','track':'move','name':'Run','id':'own'}",
               "{'type':'span','tick':9,'entity':'a','track':'move','id':'span-1','name':'Run','endTick':9}",
               "{'type':'span','tick':10,'entity':'a','track':'move','name':'Jump','id':'span-3'}",
               "{'type':'span','tick':10,'entity':'a','track':'buff','name':'Haste','endTick':14}",
               "{'type':'span','tick':12,'peer':'server','entity':'a','track':'move','id':'span-3','name':'Jump',"
               "'endTick':12,'fields':{'why':'landed'}}");
}

TEST(aDecisionFollowsFromItsSteps) {
  tickscope::start(quiet().file(kFile));
  TICKSCOPE_DECISION("a", "Jump").atMost("slope", 30, 45, "unit", "deg");
  TICKSCOPE_DECISION("a", "Jump").atLeast("stamina", 12.5f, 30).step("grounded", false);
  TICKSCOPE_DECISION("a", "Jump").outcome("queued").reason("Busy.").step("idle", false);
  EXPECT_LINES(
      stopAndRead(),
      "{'type':'decision','tick':0,'entity':'a','name':'Jump','outcome':'started','steps':[{'name':'slope',"
      "'passed':true,'value':30,'comparison':'<=','limit':45,'unit':'deg'}]}",
      "{'type':'decision','tick':0,'entity':'a','name':'Jump','outcome':'refused','reason':'The condition "
      "`stamina` failed.','steps':[{'name':'stamina','passed':false,'value':12.5,'comparison':'>=','limit':30},"
      "{'name':'grounded','passed':false}]}",
      "{'type':'decision','tick':0,'entity':'a','name':'Jump','outcome':'queued','reason':'Busy.',"
      "'steps':[{'name':'idle','passed':false}]}");
}

TEST(aMoveItsAnswerAndItsCorrectionShareAnId) {
  tickscope::start(quiet().file(kFile).peer("client"));
  TICKSCOPE_MOVE("a", 4).input("jump", true).client("position", Lower{1, 2, 3}).client("timer", 0);
  TICKSCOPE_MOVE("a", 4).outcome("corrected").server("position", Lower{1, 2, 0}).serverInput("jump", false);
  TICKSCOPE_CORRECTION("a", 4).field("error", 3);
  EXPECT_LINES(stopAndRead(),
               "{'type':'move','tick':0,'peer':'client','entity':'a','seq':4,'id':'move-a-4',"
               "'fields':{'input':{'jump':true},'client':{'position':[1,2,3],'timer':0}}}",
               "{'type':'move','tick':0,'peer':'client','entity':'a','seq':4,'outcome':'corrected','id':'move-a-4',"
               "'fields':{'serverInput':{'jump':false},'server':{'position':[1,2,0]}}}",
               "{'type':'event','tick':0,'peer':'client','entity':'a','name':'correction','id':'correction-a-4','cause'"
               ":'move-a-4',"
               "'fields':{'seq':4,'error':3}}");
}

TEST(aLogMessageTakesValues) {
  tickscope::start(quiet().file(kFile));
  TICKSCOPE_LOG("info", "plain {}");
  TICKSCOPE_LOG("warning", "{} hit {} at {}", "\"{}\"", 2, Lower{1, 2, 3}, true).entity("a");
  EXPECT_LINES(stopAndRead(), "{'type':'event','tick':0,'name':'log','fields':{'level':'info','message':'plain {}'}}",
               R"({'type':'event','tick':0,'name':'log','entity':'a',)"
               R"('fields':{'level':'warning','message':'\'{}\' hit 2 at [1,2,3] true'}})");
}

TEST(aShapeLastsOneTickUnlessToldOtherwise) {
  tickscope::start(quiet().file(kFile));
  TICKSCOPE_LEVEL("floor", {0, 0, -1}).box({9, 9, 1});
  TICKSCOPE_SHAPE("aim").line({Lower{0, 0, 0}, Lower{1, 0, 0}}).color("red");
  TICKSCOPE_SHAPE("blast", {1, 2, 3}).sphere(5).untilTheEnd();
  EXPECT_LINES(
      stopAndRead(),
      "{'type':'shape','tick':0,'name':'floor','position':[0,0,-1],'layer':'level','shape':'box','extent':[9,9,1]}",
      "{'type':'shape','tick':0,'name':'aim','shape':'line','points':[[0,0,0],[1,0,0]],'color':'red','endTick':0}",
      "{'type':'shape','tick':0,'name':'blast','position':[1,2,3],'shape':'sphere','extent':[5,5,5]}");
}

TEST(scopesNestAndEndWithTheirBlock) {
  tickscope::start(quiet().file(kFile));
  {
    TICKSCOPE_SCOPE().peer("client").tick(40);
    {
      TICKSCOPE_SCOPE().field("replayed", true);
      TICKSCOPE_EVENT("", "inner").tick(41);
    }
    TICKSCOPE_EVENT("", "outer");
  }
  TICKSCOPE_EVENT("", "none");
  EXPECT_LINES(stopAndRead(), "{'type':'event','tick':41,'peer':'client','name':'inner','fields':{'replayed':true}}",
               "{'type':'event','tick':40,'peer':'client','name':'outer'}", "{'type':'event','tick':0,'name':'none'}");
}

TEST(numbersAreShortestAndAlwaysJson) {
  using Double = std::numeric_limits<double>;
  EXPECT(jsonOf(std::array{0.1f, 16777216.f, 123456792.f, 1e-45f, -0.f}) ==
         "[0.1,1.6777216e+07,1.2345679e+08,1e-45,-0.0]");
  EXPECT(jsonOf(std::array{0.1 + 0.2, 1e21, 1500.0}) == "[0.30000000000000004,1e+21,1500]");
  EXPECT(jsonOf(std::array{Double::quiet_NaN(), Double::infinity(), -Double::infinity()}) ==
         R"(["NaN","Infinity","-Infinity"])");
  EXPECT(jsonOf(tickscope::object("a", INT64_MIN, "b", UINT64_MAX, "c", Team::Red, "d", nullptr)) ==
         R"({"a":-9223372036854775808,"b":18446744073709551615,"c":3,"d":null})");
}

TEST(textOfAnyWidthBecomesValidUtf8) {
  const std::string good = "\"R\xC3\xA9\xF0\x9F\x98\x80\"", bad = "\xEF\xBF\xBD";
  EXPECT(jsonOf("R\xC3\xA9\xF0\x9F\x98\x80") == good);
  EXPECT(jsonOf(std::wstring(L"R\u00e9\U0001F600")) == good);
  EXPECT(jsonOf(EngineString{}) == good);
  EXPECT(jsonOf(std::string_view("\0\n\x1F\\", 4)) == R"("\u0000\u000a\u001f\\")");
  EXPECT(jsonOf(static_cast<const char*>(nullptr)) == "null");
  // Latin-1, an overlong slash, a surrogate, a code past the last, and a cut-off character.
  EXPECT(jsonOf("\xE9z\xE0\x80\xAF\xED\xA0\x80\xF4\x90\x80\x80\xE2\x82") ==
         '"' + bad + 'z' + bad + bad + bad + bad + '"');
  EXPECT(jsonOf(u"\xD800z\xDC00") == '"' + bad + 'z' + bad + '"');
}

TEST(aLongRecordIsKeptAndAnOversizedOneIsCounted) {
  tickscope::start(quiet().file(kFile));
  const std::string lengthy(100'000, 'x'), oversized(140'000, 'x');
  TICKSCOPE_EVENT("", lengthy);
  EXPECT(tickscope::flush());
  TICKSCOPE_EVENT("", oversized).field("after", 1);
  EXPECT_LINES(stopAndRead(), "{'type':'event','tick':0,'name':'" + lengthy + "'}",
               "{'type':'event','tick':0,'name':'recordsDropped','fields':{'count':1}}");
  EXPECT(tickscope::dropped() == 1);
  EXPECT_LINES(messages, "dropped 1 records");
}

TEST(nothingIsEvaluatedWhileNotRecording) {
  int evaluated = 0;
  TICKSCOPE_EVENT("a", "b").field("n", ++evaluated);
  TICKSCOPE_SCOPE().peer(++evaluated);
  EXPECT(evaluated == 0);
}

TEST(badOptionsAreNamed) {
  const auto refusal = [](const tickscope::Options& options) {
    EXPECT(!tickscope::start(options) && !tickscope::recording());
    return messages;
  };
  EXPECT_LINES(refusal(quiet()), "not recording: give file, live or keepLast");
  EXPECT_LINES(refusal(quiet().keepLast(1).units("feet")), "not recording: units must be cm, m or in");
  EXPECT_LINES(refusal(quiet().keepLast(1).tickRate(0)), "not recording: tickRate must be a positive number");
  EXPECT_LINES(refusal(quiet().keepLast(1).token("a\r\nb")),
               "not recording: the token must be printable ASCII, without spaces");
  EXPECT_LINES(refusal(quiet().file("no/folder.jsonl")), "cannot write no/folder.jsonl: No such file or directory");
  for (const char* url : {"wss://127.0.0.1:0", "ws://127.0.0.1:65536", "ws://:1", "ws://127.0.0.1:x"}) {
    EXPECT_LINES(refusal(quiet().live(url)),
                 "not recording: live takes an address like ws://127.0.0.1:8080, and has no TLS");
  }
}

int main() { return runTests(); }
