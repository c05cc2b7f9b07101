// It is linked without the implementation, and the build looks for leftovers in its object file.
#define TICKSCOPE_ENABLED 0
#include "tickscope.hpp"

int main() {
  int evaluated = 0;
  const auto text = [&] { return evaluated++, "leftover"; };
  TICKSCOPE_START().file(text());
  TICKSCOPE_TICK(evaluated++);
  TICKSCOPE_SCOPE().peer(text());
  TICKSCOPE_STATE(text(), {0, 0, 0}).field("leftover", text());
  TICKSCOPE_REMOVED(text());
  TICKSCOPE_CHECK(text(), text(), {0, 0, 0}, {1, 1, 1});
  TICKSCOPE_SPAN(text(), text(), text());
  TICKSCOPE_SPAN_END(text(), text());
  TICKSCOPE_DECISION(text(), text()).step(text(), true);
  TICKSCOPE_MOVE(text(), evaluated++);
  TICKSCOPE_CORRECTION(text(), evaluated++);
  TICKSCOPE_EVENT(text(), text());
  TICKSCOPE_LOG(text(), "leftover {}", evaluated++);
  TICKSCOPE_SHAPE(text());
  TICKSCOPE_LEVEL(text());
  TICKSCOPE_DUMP(text());
  TICKSCOPE_STOP();
  return evaluated;
}
