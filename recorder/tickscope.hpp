// Tickscope's recorder for C++17. The manual is docs/cpp-recorder.md.
//
//   #define TICKSCOPE_IMPLEMENTATION // in one source file only
//   #include "tickscope.hpp"
//
//   TICKSCOPE_START().name("My game").live("ws://127.0.0.1:8080");
//   TICKSCOPE_TICK(frame);
//   TICKSCOPE_STATE("player", position).velocity(velocity).field("health", health);
//   TICKSCOPE_STOP();
//
// The game's threads only copy bytes into a lock-free queue. One worker thread makes JSON of them and does all I/O.
#ifndef TICKSCOPE_HPP
#define TICKSCOPE_HPP

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

// 0 compiles every macro out.
#ifndef TICKSCOPE_ENABLED
#define TICKSCOPE_ENABLED 1
#endif

// The export attribute of the library that holds the implementation, if other libraries record through it.
#ifndef TICKSCOPE_API
#define TICKSCOPE_API
#endif

// ==== Macros =========================================================================================================

#define TICKSCOPE_START() TICKSCOPE_IF_(TICKSCOPE_ENABLED)::tickscope::detail::Start() & ::tickscope::Options()
#define TICKSCOPE_STOP() (TICKSCOPE_IF_(TICKSCOPE_ENABLED)::tickscope::stop())
#define TICKSCOPE_TICK(tick) (TICKSCOPE_IF_(TICKSCOPE_ENABLED)::tickscope::setTick(static_cast<std::int64_t>(tick)))
#define TICKSCOPE_DUMP(path) (TICKSCOPE_RECORD_(Dump).key("path", path))

// Each of these is followed by any of Record's methods. Nothing on the line is evaluated unless it is recorded.
#define TICKSCOPE_STATE(/* entity, position */...) TICKSCOPE_RECORD_(State).asState(__VA_ARGS__)
#define TICKSCOPE_REMOVED(name) TICKSCOPE_RECORD_(State).entity(name).key("removed", true)
#define TICKSCOPE_CHECK(/* entity, name, start, end */...) TICKSCOPE_RECORD_(Check).asCheck(__VA_ARGS__)
#define TICKSCOPE_SPAN(/* entity, track, name */...) TICKSCOPE_RECORD_(Span).asSpan(__VA_ARGS__)
#define TICKSCOPE_SPAN_END(/* entity, track */...) TICKSCOPE_RECORD_(SpanEnd).asSpan(__VA_ARGS__)
#define TICKSCOPE_DECISION(/* entity, name */...) TICKSCOPE_RECORD_(Decision).asNamed(__VA_ARGS__)
#define TICKSCOPE_MOVE(/* entity, seq */...) TICKSCOPE_RECORD_(Move).asMove(__VA_ARGS__)
#define TICKSCOPE_CORRECTION(/* entity, seq */...) TICKSCOPE_RECORD_(Correction).asCorrection(__VA_ARGS__)
#define TICKSCOPE_EVENT(/* entity, name */...) TICKSCOPE_RECORD_(Event).asNamed(__VA_ARGS__)
#define TICKSCOPE_LOG(/* level, message, a value for each {} */...) TICKSCOPE_RECORD_(Log).asLog(__VA_ARGS__)
#define TICKSCOPE_SHAPE(/* name, position */...) TICKSCOPE_RECORD_(Shape).asShape(__VA_ARGS__).lasting(1)
#define TICKSCOPE_LEVEL(/* name, position */...) TICKSCOPE_RECORD_(Shape).asShape(__VA_ARGS__).key("layer", "level")

// What follows it goes into every record that this thread makes until the end of the block.
#if TICKSCOPE_ENABLED
#define TICKSCOPE_SCOPE()                              \
  ::tickscope::Scope TICKSCOPE_NAME_(scope, __LINE__); \
  TICKSCOPE_IF_(::tickscope::recording())::tickscope::detail::Ignore() & TICKSCOPE_NAME_(scope, __LINE__)
#else
#define TICKSCOPE_SCOPE() TICKSCOPE_RECORD_(Event)
#endif

// `&` binds more loosely than the calls that the user chains on, and more tightly than `?:`.
#define TICKSCOPE_IF_(condition) !(condition) ? void():
#define TICKSCOPE_RECORD_(kind)                                                              \
  TICKSCOPE_IF_(TICKSCOPE_ENABLED&& ::tickscope::recording())::tickscope::detail::Commit() & \
      ::tickscope::Record(::tickscope::detail::Kind::kind, TICKSCOPE_SOURCE_(__FILE__ ":" TICKSCOPE_QUOTE_(__LINE__)))
#define TICKSCOPE_SOURCE_(path) &(path)[std::integral_constant<int, ::tickscope::detail::fileNameStart(path)>::value]
#define TICKSCOPE_QUOTE_(number) TICKSCOPE_QUOTED_(number)
#define TICKSCOPE_QUOTED_(number) #number
#define TICKSCOPE_NAME_(name, number) TICKSCOPE_NAMED_(name, number)
#define TICKSCOPE_NAMED_(name, number) tickscope_##name##_##number

// Inlined, a literal key is a few constant stores rather than calls of strlen and memcpy.
#if defined(_MSC_VER)
#define TICKSCOPE_INLINE_ __forceinline
#elif defined(__OPTIMIZE__)
#define TICKSCOPE_INLINE_ __attribute__((always_inline))
#else
#define TICKSCOPE_INLINE_
#endif

namespace tickscope {

// ==== Starting and stopping ==========================================================================================

namespace detail {

struct Settings {
  std::string name = "untitled", units = "cm", up = "z", handed = "left", peer;
  double tickRate = 60;
  std::string path, url, token, session;
  double keptSeconds = 0, stopSeconds = 3;
  std::size_t bufferBytes = std::size_t{8} << 20, backlogBytes = std::size_t{64} << 20;
  void (*onMessage)(const char*) = nullptr;
};

} // namespace detail

// Give one or more of file, live and keepLast.
struct Options {
  Options& file(std::string_view path) { return set(settings.path, path); }
  Options& live(std::string_view url) { return set(settings.url, url); }
  Options& keepLast(double seconds) { return set(settings.keptSeconds, seconds); }

  Options& name(std::string_view title) { return set(settings.name, title); }
  Options& tickRate(double perSecond) { return set(settings.tickRate, perSecond); }
  Options& units(std::string_view unit) { return set(settings.units, unit); }
  Options& up(std::string_view axis) { return set(settings.up, axis); }
  Options& handed(std::string_view hand) { return set(settings.handed, hand); }
  Options& peer(std::string_view ownName) { return set(settings.peer, ownName); }

  // These two take what getenv gives, null included.
  Options& token(const char* secret) { return set(settings.token, secret ? secret : ""); }
  Options& session(const char* id) { return set(settings.session, id ? id : ""); }

  Options& bufferBytes(std::size_t bytes) { return set(settings.bufferBytes, bytes); }
  Options& backlogBytes(std::size_t bytes) { return set(settings.backlogBytes, bytes); }
  Options& stopTimeout(double seconds) { return set(settings.stopSeconds, seconds); }
  Options& onMessage(void (*handler)(const char*)) { return set(settings.onMessage, handler); }

  detail::Settings settings;

 private:
  template <class T, class U>
  Options& set(T& setting, U value) {
    setting = value;
    return *this;
  }
};

#if TICKSCOPE_ENABLED
// Ends any recording and begins another. If it cannot, it says why and returns false.
TICKSCOPE_API bool start(const Options& options);
// Writes what is left. It waits for the server no longer than the stop timeout.
TICKSCOPE_API void stop();
TICKSCOPE_API bool recording();
TICKSCOPE_API void setTick(std::int64_t tick);
// Waits until all records and dumps so far are in their files. False if that took too long.
TICKSCOPE_API bool flush(double seconds = 5);
// How many records were lost since the last start.
TICKSCOPE_API std::uint64_t dropped();
#else
inline bool start(const Options&) { return false; }
inline void stop() {}
inline bool recording() { return false; }
inline void setTick(std::int64_t) {}
inline bool flush(double = 5) { return true; }
inline std::uint64_t dropped() { return 0; }
#endif

// ==== Values, as the game's thread packs them ========================================================================

template <class T>
struct Vec {
  T x, y, z;
};

// For a game with no vector type. Unlike {x, y, z}, it leaves floats as floats.
template <class X, class Y, class Z>
Vec<std::common_type_t<X, Y, Z>> vec(X x, Y y, Z z) {
  using T = std::common_type_t<X, Y, Z>;
  return {static_cast<T>(x), static_cast<T>(y), static_cast<T>(z)};
}

namespace detail {

enum class Kind : std::uint8_t { State, Check, Span, SpanEnd, Decision, Move, Correction, Event, Log, Shape, Dump };

// A record is a Stamp and then entries, each a Place, a key and a value. A value is a Tag and its bytes.
struct Stamp {
  std::int64_t tick, clock;
  Kind kind;
};
enum class Place : std::uint8_t { Key, Field, Input, ServerInput, Client, Server, Note, Step, Hit, Argument };
enum class Tag : std::uint8_t { Null, Flag, Signed, Unsigned, Float, Double, Utf8, Utf16, Utf32, List, Object, End };

constexpr int fileNameStart(const char* path) {
  int found = 0;
  for (int i = 0; path[i] != 0; i++) found = path[i] == '/' || path[i] == '\\' ? i + 1 : found;
  return found;
}

template <template <class> class Probe, class T, class = void>
inline constexpr bool has = false;
template <template <class> class Probe, class T>
inline constexpr bool has<Probe, T, std::void_t<Probe<T>>> = true;

// clang-format off
template <class T> const T& some();
template <class T> using LowerXyz = decltype(some<T>().x + some<T>().y + some<T>().z);
template <class T> using UpperXyz = decltype(some<T>().X + some<T>().Y + some<T>().Z);
template <class T> using LowerW = decltype(+some<T>().w);
template <class T> using UpperW = decltype(+some<T>().W);
template <class T> using Range = decltype(some<T>().begin() != some<T>().end());
template <class T> using Packer = typename T::PacksItself;
// Each of these names the type of a string's characters. Unreal's FString gives its own through `*`.
template <class C> using Character = std::enable_if_t<std::is_same_v<C, char> || std::is_same_v<C, wchar_t> ||
    std::is_same_v<C, char16_t> || std::is_same_v<C, char32_t> || std::is_same_v<const C&, decltype(u8""[0])>, C>;
template <class C> Character<C> characterOf(const C*);
template <class T> using CString = decltype(detail::characterOf(some<T>()));
template <class T> using StdString = Character<typename T::traits_type::char_type>;
template <class T> using OwnString = CString<decltype(some<T>().c_str())>;
template <class T> using StarString = CString<decltype(*some<T>())>;
// clang-format on

class Bytes {
 public:
  Bytes() {} // Not `= default`, which may clear the whole array.
  Bytes(const Bytes&) = delete;
  Bytes& operator=(const Bytes&) = delete;
  ~Bytes() {
    if (data_ != small_) delete[] data_;
  }

  char* data() { return data_; }
  const char* data() const { return data_; }
  std::size_t size() const { return size_; }
  bool overflowed() const { return overflowed_; }

  void append(const Bytes& other) {
    if (char* to = claim(other.size_)) std::memcpy(to, other.data_, other.size_);
    overflowed_ |= other.overflowed_;
  }

  template <class... T>
  TICKSCOPE_INLINE_ void raw(T... bits) {
    if (char* to = claim((sizeof(T) + ...))) store(to, bits...);
  }

  template <class Prefix, class C>
  TICKSCOPE_INLINE_ void counted(Prefix prefix, const C* units, std::size_t count) {
    char* to = claim(sizeof prefix + sizeof(std::uint32_t) + count * sizeof(C));
    if (!to) return;
    to = store(to, prefix, static_cast<std::uint32_t>(count));
    if (count > 0) std::memcpy(to, units, count * sizeof(C));
  }

  template <class T>
  TICKSCOPE_INLINE_ void value(const T& item) {
    if constexpr (std::is_null_pointer_v<T>) {
      raw(Tag::Null);
    } else if constexpr (std::is_same_v<T, bool>) {
      raw(Tag::Flag, item);
    } else if constexpr (std::is_enum_v<T>) {
      value(static_cast<std::underlying_type_t<T>>(item));
    } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
      raw(Tag::Signed, static_cast<std::int64_t>(item));
    } else if constexpr (std::is_integral_v<T>) {
      raw(Tag::Unsigned, static_cast<std::uint64_t>(item));
    } else if constexpr (std::is_same_v<T, float>) {
      raw(Tag::Float, item);
    } else if constexpr (std::is_floating_point_v<T>) {
      raw(Tag::Double, static_cast<double>(item));
    } else if constexpr (has<Packer, T>) {
      item.pack(*this);
    } else if constexpr (has<CString, T>) {
      terminated<CString<T>>(item);
    } else if constexpr (has<StdString, T>) {
      characters(item.data(), item.size());
    } else if constexpr (has<OwnString, T>) {
      value(item.c_str());
    } else if constexpr (has<LowerXyz, T> && has<LowerW, T>) {
      list(item.x, item.y, item.z, item.w);
    } else if constexpr (has<UpperXyz, T> && has<UpperW, T>) {
      list(item.X, item.Y, item.Z, item.W);
    } else if constexpr (has<LowerXyz, T> || has<UpperXyz, T>) {
      point(item);
    } else if constexpr (std::is_class_v<T> && has<StarString, T>) {
      value(*item);
    } else {
      static_assert(std::is_array_v<T> || has<Range, T>, "Record a number, bool, enum, string, vector or range");
      range(item);
    }
  }

  // Leaves out the w with which SIMD vectors are padded.
  template <class T>
  void point(const T& item) {
    if constexpr (has<LowerXyz, T>) {
      list(item.x, item.y, item.z);
    } else if constexpr (has<UpperXyz, T>) {
      list(item.X, item.Y, item.Z);
    } else {
      list(item[0], item[1], item[2]);
    }
  }

  void members() {}
  template <class T, class... Rest>
  TICKSCOPE_INLINE_ void members(std::string_view key, const T& item, const Rest&... rest) {
    value(key);
    value(item);
    members(rest...);
  }

 private:
  // Null when the record has grown too large.
  TICKSCOPE_INLINE_ char* claim(std::size_t count) {
    if (count > capacity_ - size_ && !moveToHeap(count)) return nullptr;
    char* to = data_ + size_;
    size_ += count;
    return to;
  }

  template <class... T>
  TICKSCOPE_INLINE_ static char* store(char* to, T... bits) {
    ((std::memcpy(to, &bits, sizeof bits), to += sizeof bits), ...);
    return to;
  }

  template <class C>
  TICKSCOPE_INLINE_ void characters(const C* units, std::size_t count) {
    counted(sizeof(C) == 1 ? Tag::Utf8 : sizeof(C) == 2 ? Tag::Utf16 : Tag::Utf32, units, count);
  }

  template <class C>
  TICKSCOPE_INLINE_ void terminated(const C* units) {
    units ? characters(units, std::char_traits<C>::length(units)) : raw(Tag::Null);
  }

  template <class... T>
  void list(T... items) {
    if constexpr (sizeof...(T) == 3 && ((std::is_same_v<T, float> && ...) || (std::is_same_v<T, double> && ...))) {
      triple(items...);
    } else {
      raw(Tag::List);
      (value(items), ...);
      raw(Tag::End);
    }
  }

  template <class R>
  void range(const R& items) {
    raw(Tag::List);
    for (const auto& item : items) value(item);
    raw(Tag::End);
  }

  template <class Real>
  TICKSCOPE_INLINE_ void triple(Real x, Real y, Real z) {
    constexpr Tag kTag = sizeof(Real) == 4 ? Tag::Float : Tag::Double;
    raw(Tag::List, kTag, x, kTag, y, kTag, z, Tag::End);
  }

#if TICKSCOPE_ENABLED
  TICKSCOPE_API bool moveToHeap(std::size_t more);
#else
  bool moveToHeap(std::size_t) { return false; }
#endif

  char small_[1024];
  char* data_ = small_;
  std::size_t size_ = 0, capacity_ = sizeof small_;
  bool overflowed_ = false;
};

template <class Function>
struct Packed {
  using PacksItself = void;
  Function pack;
};

template <class Function>
Packed<Function> packed(Function pack) {
  return {pack};
}

template <class V>
auto point(const V& vector) {
  return packed([&vector](Bytes& bytes) { bytes.point(vector); });
}

#if TICKSCOPE_ENABLED
// The entries of this thread's innermost scope, or null.
TICKSCOPE_API const Bytes*& scoped();
TICKSCOPE_API void commit(Kind kind, Bytes& bytes);
#else
inline const Bytes* scoped() { return nullptr; }
inline void commit(Kind, Bytes&) {}
#endif

} // namespace detail

// A nested value: object("name", name, "score", 0.5). It refers to its arguments, so use it on the same line.
template <class... T>
auto object(const T&... keysAndValues) {
  return detail::packed([&](detail::Bytes& bytes) {
    bytes.raw(detail::Tag::Object);
    bytes.members(keysAndValues...);
    bytes.raw(detail::Tag::End);
  });
}

// ==== Records ========================================================================================================

// A key that is given twice keeps its later value.
class Record {
  using Kind = detail::Kind;
  using Place = detail::Place;
  using Braces = Vec<double>;

 public:
  Record(Kind kind, const char* source) : Record(kind) {
    field(kind == Kind::SpanEnd ? "endSource" : "source", source);
  }

  // clang-format off
  template <class T> TICKSCOPE_INLINE_ Record& field(std::string_view name, const T& value) { return put(Place::Field, name, value); }
  template <class T> TICKSCOPE_INLINE_ Record& key(std::string_view name, const T& value) { return put(Place::Key, name, value); }
  template <class T> Record& entity(const T& name) { return key("entity", name); }
  template <class T> Record& peer(const T& name) { return key("peer", name); }
  template <class T> Record& id(const T& value) { return key("id", value); }
  template <class T> Record& cause(const T& otherId) { return key("cause", otherId); }
  template <class T> Record& time(T seconds) { return key("time", seconds); }
  template <class T> Record& tick(T number) { return key("tick", static_cast<std::int64_t>(number)); }
  // For loops and conditions: with([&](tickscope::Record& record) { ... }).
  template <class F> Record& with(F&& add) { return add(*this), *this; }

  // States, checks and shapes
  template <class V = Braces> Record& velocity(const V& vector) { return key("velocity", detail::point(vector)); }
  template <class T> Record& yaw(T degrees) { return key("yaw", degrees); }
  template <class Q> Record& rotation(const Q& quaternion) { return key("rotation", quaternion); }
  template <class T> Record& color(const T& css) { return key("color", css); }
  template <class T> Record& mesh(const T& asset) { return key("shape", "mesh").key("asset", asset); }
  template <class R> Record& line(const R& points) { return key("shape", "line").key("points", points); }
  template <class V> Record& line(std::initializer_list<V> points) { return key("shape", "line").key("points", points); }
  template <class T> Record& sphere(T radius) { return solid(kind_ == Kind::Shape ? "sphere" : "capsule", vec(radius, radius, radius)); }
  template <class R, class H> Record& capsule(R radius, H halfHeight) { return solid("capsule", vec(radius, radius, halfHeight)); }
  template <class V = Braces> Record& box(const V& halfSizes) { return solid(kind_ == Kind::Check ? "extent" : "box", halfSizes); }

  // Spans and shapes
  template <class T> Record& lasting(T ticks) { return put(Place::Note, "lasting", static_cast<std::int64_t>(ticks)); }
  Record& untilTheEnd() { return put(Place::Note, "lasting", nullptr); }

  // Decisions and moves
  template <class T> Record& outcome(const T& word) { return key("outcome", word); }
  template <class T> Record& reason(const T& sentence) { return key("reason", sentence); }
  template <class T> TICKSCOPE_INLINE_ Record& input(std::string_view name, const T& value) { return put(Place::Input, name, value); }
  template <class T> TICKSCOPE_INLINE_ Record& serverInput(std::string_view name, const T& value) { return put(Place::ServerInput, name, value); }
  template <class T> TICKSCOPE_INLINE_ Record& client(std::string_view name, const T& value) { return put(Place::Client, name, value); }
  template <class T> TICKSCOPE_INLINE_ Record& server(std::string_view name, const T& value) { return put(Place::Server, name, value); }
  // clang-format on

  // `more` is further keys and values of the step, such as "value", 3, "limit", 2.
  template <class... More>
  TICKSCOPE_INLINE_ Record& step(std::string_view name, bool passed, const More&... more) {
    if (!passed && !failed_) put(Place::Note, "failed", name);
    failed_ |= !passed;
    return putObject(Place::Step, "name", name, "passed", passed, more...);
  }

  template <class T, class L, class... More>
  Record& atLeast(std::string_view name, T value, L limit, const More&... more) {
    return step(name, isAtMost(limit, value), "value", value, "comparison", ">=", "limit", limit, more...);
  }

  template <class T, class L, class... More>
  Record& atMost(std::string_view name, T value, L limit, const More&... more) {
    return step(name, isAtMost(value, limit), "value", value, "comparison", "<=", "limit", limit, more...);
  }

  // `fraction` is how far along the check it hit, from 0 to 1. `more` is further keys and values of the hit.
  template <class T, class A, class L = Braces, class N = Braces, class... More>
  Record& hit(T fraction, const L& location, const N& normal, const A& actor, const More&... more) {
    return putObject(Place::Hit, "time", fraction, "location", detail::point(location), "normal", detail::point(normal),
                     "actor", actor, more...);
  }

  template <class T, class A, class L = Braces, class N = Braces, class... More>
  Record& hitIf(bool didHit, T fraction, const L& location, const N& normal, const A& actor, const More&... more) {
    return didHit ? hit(fraction, location, normal, actor, more...) : *this;
  }

  // The rest is for the macros.

  template <class E, class V = Braces>
  Record& asState(const E& who, const V& position) {
    return entity(who).key("position", detail::point(position));
  }

  template <class E, class N>
  Record& asNamed(const E& who, const N& name) {
    return entity(who).key("name", name);
  }

  template <class E, class N, class A = Braces, class B = Braces>
  Record& asCheck(const E& who, const N& name, const A& from, const B& to) {
    return asNamed(who, name).key("shape", "line").key("start", detail::point(from)).key("end", detail::point(to));
  }

  template <class E, class T, class... N>
  Record& asSpan(const E& who, const T& track, const N&... name) {
    return (entity(who).key("track", track), ..., key("name", name));
  }

  template <class E, class S>
  Record& asMove(const E& who, S seq) {
    return entity(who).key("seq", seq);
  }

  template <class E, class S>
  Record& asCorrection(const E& who, S seq) {
    return asNamed(who, "correction").field("seq", seq);
  }

  template <class L, class M, class... Values>
  Record& asLog(const L& level, const M& message, const Values&... values) {
    return (key("name", "log").field("level", level).field("message", message), ..., put(Place::Argument, "", values));
  }

  template <class N>
  Record& asShape(const N& name) {
    return key("name", name);
  }

  template <class N, class V = Braces>
  Record& asShape(const N& name, const V& position) {
    return asShape(name).key("position", detail::point(position));
  }

  void commit() { detail::commit(kind_, bytes_); }

 protected:
  explicit Record(Kind kind) : kind_(kind) {
    const detail::Bytes* scope = detail::scoped();
    scope ? bytes_.append(*scope) : bytes_.raw(detail::Stamp{});
  }

  detail::Bytes bytes_;

 private:
  template <class T>
  TICKSCOPE_INLINE_ Record& put(Place place, std::string_view name, const T& value) {
    bytes_.counted(place, name.data(), name.size());
    bytes_.value(value);
    return *this;
  }

  template <class... T>
  TICKSCOPE_INLINE_ Record& putObject(Place place, const T&... keysAndValues) {
    bytes_.raw(place, std::uint32_t{0}, detail::Tag::Object);
    bytes_.members(keysAndValues...);
    bytes_.raw(detail::Tag::End);
    return *this;
  }

  // As the game's own `<=` would compare them, without its warnings.
  template <class A, class B>
  static bool isAtMost(A a, B b) {
    return static_cast<std::common_type_t<A, B>>(a) <= static_cast<std::common_type_t<A, B>>(b);
  }

  template <class V>
  Record& solid(const char* shape, const V& extent) {
    return key("shape", shape).key("extent", detail::point(extent));
  }

  Kind kind_;
  bool failed_ = false;
};

#if TICKSCOPE_ENABLED
class Scope : public Record {
 public:
  Scope() : Record(detail::Kind::Event), outer_(detail::scoped()) { detail::scoped() = &bytes_; }
  ~Scope() { detail::scoped() = outer_; }

 private:
  const detail::Bytes* outer_;
};
#endif

namespace detail {

struct Commit {
  void operator&(Record& record) const { record.commit(); }
};

struct Ignore {
  void operator&(const Record&) const {}
};

struct Start {
  void operator&(const Options& options) const { start(options); }
};

} // namespace detail
} // namespace tickscope

#endif // TICKSCOPE_HPP

#if defined(TICKSCOPE_IMPLEMENTATION) && TICKSCOPE_ENABLED && !defined(TICKSCOPE_IMPLEMENTED)
#define TICKSCOPE_IMPLEMENTED

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <optional>
#include <random>
#include <system_error>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#ifdef _WIN32
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <share.h>
#include <winsock2.h>
#include <ws2tcpip.h>
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32.lib")
#endif
#else
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace tickscope {
namespace detail {

using Clock = std::chrono::steady_clock;
constexpr std::size_t npos = std::string_view::npos;

inline Clock::time_point inSeconds(double seconds) {
  constexpr double kYear = 365.0 * 24 * 3600;
  std::chrono::duration<double> wait(seconds < kYear ? seconds : kYear);
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
}

inline void nap(int milliseconds) { std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds)); }

inline void say(const Settings& settings, const std::string& message) {
  if (settings.onMessage) return settings.onMessage(message.c_str());
  std::fprintf(stderr, "tickscope: %s\n", message.c_str());
}

inline std::string randomName() {
  constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyz0123456789";
  std::random_device random;
  std::string name;
  while (name.size() < 8) name += kAlphabet[random() % kAlphabet.size()];
  return name;
}

inline std::string lowerCase(std::string_view original) {
  std::string lower(original);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

inline std::optional<std::int64_t> integerAt(std::string_view digits) {
  std::int64_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) return std::nullopt;
  return number;
}

inline std::atomic<std::uint64_t> droppedRecords{0};

// ==== The queue from the game's threads to the worker ================================================================

// Writers claim cells by moving `head_`, fill them, and then publish the length of what they wrote.
class Queue {
 public:
  explicit Queue(std::size_t bytes) : cells_(cellsFor(bytes) + kSpareCells), data_(cells_ * kCell), lengths_(cells_) {}

  // A command may use the spare cells, so that a dump still works when records are being dropped.
  bool push(const char* bytes, std::size_t length, bool isCommand) {
    const std::size_t room = isCommand ? cells_ : cells_ - kSpareCells;
    std::uint64_t at = head_.load(std::memory_order_relaxed);
    do {
      if (at + cellsFor(length) > tail_.load(std::memory_order_acquire) + room) return false;
    } while (!head_.compare_exchange_weak(at, at + cellsFor(length), std::memory_order_relaxed));
    const std::size_t cell = static_cast<std::size_t>(at % cells_), first = beforeWrap(cell, length);
    std::memcpy(&data_[cell * kCell], bytes, first);
    if (first < length) std::memcpy(data_.data(), bytes + first, length - first);
    lengths_[cell].store(static_cast<std::uint32_t>(length), std::memory_order_release);
#ifdef __GNUC__
    // The cells ahead left the cache a whole lap ago.
    const std::size_t ahead = cell + kPrefetchCells, end = (std::min)(ahead + cellsFor(length), cells_);
    for (std::size_t next = ahead; next < end; next++) __builtin_prefetch(&data_[next * kCell], 1);
#endif
    return true;
  }

  bool pop(std::string& record) {
    const std::uint64_t at = tail_.load(std::memory_order_relaxed);
    const std::size_t cell = static_cast<std::size_t>(at % cells_);
    const std::size_t length = lengths_[cell].load(std::memory_order_acquire), first = beforeWrap(cell, length);
    if (length == 0) return false;
    record.assign(&data_[cell * kCell], first).append(data_.data(), length - first);
    lengths_[cell].store(0, std::memory_order_relaxed);
    tail_.store(at + cellsFor(length), std::memory_order_release);
    return true;
  }

  std::uint64_t pushed() const { return head_.load(); }
  std::uint64_t popped() const { return tail_.load(); }

 private:
  static constexpr std::size_t kCell = 64, kSpareCells = 64, kPrefetchCells = 16;
  static std::size_t cellsFor(std::size_t bytes) { return (bytes + kCell - 1) / kCell; }
  std::size_t beforeWrap(std::size_t cell, std::size_t length) const {
    return (std::min)(length, (cells_ - cell) * kCell);
  }

  const std::size_t cells_;
  std::vector<char> data_;
  std::vector<std::atomic<std::uint32_t>> lengths_;
  alignas(kCell) std::atomic<std::uint64_t> head_{0};
  alignas(kCell) std::atomic<std::uint64_t> tail_{0};
};

// ==== JSON ===========================================================================================================

constexpr char32_t kReplacement = 0xFFFD;

template <class T>
T take(std::string_view& bytes) {
  T value;
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
  return value;
}

inline std::string_view takeCounted(std::string_view& bytes, std::size_t unitSize = 1) {
  const std::size_t length = take<std::uint32_t>(bytes) * unitSize;
  const std::string_view units = bytes.substr(0, length);
  bytes.remove_prefix(length);
  return units;
}

inline char32_t takeUtf8(std::string_view& bytes) {
  const char32_t lead = take<std::uint8_t>(bytes);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return kReplacement;
  const int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  char32_t code = lead & (0x3Fu >> more);
  for (int i = 0; i < more; i++) {
    if (bytes.empty() || (bytes[0] & 0xC0) != 0x80) return kReplacement;
    code = code << 6 | (take<std::uint8_t>(bytes) & 0x3Fu);
  }
  const bool overlong = code < (more == 3 ? 0x10000u : more == 2 ? 0x800u : 0x80u);
  return overlong ? kReplacement : code;
}

inline char32_t takeUtf16(std::string_view& bytes) {
  const char32_t high = take<char16_t>(bytes);
  std::string_view after = bytes;
  const char32_t low = after.empty() ? 0 : take<char16_t>(after);
  if (high >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10) return high;
  bytes = after;
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

inline void writeCharacter(std::string& out, char32_t code) {
  if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) code = kReplacement;
  if (code < 0x20) {
    out.append(code < 0x10 ? "\\u000" : "\\u001").push_back("0123456789abcdef"[code & 15]);
  } else if (code < 0x80) {
    if (code == '"' || code == '\\') out += '\\';
    out += static_cast<char>(code);
  } else {
    int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out += static_cast<char>(0xFF80u >> more | code >> 6 * more);
    while (more-- > 0) out += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
  }
}

inline void writeString(std::string& out, std::string_view units, char32_t (*next)(std::string_view&) = takeUtf8) {
  out += '"';
  while (!units.empty()) writeCharacter(out, next(units));
  out += '"';
}

inline std::string jsonString(std::string_view utf8) {
  std::string json;
  writeString(json, utf8);
  return json;
}

// A JSON value as the inside of a JSON string.
inline std::string inside(std::string_view json) {
  const std::string string = json[0] == '"' ? std::string(json) : jsonString(json);
  return string.substr(1, string.size() - 2);
}

// The JSON string that `json` begins with. Control characters stay escaped.
inline std::string unescaped(std::string_view json) {
  std::string value;
  for (std::size_t i = 1; i < json.size() && json[i] != '"'; i++) {
    if (json[i] == '\\' && i + 1 < json.size() && (json[i + 1] == '"' || json[i + 1] == '\\')) i++;
    value += json[i];
  }
  return value;
}

// It looks at bits, because a game built with fast math may take every number as finite.
template <class Real, class Bits>
void writeReal(std::string& out, Bits bits) {
  constexpr int kFraction = sizeof(Real) == 4 ? 23 : 52;
  constexpr Bits kSign = Bits{1} << (8 * sizeof(Bits) - 1), kInfinity = (kSign - 1) >> kFraction << kFraction;
  constexpr Bits kFirstSparse = ((kInfinity >> kFraction) / 2 + kFraction + 1) << kFraction;
  const Bits magnitude = bits & ~kSign;
  if (magnitude >= kInfinity) {
    out += magnitude > kInfinity ? "\"NaN\"" : bits & kSign ? "\"-Infinity\"" : "\"Infinity\"";
  } else if (bits == kSign) {
    out += "-0.0"; // As the integer -0 it would lose its sign.
  } else {
    Real number;
    std::memcpy(&number, &bits, sizeof number);
    // Where not every integer has a value, the plain form would spell out more digits than are needed.
    char digits[32], *const limit = digits + sizeof digits;
    out.append(digits, magnitude < kFirstSparse
                           ? std::to_chars(digits, limit, number).ptr
                           : std::to_chars(digits, limit, number, std::chars_format::scientific).ptr);
  }
}

inline void writeValue(std::string& out, std::string_view& bytes);

inline void writeMany(std::string& out, std::string_view& bytes, bool isObject) {
  out += isObject ? '{' : '[';
  for (std::size_t i = 0; static_cast<Tag>(bytes[0]) != Tag::End; i++) {
    if (i > 0) out += isObject && i % 2 == 1 ? ':' : ',';
    writeValue(out, bytes);
  }
  bytes.remove_prefix(1);
  out += isObject ? '}' : ']';
}

inline void writeValue(std::string& out, std::string_view& bytes) {
  // clang-format off
  switch (take<Tag>(bytes)) {
    case Tag::Null: case Tag::End: out += "null"; break;
    case Tag::Flag: out += take<bool>(bytes) ? "true" : "false"; break;
    case Tag::Signed: out += std::to_string(take<std::int64_t>(bytes)); break;
    case Tag::Unsigned: out += std::to_string(take<std::uint64_t>(bytes)); break;
    case Tag::Float: writeReal<float>(out, take<std::uint32_t>(bytes)); break;
    case Tag::Double: writeReal<double>(out, take<std::uint64_t>(bytes)); break;
    case Tag::Utf8: writeString(out, takeCounted(bytes)); break;
    case Tag::Utf16: writeString(out, takeCounted(bytes, 2), takeUtf16); break;
    case Tag::Utf32: writeString(out, takeCounted(bytes, 4), take<char32_t>); break;
    case Tag::List: writeMany(out, bytes, false); break;
    case Tag::Object: writeMany(out, bytes, true); break;
  }
  // clang-format on
}

// The members of an object or the items of a list, each as JSON. It keeps its strings from one record to the next.
class Members {
 public:
  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }
  const std::string& operator[](std::size_t index) const { return members_[index].second; }

  std::string& add(std::string_view key = {}) {
    if (size_ == members_.size()) members_.emplace_back();
    members_[size_].first = key;
    return members_[size_++].second.erase();
  }

  std::string* find(std::string_view key) {
    for (std::size_t i = 0; i < size_; i++) {
      if (members_[i].first == key) return &members_[i].second;
    }
    return nullptr;
  }

  // Gives the member's JSON, emptied.
  std::string& set(std::string_view key) {
    std::string* json = find(key);
    return json ? json->erase() : add(key);
  }

  std::string_view get(std::string_view key) {
    const std::string* json = find(key);
    return json ? *json : std::string_view();
  }

  // A member that was left empty is left out.
  void write(std::string& out, bool isObject) const {
    out += isObject ? '{' : '[';
    const std::size_t opened = out.size();
    for (std::size_t i = 0; i < size_; i++) {
      if (members_[i].second.empty()) continue;
      if (out.size() > opened) out += ',';
      if (isObject) writeString(out, members_[i].first), out += ':';
      out += members_[i].second;
    }
    out += isObject ? '}' : ']';
  }

 private:
  std::vector<std::pair<std::string_view, std::string>> members_;
  std::size_t size_ = 0;
};

inline std::string headerLine(const Settings& settings, const std::string& moreKeys = {}) {
  std::string line = R"({"type":"session","format":1,"name":)" + jsonString(settings.name) + R"(,"tickRate":)";
  std::string_view rate(reinterpret_cast<const char*>(&settings.tickRate), sizeof settings.tickRate);
  writeReal<double>(line, take<std::uint64_t>(rate));
  return line + R"(,"units":)" + jsonString(settings.units) + R"(,"up":)" + jsonString(settings.up) + R"(,"handed":)" +
         jsonString(settings.handed) + moreKeys + "}\n";
}

// ==== From packed records to lines ===================================================================================

struct Line {
  Kind kind = Kind::Event;
  std::int64_t tick = 0, clock = 0;
  std::string json, peer;
  // Of what holds beyond its tick: what it is a version of (empty if nothing), and for how many more ticks it holds.
  std::string subject;
  std::optional<std::int64_t> ticksLeft;
};

class Formatter {
 public:
  explicit Formatter(const Settings& settings) : ownPeer_(settings.peer.empty() ? "" : jsonString(settings.peer)) {}

  // Gives `emit` the record's lines. False if it has too many keys.
  template <class Emit>
  bool format(std::string_view record, Emit emit) {
    if (!unpack(record)) return false;
    const Kind kind = stamp_.kind;
    if (const auto ticks = integerAt(at(Place::Note).get("lasting")); ticks && isSpanOrShape()) {
      keys().set("endTick") = std::to_string(plus(stamp_.tick, (std::max)(*ticks, std::int64_t{1}) - 1));
    }
    if (kind == Kind::Span) beginSpan(emit);
    if (kind == Kind::SpanEnd && !endSpan()) return true;
    if (kind == Kind::Decision) conclude();
    if (kind == Kind::Move) setIfAbsent("id", idOf("move", keys().get("seq")));
    if (kind == Kind::Correction) {
      // The viewer asks for an explanation by id.
      setIfAbsent("id", idOf("correction", at(Place::Field).get("seq")));
      setIfAbsent("cause", idOf("move", at(Place::Field).get("seq")));
    }
    if (kind == Kind::Log) fillInMessage();
    nest();
    emit(lineOf(keys(), kind));
    return true;
  }

  Line droppedLine(const Stamp& now, std::uint64_t count) const {
    std::string json = R"({"type":"event","tick":)" + std::to_string(now.tick);
    if (!ownPeer_.empty()) json += R"(,"peer":)" + ownPeer_;
    json += R"(,"name":"recordsDropped","fields":{"count":)" + std::to_string(count) + "}}\n";
    return {Kind::Event, now.tick, now.clock, json, ownPeer_, {}, 0};
  }

 private:
  static constexpr std::size_t kMaxMembers = 1024, kMaxOpenSpans = 65536;

  struct OpenSpan {
    std::int64_t tick;
    std::string id, name;
  };

  // Ticks may be any integer, so this wraps where `+` would be undefined.
  static std::int64_t plus(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
  }

  Members& at(Place place) { return places_[static_cast<std::size_t>(place)]; }
  Members& keys() { return at(Place::Key); }
  bool isSpanOrShape() const { return stamp_.kind == Kind::Span || stamp_.kind == Kind::Shape; }

  void setIfAbsent(std::string_view key, const std::string& json) {
    if (keys().get(key).empty()) keys().set(key) = json;
  }

  bool unpack(std::string_view record) {
    static constexpr const char* kTypes[] = {"state", "check", "span",  "span",  "decision",
                                             "move",  "event", "event", "event", "shape"};
    stamp_ = take<Stamp>(record);
    for (Members& members : places_) members.clear();
    writeString(keys().add("type"), kTypes[static_cast<std::size_t>(stamp_.kind)]);
    keys().add("tick");
    keys().add("peer") = ownPeer_;
    while (!record.empty()) {
      const Place place = take<Place>(record);
      const std::string_view key = takeCounted(record);
      const bool isList = place >= Place::Step;
      writeValue(isList ? at(place).add() : at(place).set(key), record);
      if (!isList && at(place).size() > kMaxMembers) return false;
    }
    stamp_.tick = integerAt(keys().get("tick")).value_or(stamp_.tick);
    keys().set("tick") = std::to_string(stamp_.tick);
    // Games often know these by a number or an enum.
    for (std::string_view key : {"peer", "entity", "name", "track", "id", "cause", "outcome"}) {
      std::string* json = keys().find(key);
      if (!json || json->empty()) continue;
      if (*json == "null" || *json == "\"\"") {
        json->clear();
      } else if (json->front() != '"') {
        *json = jsonString(*json);
      }
    }
    return true;
  }

  std::string ownerOf(Members& record, std::string_view key) {
    const std::string_view peer = record.get("peer");
    return std::string(peer == "\"server\"" ? "" : peer).append(key).append(record.get(key));
  }

  std::string trackKey() { return ownerOf(keys(), "entity").append("track").append(keys().get("track")); }

  // A track holds one open span at a time, so the game need keep no id.
  template <class Emit>
  void beginSpan(Emit emit) {
    if (!keys().get("endTick").empty()) return;
    const std::string track = trackKey();
    if (const auto open = openSpans_.find(track); open != openSpans_.end()) {
      Members end;
      for (std::string_view key : {"type", "tick", "peer", "entity", "track"}) end.add(key) = keys().get(key);
      complete(end, open->second, plus(stamp_.tick, -1));
      emit(lineOf(end, Kind::SpanEnd));
    } else if (openSpans_.size() >= kMaxOpenSpans) {
      openSpans_.erase(openSpans_.begin());
    }
    setIfAbsent("id", "\"span-" + idPrefix_ + std::to_string(++spans_) + '"');
    openSpans_[track] = {stamp_.tick, std::string(keys().get("id")), std::string(keys().get("name"))};
  }

  bool endSpan() {
    const auto open = openSpans_.find(trackKey());
    if (open == openSpans_.end()) return false;
    complete(keys(), open->second, stamp_.tick);
    openSpans_.erase(open);
    return true;
  }

  // It repeats the name, so that the end still reads well if the beginning was lost.
  static void complete(Members& end, const OpenSpan& span, std::int64_t endTick) {
    end.set("id") = span.id;
    end.set("name") = span.name;
    end.set("tick") = end.set("endTick") = std::to_string((std::max)(span.tick, endTick));
  }

  void conclude() {
    const std::string_view failed = at(Place::Note).get("failed");
    setIfAbsent("outcome", failed.empty() ? "\"started\"" : "\"refused\"");
    if (!failed.empty()) setIfAbsent("reason", "\"The condition '" + inside(failed) + "' failed.\"");
  }

  std::string idOf(const std::string& what, std::string_view seq) {
    const std::string_view entity = keys().get("entity");
    return '"' + what + '-' + (entity.empty() ? "" : inside(entity) + '-') + inside(seq) + '"';
  }

  void fillInMessage() {
    const Members& values = at(Place::Argument);
    if (values.size() == 0) return;
    const std::string pattern = inside(at(Place::Field).get("message"));
    std::string& message = at(Place::Field).set("message") = "\"";
    std::size_t done = 0;
    for (std::size_t i = 0; i < values.size(); i++) {
      const std::size_t gap = pattern.find("{}", done);
      message.append(pattern, done, gap - done).append(gap == npos ? " " : "").append(inside(values[i]));
      done = gap == npos ? pattern.size() : gap + 2;
    }
    message.append(pattern, done).push_back('"');
  }

  void nest() {
    const auto put = [this](Place from, Place to, std::string_view key) {
      const bool isMiss = from == Place::Hit && stamp_.kind == Kind::Check;
      if (at(from).size() > 0 || isMiss) at(from).write(at(to).set(key), from < Place::Step);
    };
    put(Place::Input, Place::Field, "input");
    put(Place::ServerInput, Place::Field, "serverInput");
    put(Place::Client, Place::Field, "client");
    put(Place::Server, Place::Field, "server");
    put(Place::Step, Place::Key, "steps");
    put(Place::Hit, Place::Key, "hits");
    put(Place::Field, Place::Key, "fields");
  }

  const Line& lineOf(Members& record, Kind kind) {
    line_.kind = kind;
    line_.tick = integerAt(record.get("tick")).value_or(0);
    line_.clock = stamp_.clock;
    line_.peer = record.get("peer");
    record.write(line_.json.erase(), true);
    line_.json += '\n';
    line_.subject.clear();
    line_.ticksLeft = 0;
    if (kind == Kind::State) {
      line_.subject = ownerOf(record, "entity");
      if (record.get("removed") != "true") line_.ticksLeft.reset();
    } else if (kind == Kind::Span || kind == Kind::SpanEnd || kind == Kind::Shape) {
      if (!record.get("id").empty()) line_.subject = ownerOf(record, "id");
      const auto endTick = integerAt(record.get("endTick"));
      line_.ticksLeft = endTick ? std::optional(plus(plus(*endTick, ~line_.tick), 1)) : std::nullopt;
    }
    return line_;
  }

  const std::string ownPeer_;
  // Another process may write as the same peer.
  const std::string idPrefix_ = randomName() + '-';
  std::uint64_t spans_ = 0;
  std::unordered_map<std::string, OpenSpan> openSpans_;
  Stamp stamp_{};
  std::array<Members, static_cast<std::size_t>(Place::Argument) + 1> places_;
  Line line_;
};

// ==== Files ==========================================================================================================

class File {
 public:
  File(const Settings& settings, const std::string& path) : settings_(settings), path_(path), file_(create(path)) {
    if (!file_) fail();
    write(headerLine(settings));
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (file_) std::fclose(file_);
  }

  bool write(std::string_view lines) {
    if (file_ && std::fwrite(lines.data(), 1, lines.size(), file_) != lines.size()) fail();
    return file_ != nullptr;
  }

  bool flush() {
    if (file_ && std::fflush(file_) != 0) fail();
    return file_ != nullptr;
  }

 private:
  static std::FILE* create(const std::string& path) {
#ifdef _WIN32
    std::vector<wchar_t> wide(path.size() + 1);
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    return _wfsopen(wide.data(), L"wb", _SH_DENYWR);
#else
    return std::fopen(path.c_str(), "wb");
#endif
  }

  void fail() {
    const std::string cause = std::generic_category().message(errno);
    say(settings_, "cannot write " + path_ + ": " + cause);
    if (file_) std::fclose(file_);
    file_ = nullptr;
  }

  const Settings& settings_;
  const std::string path_;
  std::FILE* file_;
};

// ==== The last seconds ===============================================================================================

// The recent lines, and those older ones that still hold: shapes, open spans and each entity's last state.
class History {
 public:
  explicit History(const Settings& settings)
      : ticks_(settings.keptSeconds * settings.tickRate), maxBytes_(settings.backlogBytes) {}

  void add(const Line& line) {
    recent_.push_back(line);
    recentBytes_ += bytesOf(line);
    age(line.clock);
  }

  // What still holds is dated at its peer's first recent tick, so that the timeline has no long gap before it.
  void write(File& file, std::int64_t clock) {
    age(clock);
    forgetEnded();
    std::map<std::string, std::int64_t> firstTicks;
    for (const Line& line : recent_) {
      for (const std::string& peer : {line.peer, std::string("*")}) {
        std::int64_t& first = firstTicks.emplace(peer, line.tick).first->second;
        first = (std::min)(first, line.tick);
      }
    }
    for (const Holding& lines : holding_) {
      for (const Line& line : lines) {
        const auto first = firstTicks.find(firstTicks.count(line.peer) ? line.peer : "*");
        const bool isOlder = first != firstTicks.end() && line.tick < first->second;
        if (!isOlder) {
          file.write(line.json);
        } else if (!line.ticksLeft || line.tick + *line.ticksLeft >= first->second) {
          file.write(redated(line, first->second));
        }
      }
    }
    for (const Line& line : recent_) file.write(line.json);
  }

 private:
  using Holding = std::list<Line>;

  static std::size_t bytesOf(const Line& line) { return sizeof line + line.json.size() + line.subject.size(); }

  static std::string redated(const Line& line, std::int64_t tick) {
    constexpr std::string_view kTickKey = "\"tick\":";
    return std::string(line.json).insert(line.json.find(kTickKey) + kTickKey.size(),
                                         std::to_string(tick) + ",\"recordedTick\":");
  }

  Holding& holdingFor(const Line& line) { return holding_[line.kind == Kind::Shape && !line.ticksLeft ? 0 : 1]; }

  void age(std::int64_t clock) {
    while (!recent_.empty() &&
           (static_cast<double>(clock - recent_.front().clock) >= ticks_ || recentBytes_ + holdingBytes_ > maxBytes_)) {
      recentBytes_ -= bytesOf(recent_.front());
      retire(std::move(recent_.front()));
      recent_.pop_front();
    }
  }

  void retire(Line&& line) {
    retiredClock_ = line.clock;
    const bool isOver = line.ticksLeft && *line.ticksLeft <= 0;
    if (!line.subject.empty() && (isOver || line.kind == Kind::State)) {
      for (auto old = subjects_.find(line.subject); old != subjects_.end(); old = subjects_.find(line.subject)) {
        forget(old->second);
      }
    }
    if (isOver) return;
    holdingBytes_ += bytesOf(line);
    Holding& lines = holdingFor(line);
    const auto held = lines.insert(lines.end(), std::move(line));
    if (!held->subject.empty()) subjects_.emplace(held->subject, held);
    if (static_cast<double>(retiredClock_ - sweptClock_) >= ticks_) forgetEnded();
    // The level goes last.
    while (holdingBytes_ > maxBytes_ / 2) {
      forget(holding_[holding_[1].empty() ? 0 : 1].begin());
      droppedRecords++;
    }
  }

  void forgetEnded() {
    sweptClock_ = retiredClock_;
    for (auto line = holding_[1].begin(); line != holding_[1].end();) {
      const auto here = line++;
      if (here->ticksLeft && *here->ticksLeft < retiredClock_ - here->clock) forget(here);
    }
  }

  void forget(Holding::iterator line) {
    const auto versions = subjects_.equal_range(line->subject);
    const auto entry =
        std::find_if(versions.first, versions.second, [&](auto& each) { return &*each.second == &*line; });
    if (entry != versions.second) subjects_.erase(entry);
    holdingBytes_ -= bytesOf(*line);
    holdingFor(*line).erase(line);
  }

  const double ticks_;
  const std::size_t maxBytes_;
  std::deque<Line> recent_;
  // Shapes with no end, and all else.
  std::array<Holding, 2> holding_;
  std::unordered_multimap<std::string, Holding::iterator> subjects_;
  std::size_t recentBytes_ = 0, holdingBytes_ = 0;
  std::int64_t retiredClock_ = 0, sweptClock_ = 0;
};

// ==== TCP, without waiting ===========================================================================================

struct Address {
  std::string authority, host, port = "80", path;

  // Takes ws://host:port, with the path that a proxy may put in front of the service's routes.
  static std::optional<Address> parse(std::string_view url) {
    if (const std::size_t scheme = url.find("://"); scheme != npos) {
      const std::string name = lowerCase(url.substr(0, scheme));
      if (name != "ws" && name != "http") return std::nullopt;
      url.remove_prefix(scheme + 3);
    }
    Address address;
    address.host = address.authority = url.substr(0, url.find('/'));
    address.path = url.substr(address.authority.size());
    address.path = address.path.substr(0, address.path.find(kRoute));
    if (!address.path.empty() && address.path.back() == '/') address.path.pop_back();
    if (const std::size_t colon = address.host.find_last_of(":]"); colon != npos && address.host[colon] == ':') {
      address.port = address.host.substr(colon + 1);
      address.host.resize(colon);
    }
    if (address.host.size() > 2 && address.host[0] == '[')
      address.host = address.host.substr(1, address.host.size() - 2);
    const std::int64_t port = integerAt(address.port).value_or(0);
    if (address.host.empty() || port < 1 || port > 65535 || std::to_string(port) != address.port) return std::nullopt;
    return address;
  }

  static constexpr const char* kRoute = "/ws/v1/ingest";
};

// A name's addresses. getaddrinfo cannot be told to give up, so it gets a thread that nobody waits for.
struct Lookup {
  std::atomic<bool> done{false};
  addrinfo* found = nullptr;

  ~Lookup() {
    if (found) freeaddrinfo(found);
  }

  static std::shared_ptr<Lookup> begin(const Address& address) {
#ifdef _WIN32
    static WSADATA winsock;
    [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &winsock);
#endif
    const auto lookup = std::make_shared<Lookup>();
    const auto ask = [lookup, address](int flags) {
      addrinfo hints{};
      hints.ai_flags = flags;
      hints.ai_socktype = SOCK_STREAM;
      return getaddrinfo(address.host.c_str(), address.port.c_str(), &hints, &lookup->found) == 0;
    };
    lookup->done = ask(AI_NUMERICHOST);
    if (!lookup->done) std::thread([lookup, ask] { ask(0), lookup->done = true; }).detach();
    return lookup;
  }
};

class Socket {
 public:
  enum class Progress { Waiting, Connected, Failed };

  explicit Socket(const addrinfo& to) : handle_(open(to)) {
    failed_ =
        handle_ == kNone || (::connect(handle_, to.ai_addr, static_cast<socklen_t>(to.ai_addrlen)) != 0 && !busy());
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() {
    if (handle_ != kNone) release(handle_);
  }

  Progress progress() const {
    pollfd watch{handle_, POLLOUT, 0};
    if (!failed_ && !isReady(watch)) return Progress::Waiting;
    return failed_ || (watch.revents & (POLLERR | POLLHUP)) ? Progress::Failed : Progress::Connected;
  }

  // These two move what they can. They give how many bytes that was, or nothing when the connection has ended.
  std::optional<std::size_t> send(std::string& bytes) {
    const auto count = ::send(handle_, bytes.data(), static_cast<Size>(bytes.size()), kSendFlags);
    if (count < 0) return busy() ? std::optional<std::size_t>(0) : std::nullopt;
    bytes.erase(0, static_cast<std::size_t>(count));
    return static_cast<std::size_t>(count);
  }

  std::optional<std::size_t> receive(std::string& bytes) {
    char some[16384];
    const auto count = ::recv(handle_, some, sizeof some, 0);
    if (count <= 0) return count < 0 && busy() ? std::optional<std::size_t>(0) : std::nullopt;
    bytes.append(some, static_cast<std::size_t>(count));
    return static_cast<std::size_t>(count);
  }

 private:
#ifdef _WIN32
  using Handle = SOCKET;
  using Size = int;
  static constexpr Handle kNone = INVALID_SOCKET;
  static constexpr int kSendFlags = 0;
  static bool busy() { return WSAGetLastError() == WSAEWOULDBLOCK; }
  static bool isReady(pollfd& watch) { return WSAPoll(&watch, 1, 0) > 0; }
  static void release(Handle handle) { closesocket(handle); }
  static Handle open(const addrinfo& to) {
    const Handle handle = WSASocketW(to.ai_family, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    u_long on = 1;
    ioctlsocket(handle, static_cast<long>(FIONBIO), &on);
    return handle;
  }
#else
  using Handle = int;
  using Size = std::size_t;
  static constexpr Handle kNone = -1;
  static constexpr int kSendFlags = MSG_NOSIGNAL;
  static bool busy() { return errno == EAGAIN || errno == EINPROGRESS || errno == EINTR; }
  static bool isReady(pollfd& watch) { return ::poll(&watch, 1, 0) > 0; }
  static void release(Handle handle) { ::close(handle); }
  static Handle open(const addrinfo& to) {
    const Handle handle = ::socket(to.ai_family, SOCK_STREAM, 0);
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
    return handle;
  }
#endif

  const Handle handle_;
  bool failed_;
};

// ==== WebSocket (RFC 6455) ===========================================================================================

inline void writeBigEndian(std::string& out, std::uint64_t number, int bytes) {
  while (bytes-- > 0) out += static_cast<char>(number >> 8 * bytes);
}

inline std::uint64_t bigEndian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
  return number;
}

inline std::string sha1(std::string message) {
  const auto turned = [](std::uint32_t word, int bits) { return word << bits | word >> (32 - bits); };
  const std::uint64_t bits = message.size() * 8;
  message += '\x80';
  message.append((120 - message.size() % 64) % 64, '\0');
  writeBigEndian(message, bits, 8);
  std::array<std::uint32_t, 5> hash{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  for (std::size_t block = 0; block < message.size(); block += 64) {
    std::uint32_t w[80], a = hash[0], b = hash[1], c = hash[2], d = hash[3], e = hash[4];
    for (std::size_t i = 0; i < 80; i++) {
      w[i] = i < 16 ? static_cast<std::uint32_t>(bigEndian(message.substr(block + 4 * i, 4)))
                    : turned(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
      const std::uint32_t mixed = i < 20   ? ((b & c) | (~b & d)) + 0x5A827999
                                  : i < 40 ? (b ^ c ^ d) + 0x6ED9EBA1
                                  : i < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC
                                           : (b ^ c ^ d) + 0xCA62C1D6;
      const std::uint32_t next = turned(a, 5) + mixed + e + w[i];
      e = d, d = c, c = turned(b, 30), b = a, a = next;
    }
    hash = {hash[0] + a, hash[1] + b, hash[2] + c, hash[3] + d, hash[4] + e};
  }
  std::string digest;
  for (const std::uint32_t word : hash) writeBigEndian(digest, word, 4);
  return digest;
}

inline std::string base64(const std::string& bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string out;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string three = bytes.substr(at, 3);
    const std::uint64_t group = bigEndian(three) << 8 * (3 - three.size());
    for (std::size_t i = 0; i < 4; i++) out += i <= three.size() ? kDigits[group >> (18 - 6 * i) & 63] : '=';
  }
  return out;
}

// One connection's protocol, as bytes in and bytes out.
class WebSocket {
 public:
  static constexpr int kNormalClose = 1000;

  // Why it ended: a close frame's code, or else the status of a refused handshake, or else neither.
  struct Ending {
    std::string reason;
    int closeCode = 0, httpStatus = 0;
  };

  std::string incoming, outgoing;

  WebSocket(const Address& address, const std::string& token) {
    const std::string key = base64(randomBytes(16));
    accept_ = base64(sha1(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"));
    outgoing =
        "GET " + address.path + Address::kRoute + " HTTP/1.1\r\nHost: " + address.authority +
        "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + key +
        (token.empty() ? "" : "\r\nAuthorization: Bearer " + token) + "\r\n\r\n";
  }

  bool canSend() const { return open_ && !closing_; }
  bool isClosing() const { return closing_; }
  const std::optional<Ending>& ending() const { return ending_; }

  void sendText(std::string_view message) { sendFrame(kText, message); }

  void close(int code) {
    std::string payload;
    writeBigEndian(payload, static_cast<std::uint64_t>(code), 2);
    sendFrame(kClose, payload);
    closing_ = true;
  }

  // Reads `incoming` up to the end of the next message.
  std::optional<std::string> nextMessage() {
    if (!open_ && !ending_) readHandshake();
    while (open_ && !ending_ && incoming.size() >= 2) {
      const int opcode = incoming[0] & 0x0F, shortLength = incoming[1] & 0x7F;
      const bool isLast = (incoming[0] & 0x80) != 0, isControl = opcode >= kClose;
      const std::size_t headSize = shortLength == 127 ? 10 : shortLength == 126 ? 4 : 2;
      if (incoming.size() < headSize) break;
      const std::uint64_t length =
          headSize == 2 ? static_cast<std::uint64_t>(shortLength) : bigEndian(incoming.substr(2, headSize - 2));
      const bool fits =
          isControl ? isLast && headSize == 2 && opcode <= kPong : opcode == (partial_ ? kContinuation : kText);
      if (!fits || (incoming[0] & 0x70) || (incoming[1] & 0x80)) return fail(1002, "the server broke the protocol");
      if (length > kMaxBytes - (partial_ ? partial_->size() : 0)) return fail(1009, "the server sent too much");
      if (incoming.size() < headSize + length) break;
      const std::string payload = incoming.substr(headSize, static_cast<std::size_t>(length));
      incoming.erase(0, headSize + payload.size());
      if (isControl) {
        obey(opcode, payload);
        continue;
      }
      if (!partial_) partial_.emplace();
      partial_->append(payload);
      if (isLast) return std::exchange(partial_, std::nullopt);
    }
    return std::nullopt;
  }

 private:
  static constexpr int kContinuation = 0, kText = 1, kClose = 8, kPing = 9, kPong = 10;
  static constexpr std::size_t kMaxBytes = std::size_t{1} << 20;

  std::string randomBytes(std::size_t count) {
    std::string bytes;
    while (bytes.size() < count) writeBigEndian(bytes, random_(), 4);
    return bytes;
  }

  void readHandshake() {
    const std::size_t end = incoming.find("\r\n\r\n");
    if (end == npos && incoming.size() < kMaxBytes) return;
    const std::string head = incoming.substr(0, end) + "\r\n", lower = lowerCase(head);
    const auto header = [&](const std::string& name) {
      const std::size_t at = lower.find("\r\n" + name + ':');
      const std::size_t from = at == npos ? npos : head.find_first_not_of(" \t", at + name.size() + 3);
      if (from == npos) return std::string();
      return head.substr(from, head.find_last_not_of(" \t", head.find('\r', from) - 1) + 1 - from);
    };
    const auto status = head.rfind("HTTP/1.1 ", 0) == 0 ? integerAt(head.substr(9, 3)).value_or(0) : 0;
    open_ = end != npos && status == 101 && lowerCase(header("upgrade")) == "websocket" &&
            lowerCase(header("connection")).find("upgrade") != npos && header("sec-websocket-accept") == accept_ &&
            header("sec-websocket-extensions").empty() && header("sec-websocket-protocol").empty();
    if (open_) {
      incoming.erase(0, end + 4);
    } else {
      ending_ = {status > 101 ? "it answered HTTP " + std::to_string(status) : "its answer is no WebSocket handshake",
                 0, static_cast<int>(status)};
    }
  }

  void obey(int opcode, const std::string& payload) {
    if (opcode == kPing) sendFrame(kPong, payload);
    if (opcode != kClose) return;
    const int code = payload.size() < 2 ? kNormalClose : static_cast<int>(bigEndian(payload.substr(0, 2)));
    const std::string why = payload.size() > 2 ? ", " + payload.substr(2) : "";
    ending_ = {"it closed with code " + std::to_string(code) + why, code, 0};
    close(code);
  }

  std::nullopt_t fail(int code, const char* reason) {
    close(code);
    ending_ = {reason, 0, 0};
    return std::nullopt;
  }

  void sendFrame(int opcode, std::string_view payload) {
    if (closing_) return;
    const int lengthBytes = payload.size() < 126 ? 0 : payload.size() < 65536 ? 2 : 8;
    outgoing += static_cast<char>(0x80 | opcode);
    outgoing += static_cast<char>(0x80 | (lengthBytes == 0 ? payload.size() : lengthBytes == 2 ? 126 : 127));
    writeBigEndian(outgoing, payload.size(), lengthBytes);
    const std::string mask = randomBytes(4);
    outgoing += mask;
    for (std::size_t i = 0; i < payload.size(); i++) outgoing += static_cast<char>(payload[i] ^ mask[i % 4]);
  }

  std::random_device random_;
  std::string accept_;
  std::optional<std::string> partial_;
  std::optional<Ending> ending_;
  bool open_ = false, closing_ = false;
};

// ==== Live ingest ====================================================================================================

// Keeps each line until the server has stored it, and after a lost connection goes on from the server's count.
class Uplink {
 public:
  Uplink(const Settings& settings, const Address& address)
      : settings_(settings),
        address_(address),
        session_(settings.session.empty() ? "game-" + randomName() : settings.session),
        header_(headerLine(settings, R"(,"session":)" + jsonString(session_) + R"(,"writer":")" + randomName() + '"' +
                                         (settings.peer.empty() ? "" : R"(,"peer":)" + jsonString(settings.peer)))) {}

  // A full backlog keeps its oldest lines, since they hold the level.
  void add(const std::string& line) {
    if (isOver_ || backlogBytes_ + line.size() > settings_.backlogBytes || unreported_ > 0) {
      droppedRecords++;
      unreported_++;
    } else {
      keep(line);
    }
  }

  // Once there is room again, `describe` makes the line that tells of what the backlog could not take.
  template <class Describe>
  void reportDrops(bool isLastChance, Describe describe) {
    if (isOver_ || unreported_ == 0 || (!isLastChance && backlogBytes_ > settings_.backlogBytes / 2)) return;
    keep(describe(std::exchange(unreported_, 0)));
  }

  // Does what can be done without waiting. True if it has more to do at once.
  bool work() {
    if (isOver_) return false;
    if (!webSocket_) connect();
    return webSocket_ && exchange();
  }

  void finish() {
    finishing_ = true;
    retryAt_ = Clock::now();
    retrySeconds_ = kFirstRetrySeconds;
    const auto deadline = inSeconds(settings_.stopSeconds);
    while (!isOver_ && Clock::now() < deadline) {
      if (!work()) nap(1);
    }
    if (!isOver_) giveUp("it did not finish in time");
  }

 private:
  static constexpr std::size_t kMessageBytes = std::size_t{32} << 10;
  static constexpr double kConnectSeconds = 5, kSilenceSeconds = 20, kFirstRetrySeconds = 0.1, kLastRetrySeconds = 2;
  static constexpr int kMaxComplaints = 10;

  // The JSON that follows a key of one of the server's flat messages.
  static std::string_view after(std::string_view json, std::string_view key) {
    const std::size_t at = json.find('"' + std::string(key) + "\":");
    return at == npos ? "" : json.substr((std::min)(json.find_first_not_of(' ', at + key.size() + 3), json.size()));
  }

  void keep(const std::string& line) {
    backlog_.push_back(line);
    backlogBytes_ += line.size();
  }

  void connect() {
    if (!lookup_ && Clock::now() >= retryAt_) lookup_ = Lookup::begin(address_);
    if (!lookup_ || !lookup_->done) return;
    if (!socket_) {
      candidate_ = candidate_ ? candidate_->ai_next : lookup_->found;
      if (!candidate_) return retry(lookup_->found ? "nothing answers there" : "its name is unknown");
      socket_.emplace(*candidate_);
      deadline_ = inSeconds(kConnectSeconds);
    }
    const Socket::Progress progress = socket_->progress();
    if (progress == Socket::Progress::Connected) {
      webSocket_.emplace(address_, settings_.token);
      deadline_ = inSeconds(kSilenceSeconds);
    } else if (progress == Socket::Progress::Failed || Clock::now() > deadline_) {
      socket_.reset();
    }
  }

  bool exchange() {
    const auto received = socket_->receive(webSocket_->incoming);
    while (const auto message = webSocket_->nextMessage()) hear(*message);
    if (webSocket_->canSend() && webSocket_->outgoing.empty()) speak();
    const auto sent =
        webSocket_->outgoing.empty() ? std::optional<std::size_t>(0) : socket_->send(webSocket_->outgoing);
    const bool isOwedAnAnswer = !resumed_ || sentLines_ > 0 || webSocket_->isClosing();
    if (received > 0u || !isOwedAnAnswer) deadline_ = inSeconds(kSilenceSeconds);
    if (webSocket_->ending()) {
      ended(WebSocket::Ending(*webSocket_->ending()));
    } else if (!received || (!sent && received == 0u)) {
      retry("the connection was lost");
    } else if (Clock::now() > deadline_) {
      retry("it has gone silent");
    }
    return received > 0u || sent > 0u;
  }

  void speak() {
    if (!greeted_) webSocket_->sendText(header_);
    greeted_ = true;
    if (!resumed_) return;
    std::string message;
    while (sentLines_ < backlog_.size() &&
           (message.empty() || message.size() + backlog_[sentLines_].size() <= kMessageBytes)) {
      message += backlog_[sentLines_++];
    }
    if (!message.empty()) {
      webSocket_->sendText(message);
    } else if (finishing_) {
      webSocket_->close(WebSocket::kNormalClose);
      saidGoodbye_ = true;
    }
  }

  void hear(const std::string& message) {
    const std::string type = unescaped(after(message, "type"));
    const std::int64_t line = integerAt(after(message, "line")).value_or(1);
    if (type == "opened") {
      release(line);
      // Less than before, if the server has lost the session.
      storedLines_ = line;
      sentLines_ = 0;
      retrySeconds_ = kFirstRetrySeconds;
      say(settings_, (everOpened_ ? "resumed http://" : "recording to http://") + address_.authority + address_.path +
                         "/sessions/" + session_);
      resumed_ = everOpened_ = true;
      lastTrouble_.clear();
    } else if (type == "stored") {
      release(line);
    } else if (type == "error" && !resumed_) {
      refusal_ = unescaped(after(message, "detail"));
    } else if (type == "error") {
      droppedRecords++;
      if (complaints_++ >= kMaxComplaints) return;
      const auto index = static_cast<std::size_t>(line - storedLines_ - 1);
      const std::string record = index < backlog_.size() ? backlog_[index].substr(0, 400) : "";
      say(settings_, "the server refused a record: " + unescaped(after(message, "detail")) + " " +
                         record.substr(0, record.find('\n')));
    }
  }

  void release(std::int64_t line) {
    for (; storedLines_ < line && sentLines_ > 0; storedLines_++, sentLines_--) {
      backlogBytes_ -= backlog_.front().size();
      backlog_.pop_front();
    }
  }

  void ended(const WebSocket::Ending& ending) {
    const int status = ending.httpStatus, code = ending.closeCode;
    const bool isFinal = (status >= 300 && status < 500 && status != 408 && status != 429) || code == 1008 ||
                         code == 1009 || code >= 4000;
    std::string reason = refusal_.empty() ? ending.reason : refusal_;
    if (status == 401) reason = "it wants a valid token";
    if (status == 403) reason = "the token is read-only, or this name is not in its TICKSCOPE_HOSTS";
    if (saidGoodbye_ && code == WebSocket::kNormalClose) {
      // The server answers a normal close only when it has stored everything.
      isOver_ = true;
    } else {
      isFinal ? giveUp(reason) : retry(reason);
    }
  }

  void retry(const std::string& trouble) {
    // A game that ran without a server should not wait for one when it quits.
    if (finishing_ && !everOpened_) return giveUp(trouble);
    if (lastTrouble_ != trouble) say(settings_, "will keep trying " + address_.authority + ": " + trouble);
    lastTrouble_ = trouble;
    disconnect();
    retryAt_ = inSeconds(retrySeconds_);
    retrySeconds_ = (std::min)(2 * retrySeconds_, kLastRetrySeconds);
  }

  void giveUp(const std::string& trouble) {
    say(settings_, "gave up on " + address_.authority + " with " + std::to_string(backlog_.size()) +
                       " records not confirmed: " + trouble);
    droppedRecords += backlog_.size();
    backlog_.clear();
    disconnect();
    isOver_ = true;
  }

  void disconnect() {
    webSocket_.reset();
    socket_.reset();
    lookup_.reset();
    candidate_ = nullptr;
    refusal_.clear();
    greeted_ = resumed_ = saidGoodbye_ = false;
  }

  const Settings& settings_;
  const Address address_;
  const std::string session_, header_;

  // The lines after the first `storedLines_`, of which the header is one. The first `sentLines_` of them were sent.
  std::deque<std::string> backlog_;
  std::int64_t storedLines_ = 1;
  std::size_t sentLines_ = 0, backlogBytes_ = 0;
  std::uint64_t unreported_ = 0;

  std::shared_ptr<Lookup> lookup_;
  const addrinfo* candidate_ = nullptr;
  std::optional<Socket> socket_;
  std::optional<WebSocket> webSocket_;
  bool greeted_ = false, resumed_ = false, saidGoodbye_ = false;

  Clock::time_point retryAt_, deadline_;
  double retrySeconds_ = kFirstRetrySeconds;
  std::string lastTrouble_, refusal_;
  int complaints_ = 0;
  bool everOpened_ = false, finishing_ = false, isOver_ = false;
};

// ==== The worker =====================================================================================================

// The clock counts ticks like the tick, but never goes back.
inline std::atomic<std::int64_t> currentTick{0}, currentClock{0};

inline Stamp stampNow(Kind kind) {
  return {currentTick.load(std::memory_order_relaxed), currentClock.load(std::memory_order_relaxed), kind};
}

class Recorder {
 public:
  explicit Recorder(const Settings& settings)
      : queue_(settings.bufferBytes), settings_(settings), formatter_(settings) {}

  ~Recorder() {
    stopping_ = true;
    if (worker_.joinable()) worker_.join();
  }

  bool begin() {
    if (!settings_.path.empty() && !file_.emplace(settings_, settings_.path).flush()) return false;
    if (!settings_.url.empty()) uplink_.emplace(settings_, *Address::parse(settings_.url));
    if (settings_.keptSeconds > 0) history_.emplace(settings_);
    worker_ = std::thread([this] { run(); });
    return true;
  }

  void push(Kind kind, const Bytes& bytes) {
    if (bytes.overflowed() || !queue_.push(bytes.data(), bytes.size(), kind == Kind::Dump)) countDrop();
  }

  bool flush(Clock::time_point deadline) {
    const std::uint64_t wanted = queue_.pushed();
    while (flushed_ < wanted && Clock::now() < deadline) nap(1);
    return flushed_ >= wanted;
  }

 private:
  static constexpr int kRecordsAtOnce = 100, kIdleMilliseconds = 4;

  void countDrop() {
    droppedRecords.fetch_add(1, std::memory_order_relaxed);
    unreported_.fetch_add(1, std::memory_order_relaxed);
  }

  // It polls, because waking it would cost the game's thread a system call.
  void run() {
    for (bool isLast = false; !isLast;) {
      const bool wasStopping = stopping_, hasMore = drain();
      isLast = wasStopping && !hasMore;
      reportDrops(isLast);
      if (file_) file_->flush();
      flushed_ = queue_.popped();
      const bool isSending = uplink_ && uplink_->work();
      if (!hasMore && !isSending && !isLast) nap(kIdleMilliseconds);
    }
    if (uplink_) uplink_->finish();
    if (droppedRecords > 0) say(settings_, "dropped " + std::to_string(droppedRecords.load()) + " records");
  }

  bool drain() {
    for (int i = 0; i < kRecordsAtOnce; i++) {
      if (!queue_.pop(record_)) return false;
      std::string_view record = record_;
      if (const Stamp stamp = take<Stamp>(record); stamp.kind == Kind::Dump) {
        dump(stamp, record);
      } else if (!formatter_.format(record_, [this](const Line& line) { deliver(line); })) {
        countDrop();
      }
    }
    return true;
  }

  void deliver(const Line& line) {
    if (file_ && !file_->write(line.json)) droppedRecords++;
    if (history_) history_->add(line);
    if (uplink_) uplink_->add(line.json);
  }

  // At most one report a tick, since in a flood they would be a flood of their own.
  void reportDrops(bool isLastChance) {
    const Stamp now = stampNow(Kind::Event);
    if (unreported_ > 0 && (isLastChance || reportedTick_ != now.tick)) {
      reportedTick_ = now.tick;
      deliver(formatter_.droppedLine(now, unreported_.exchange(0)));
    }
    if (!uplink_) return;
    uplink_->reportDrops(isLastChance, [&](std::uint64_t count) { return formatter_.droppedLine(now, count).json; });
  }

  // The path is the last entry, after those of any scope.
  void dump(const Stamp& stamp, std::string_view entries) {
    if (!history_) return say(settings_, "there is nothing to dump without keepLast");
    std::string path;
    while (!entries.empty()) {
      take<Place>(entries), takeCounted(entries);
      writeValue(path.erase(), entries);
    }
    path = unescaped(path);
    reportDrops(true);
    File file(settings_, path);
    history_->write(file, stamp.clock);
    if (file.flush()) say(settings_, "dumped to " + path);
  }

  Queue queue_;
  const Settings settings_;
  Formatter formatter_;
  std::optional<File> file_;
  std::optional<History> history_;
  std::optional<Uplink> uplink_;
  std::string record_;
  std::optional<std::int64_t> reportedTick_;
  std::atomic<std::uint64_t> unreported_{0}, flushed_{0};
  std::atomic<bool> stopping_{false};
  std::thread worker_;
};

// ==== The one recorder of the process ================================================================================

inline std::atomic<Recorder*> current{nullptr};
inline std::atomic<int> users{0};

// Keeps the recorder alive during `use`. Latecomers are not counted, so `stop` cannot be kept waiting.
template <class Use>
void withRecorder(Use use) {
  if (!current.load(std::memory_order_relaxed)) return;
  users++;
  if (Recorder* recorder = current) use(*recorder);
  users--;
}

// Its destructor ends a recording that the game did not stop.
struct Owner {
  std::mutex turn;
  std::unique_ptr<Recorder> recorder;

  static Owner& instance() {
    static Owner owner;
    return owner;
  }

  ~Owner() { end(); }

  void end() {
    current = nullptr;
    while (recorder && users > 0) nap(1);
    recorder.reset();
  }
};

inline const char* faultIn(const Settings& settings) {
  const auto isAmong = [](const std::string& word, std::initializer_list<const char*> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  const auto isPrintable = [](const std::string& word) {
    return std::all_of(word.begin(), word.end(), [](char c) { return c > ' ' && c <= '~'; });
  };
  if (settings.path.empty() && settings.url.empty() && !(settings.keptSeconds > 0))
    return "give file, live or keepLast";
  if (!(settings.tickRate > 0 && settings.tickRate < 1e9)) return "tickRate must be a positive number";
  if (!isAmong(settings.units, {"cm", "m", "in"})) return "units must be cm, m or in";
  if (!isAmong(settings.up, {"y", "z"})) return "up must be y or z";
  if (!isAmong(settings.handed, {"left", "right"})) return "handed must be left or right";
  if (settings.bufferBytes > std::size_t{1} << 30) return "bufferBytes must be at most 1 GiB";
  if (!isPrintable(settings.token)) return "the token must be printable ASCII, without spaces";
  if (!settings.url.empty() && !(isPrintable(settings.url) && Address::parse(settings.url))) {
    return "live takes an address like ws://127.0.0.1:8080, and has no TLS";
  }
  return nullptr;
}

bool Bytes::moveToHeap(std::size_t more) {
  constexpr std::size_t kMaxRecordBytes = std::size_t{128} << 10;
  char* larger = more > kMaxRecordBytes - size_ ? nullptr : new (std::nothrow) char[kMaxRecordBytes];
  overflowed_ |= !larger;
  if (!larger) return false;
  data_ = static_cast<char*>(std::memcpy(larger, data_, size_));
  capacity_ = kMaxRecordBytes;
  return true;
}

const Bytes*& scoped() {
  thread_local const Bytes* innermost = nullptr;
  return innermost;
}

void commit(Kind kind, Bytes& bytes) {
  const Stamp stamp = stampNow(kind);
  std::memcpy(bytes.data(), &stamp, sizeof stamp);
  withRecorder([&](Recorder& recorder) { recorder.push(kind, bytes); });
}

} // namespace detail

bool start(const Options& options) {
  if (const char* fault = detail::faultIn(options.settings)) {
    detail::say(options.settings, std::string("not recording: ") + fault);
    return false;
  }
  detail::Owner& owner = detail::Owner::instance();
  const std::lock_guard<std::mutex> lock(owner.turn);
  owner.end();
  detail::droppedRecords = 0;
  owner.recorder = std::make_unique<detail::Recorder>(options.settings);
  if (!owner.recorder->begin()) owner.recorder.reset();
  detail::current = owner.recorder.get();
  return owner.recorder != nullptr;
}

void stop() {
  detail::Owner& owner = detail::Owner::instance();
  const std::lock_guard<std::mutex> lock(owner.turn);
  owner.end();
}

bool recording() { return detail::current.load(std::memory_order_relaxed) != nullptr; }

void setTick(std::int64_t tick) {
  constexpr std::uint64_t kLongestStep = 1u << 30;
  const std::int64_t last = detail::currentTick.exchange(tick, std::memory_order_relaxed);
  const std::uint64_t step = tick > last ? static_cast<std::uint64_t>(tick) - static_cast<std::uint64_t>(last) : 0;
  detail::currentClock.fetch_add(static_cast<std::int64_t>((std::min)(step, kLongestStep)), std::memory_order_relaxed);
}

bool flush(double seconds) {
  bool flushed = true;
  detail::withRecorder([&](detail::Recorder& recorder) { flushed = recorder.flush(detail::inSeconds(seconds)); });
  return flushed;
}

std::uint64_t dropped() { return detail::droppedRecords; }

} // namespace tickscope

#endif // TICKSCOPE_IMPLEMENTATION
