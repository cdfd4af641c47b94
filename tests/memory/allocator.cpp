#include "allocator.hpp"

#include <cstdlib>
#include <new>

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  const std::int64_t number = Allocator::made++;
  if (number >= Allocator::first_failure && number <= Allocator::last_failure) return nullptr;
  ++Allocator::live;
  Allocator::bytes += static_cast<std::int64_t>(size);
  return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  if (memory != nullptr) --Allocator::live;
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
