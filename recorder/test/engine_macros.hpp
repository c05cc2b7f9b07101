// Names that Unreal, windows.h and X11 take for macros. The build puts this before the recorder's implementation.
#pragma once

// The standard library itself does not build with min and max as macros, so it comes first.
#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <deque>
#include <fstream>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <random>
#include <thread>
#include <unordered_map>

#define CLASH_ ) a macro was expanded (
#define check(...) CLASH_
#define checkf(...) CLASH_
#define verify(...) CLASH_
#define ensure(...) CLASH_
#define min(...) CLASH_
#define max(...) CLASH_
#define TEXT(...) CLASH_
#define PI CLASH_
#define IN CLASH_
#define OUT CLASH_
#define ERROR CLASH_
#define DELETE CLASH_
#define near CLASH_
#define far CLASH_
#define small CLASH_
#define interface CLASH_
#define GetMessage CLASH_
#define GetObject CLASH_
#define None CLASH_
#define Bool CLASH_
#define Status CLASH_
#define Success CLASH_
