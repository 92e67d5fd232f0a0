#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace clab {

/// What to read off a motion.
struct Report {
    enum class Kind : std::uint8_t {
        Channels,
        Recorded,        // the channels, then the recorded probes
        All,             // those, then the momentary ones
        Chosen,          // only the channels in `chosen`, with exactly the values that they have among the rest
        Unknowns,        // see Equations::unknowns(); of the multipliers that are undetermined, one possible set
        Memories,        // the update of each
        AuxiliaryInputs, // of the auxiliary states
        Formula,         // `formula`
        Windings,        // y and x of each, with their series
        Signal,          // `formula`, with its series
    };

    Kind kind = Kind::Channels;
    std::vector<std::size_t> chosen;
    std::string formula; // a channel, or a formula of channels and parameters

    bool operator==(const Report&) const = default;
    bool operator<(const Report& other) const {
        return std::tie(kind, chosen, formula) < std::tie(other.kind, other.chosen, other.formula);
    }
};

} // namespace clab
