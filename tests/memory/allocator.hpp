// An operator new for the whole test program, the library included, that counts and can fail.
#pragma once

#include <atomic>
#include <cstdint>

struct Allocator {
  // Those numbered from `first_failure` to `last_failure` fail.
  static inline std::atomic<std::int64_t> made{0};
  static inline std::atomic<std::int64_t> first_failure{INT64_MAX};
  static inline std::atomic<std::int64_t> last_failure{INT64_MAX};
  static inline std::atomic<std::int64_t> live{0};
  static inline std::atomic<std::int64_t> bytes{0};  // asked for, ever
};
