// The rules of a hurdle race, in centimetres with Z up. The server and the client both run them.
#pragma once

#include <algorithm>
#include <cmath>

#include "tickscope.hpp"

struct Vec3 {
  float x, y, z;
};

struct Box {
  const char* name;
  Vec3 centre, half;
};

struct Input {
  bool jump = false;
};

struct Runner {
  Vec3 position{0, 0, 90}, velocity{0, 0, 0};
  float stamina = 100;
  bool onGround = true;
};

constexpr const char* kRunner = "runner";
constexpr int kTickRate = 60;
constexpr float kStep = 1.0f / kTickRate;
constexpr float kRunSpeed = 420, kJumpSpeed = 620, kGravity = 1500;
constexpr float kJumpCost = 45, kStaminaPerSecond = 15, kMaxStamina = 100;
constexpr Vec3 kRunnerHalf{30, 30, 90};
constexpr Box kLevel[] = {
    {"track", {1700, 0, -10}, {2000, 250, 10}}, {"hurdle 1", {500, 0, 30}, {10, 150, 30}},
    {"hurdle 2", {1050, 0, 30}, {10, 150, 30}}, {"hurdle 3", {1500, 0, 30}, {10, 150, 30}},
    {"hurdle 4", {2200, 0, 30}, {10, 150, 30}}, {"finish wall", {3600, 0, 150}, {20, 250, 150}},
};

// Moves the runner along one axis as far as the level allows. True if something stopped it.
inline bool slide(Runner& runner, const char* purpose, float Vec3::*axis, float distance) {
  constexpr float kSkin = 0.01f;
  const Vec3 from = runner.position;
  const float sign = distance < 0 ? -1.0f : 1.0f;
  float free = std::abs(distance);
  const Box* blocker = nullptr;
  for (const Box& box : kLevel) {
    const auto apart = [&](float Vec3::*along) {
      return std::abs(box.centre.*along - from.*along) - box.half.*along - kRunnerHalf.*along;
    };
    const auto overlaps = [&](float Vec3::*along) { return along == axis || apart(along) < -kSkin; };
    const bool isAhead = (box.centre.*axis - from.*axis) * sign > 0;
    if (isAhead && overlaps(&Vec3::x) && overlaps(&Vec3::y) && overlaps(&Vec3::z) && apart(axis) < free) {
      free = std::max(apart(axis), 0.0f);
      blocker = &box;
    }
  }
  Vec3 to = from, normal{0, 0, 0};
  to.*axis += distance;
  normal.*axis = -sign;
  runner.position.*axis += sign * free;
  TICKSCOPE_CHECK(kRunner, purpose, from, to).box(kRunnerHalf).with([&](tickscope::Record& check) {
    if (blocker) check.hit(free / std::abs(distance), runner.position, normal, "world", "component", blocker->name);
  });
  return blocker != nullptr;
}

inline void tryToJump(Runner& runner) {
  TICKSCOPE_DECISION(kRunner, "Jump")
      .step("on the ground", runner.onGround)
      .atLeast("stamina", runner.stamina, kJumpCost);
  if (!runner.onGround || runner.stamina < kJumpCost) return;
  runner.stamina -= kJumpCost;
  runner.velocity.z = kJumpSpeed;
}

inline void simulate(Runner& runner, Input input) {
  runner.stamina = std::min(runner.stamina + kStaminaPerSecond * kStep, kMaxStamina);
  if (input.jump) tryToJump(runner);
  runner.velocity.x = slide(runner, "run", &Vec3::x, kRunSpeed * kStep) ? 0 : kRunSpeed;
  runner.velocity.z -= kGravity * kStep;
  runner.onGround = slide(runner, "fall", &Vec3::z, runner.velocity.z * kStep);
  if (runner.onGround) runner.velocity.z = 0;
}
