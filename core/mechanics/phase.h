#pragma once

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

/// What decides which equations hold: the model's own mode, and the status of each constraint.
struct Phase {
    std::size_t mode = 0;
    std::vector<Contact> contacts;

    bool operator==(const Phase&) const = default;
    bool operator<(const Phase& other) const {
        return mode != other.mode ? mode < other.mode : contacts < other.contacts;
    }
};

} // namespace clab
