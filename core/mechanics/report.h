#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace clab {

/// What to read off a motion.
struct Report {
    enum class Kind : std::uint8_t {
        Channels,
        Picture,  // the channels, then the picture's slots
        Textbook, // all that, then the textbook's formulas
        Chosen,   // only the channels in `chosen`, with exactly the values that they have among the rest
        Memories, // the update of each
    };

    Kind kind = Kind::Channels;
    std::vector<std::size_t> chosen;

    bool operator==(const Report&) const = default;
    bool operator<(const Report& other) const { return std::tie(kind, chosen) < std::tie(other.kind, other.chosen); }
};

} // namespace clab
