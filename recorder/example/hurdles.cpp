// A server and a predicting client in one process, with a simulated link between them.
// The link loses the packet that holds the second jump, so the client is corrected. Later the runner tires, and
// its jumps are refused.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string_view>
#include <thread>
#include <vector>

#include "movement.hpp"

namespace {

constexpr int kTicks = 600, kLatency = 5, kLostJump = 2, kTicksBetweenPresses = 30;

struct Move {
  Input input;
  Runner result;
};

struct Correction {
  int seq;
  Runner result;
  float error;
};

// What is in flight, by the tick on which it arrives.
struct Link {
  std::map<int, Move> moves;
  std::map<int, Correction> corrections;
};

float distance(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

void record(const Runner& runner, bool wasOnGround, int seq) {
  TICKSCOPE_STATE(kRunner, runner.position)
      .velocity(runner.velocity)
      .box(kRunnerHalf)
      .field("stamina", runner.stamina)
      .field("seq", seq);
  if (wasOnGround && !runner.onGround) TICKSCOPE_SPAN(kRunner, "movement", "Jump");
  if (!wasOnGround && runner.onGround) TICKSCOPE_SPAN_END(kRunner, "movement");
}

class Client {
 public:
  void update(int tick, Link& link) {
    TICKSCOPE_SCOPE().peer("client");
    const bool wasOnGround = runner_.onGround;
    if (const auto arrived = link.corrections.extract(tick)) correct(arrived.mapped());

    const Input input = inputs_[tick] = play(tick);
    TICKSCOPE_SCOPE().field("seq", tick);
    simulate(runner_, input);
    record(runner_, wasOnGround, tick);
    TICKSCOPE_MOVE(kRunner, tick)
        .input("jump", input.jump)
        .client("stamina", runner_.stamina)
        .client("position", runner_.position)
        .client("velocity", runner_.velocity);
    if (input.jump && ++presses_ == kLostJump) return;
    link.moves[tick + kLatency] = {input, runner_};
  }

 private:
  // The player presses jump near a hurdle, and again while stuck at one.
  Input play(int tick) {
    const bool isNearHurdle = std::any_of(std::begin(kLevel) + 1, std::end(kLevel) - 1, [&](const Box& hurdle) {
      return hurdle.centre.x > runner_.position.x && hurdle.centre.x - runner_.position.x < 170;
    });
    if (!isNearHurdle || tick - lastPress_ < kTicksBetweenPresses) return {};
    lastPress_ = tick;
    return {true};
  }

  void correct(const Correction& correction) {
    const Vec3 predicted = runner_.position;
    runner_ = correction.result;
    inputs_.erase(inputs_.begin(), inputs_.upper_bound(correction.seq));
    std::vector<Vec3> path{runner_.position};
    for (const auto& [seq, input] : inputs_) {
      TICKSCOPE_SCOPE().field("seq", seq).field("replayed", true);
      simulate(runner_, input);
      path.push_back(runner_.position);
    }
    TICKSCOPE_CORRECTION(kRunner, correction.seq)
        .field("error", correction.error)
        .field("replayedPath", path)
        .field("snap", distance(predicted, runner_.position))
        .field("replayedMoves", inputs_.size());
  }

  Runner runner_;
  std::map<int, Input> inputs_;
  int lastPress_ = -kTicksBetweenPresses, presses_ = 0;
};

class Server {
 public:
  void update(int tick, Link& link) {
    const int seq = tick - kLatency;
    if (seq < 0) return;
    const auto arrived = link.moves.extract(tick);
    const bool wasOnGround = runner_.onGround;
    TICKSCOPE_SCOPE().field("seq", seq);
    simulate(runner_, arrived ? arrived.mapped().input : Input{});
    record(runner_, wasOnGround, seq);

    // A move belongs to the client that made it. The server completes it with its own result.
    TICKSCOPE_MOVE(kRunner, seq)
        .peer("client")
        .server("stamina", runner_.stamina)
        .server("position", runner_.position)
        .server("velocity", runner_.velocity);
    if (!arrived) {
      TICKSCOPE_LOG("warning", "move {} never came", seq).entity(kRunner);
      TICKSCOPE_MOVE(kRunner, seq).peer("client").outcome("lost").serverInput("jump", false).field("ranTick", tick);
      return;
    }
    const float error = distance(arrived.mapped().result.position, runner_.position);
    const char* outcome = error < 1 ? "acked" : seq < firstMendedSeq_ ? "unanswered" : "corrected";
    if (outcome == std::string_view("corrected")) {
      link.corrections[tick + kLatency] = {seq, runner_, error};
      firstMendedSeq_ = tick + kLatency;
    }
    TICKSCOPE_MOVE(kRunner, seq).peer("client").outcome(outcome).key("arrivedTick", tick).field("error", error);
  }

 private:
  Runner runner_;
  int firstMendedSeq_ = 0;
};

} // namespace

int main(int count, char** arguments) {
  tickscope::Options options;
  options.name("Hurdles").tickRate(kTickRate).token(std::getenv("TICKSCOPE_TOKEN"));
  bool isFast = false;
  for (int i = 1; i < count; i++) {
    const std::string_view argument = arguments[i];
    if (argument == "--fast") {
      isFast = true;
      // The whole race is over before much of it has been sent.
      options.stopTimeout(60);
    } else if (argument.find("://") != argument.npos) {
      options.live(argument);
    } else {
      options.file(argument);
    }
  }
  if (TICKSCOPE_ENABLED && !tickscope::start(options)) {
    std::fputs("usage: hurdles [--fast] [ws://HOST:PORT] [FILE.jsonl]\n", stderr);
    return 2;
  }

  TICKSCOPE_TICK(0);
  for (const Box& box : kLevel) TICKSCOPE_LEVEL(box.name, box.centre).box(box.half);
  Link link;
  Client client;
  Server server;
  for (int tick = 0; tick < kTicks; tick++) {
    TICKSCOPE_TICK(tick);
    client.update(tick, link);
    server.update(tick, link);
    if (!isFast) std::this_thread::sleep_for(std::chrono::duration<float>(kStep));
  }
  TICKSCOPE_STOP();
  return tickscope::dropped() == 0 ? 0 : 1;
}
