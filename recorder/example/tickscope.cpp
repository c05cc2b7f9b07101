// The one file that compiles the recorder. Only it sees the platform's socket headers.
#define TICKSCOPE_IMPLEMENTATION
#include "tickscope.hpp"
