// Stands in for libFuzzer: runs a target once on each file named.
#include "checks.hpp"

int main(int argc, char** argv) {
  require(argc > 1, "there are inputs");
  for (int i = 1; i < argc; ++i) {
    const std::string input = contents_of(argv[i]);
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
  }
  return 0;
}
