// Distinct index types, so that a unit cannot be mistaken for a group or a side.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace embattle {

enum class Side : std::uint8_t { first, second };
constexpr std::array<Side, 2> kSides = {Side::first, Side::second};
constexpr Side enemy_of(Side side) { return side == Side::first ? Side::second : Side::first; }

template <typename T>
struct BySide {
  std::array<T, 2> values{};

  T& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
  const T& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
};

template <typename Tag>
struct Id {
  int index = -1;

  explicit constexpr operator bool() const { return index >= 0; }
  friend constexpr bool operator==(Id a, Id b) { return a.index == b.index; }
  friend constexpr bool operator!=(Id a, Id b) { return a.index != b.index; }

  // An id is its own iterator through an IdRange.
  constexpr Id operator*() const { return *this; }
  constexpr void operator++() { ++index; }
};

using UnitId = Id<struct UnitTag>;
using GroupId = Id<struct GroupTag>;
using RoleId = Id<struct RoleTag>;
using OptionId = Id<struct OptionTag>;
using StepId = Id<struct StepTag>;
using WayId = Id<struct WayTag>;
using LayableId = Id<struct LayableTag>;
using Tag = Id<struct TagTag>;

template <typename I>
struct IdRange {
  int first = 0;
  int count = 0;

  [[nodiscard]] constexpr I begin() const { return {first}; }
  [[nodiscard]] constexpr I end() const { return {first + count}; }
  [[nodiscard]] constexpr bool has(I id) const {
    return id.index >= first && id.index < first + count;
  }
  // No id, if `n` is out of range.
  [[nodiscard]] constexpr I nth(int n) const { return n >= 0 && n < count ? I{first + n} : I{}; }
};

template <typename I, typename T>
struct ById {
  std::vector<T> values;

  T& operator[](I id) { return values[static_cast<std::size_t>(id.index)]; }
  const T& operator[](I id) const { return values[static_cast<std::size_t>(id.index)]; }
  [[nodiscard]] IdRange<I> ids() const { return {0, static_cast<int>(values.size())}; }
  I add(T value) {
    values.push_back(std::move(value));
    return {static_cast<int>(values.size()) - 1};
  }
};

}  // namespace embattle
