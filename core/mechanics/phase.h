#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace clab {

enum class Contact : std::uint8_t { Open, Closed, SlidingForward, SlidingBackward };

inline bool isSliding(Contact contact) {
    return contact == Contact::SlidingForward || contact == Contact::SlidingBackward;
}

/// The sign of the slip of a sliding contact.
inline double direction(Contact contact) {
    return contact == Contact::SlidingForward ? 1 : -1;
}

/// What decides which equations hold: the model's own mode, the status of each constraint and the side of each switch.
struct Phase {
    std::size_t mode = 0;
    std::vector<Contact> contacts; // as Equations::constraints() lists them
    std::vector<double> sides;     // 1 or −1, as Equations::switches() lists them
    /// Rows of closed constraints that the other rows imply, and that are therefore left out of every solve.
    std::vector<std::size_t> redundantRows;
    /// The constraints that share in such a repetition. Their multipliers have no value.
    std::vector<std::size_t> undetermined;

    bool isRedundant(std::size_t row) const {
        return std::find(redundantRows.begin(), redundantRows.end(), row) != redundantRows.end();
    }

    bool operator==(const Phase&) const = default;
};

/// A quantity that stays at or above zero for as long as a phase lasts.
struct Guard {
    enum class Kind : std::uint8_t {
        Exit,         // of the model's mode
        Touch,        // the gap of an open one-sided constraint
        Release,      // the multiplier of a closed one; or minus its gap, if others hold it closed
        SlipForward,  // the static friction left, in either direction
        SlipBackward, //
        SlipStops,    // the slip of a sliding contact
        Crosses,      // the test of an open switch, on its side
        Returns,      // the multiplier that keeps a closed switch from its own side
        BreaksThrough // the one that would keep it from the other
    };

    Kind kind = Kind::Exit;
    std::size_t index = 0; // of the exit or the constraint

    bool operator==(const Guard&) const = default;
};

} // namespace clab
