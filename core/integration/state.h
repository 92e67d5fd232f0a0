#pragma once

#include <cstdint>
#include <string>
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
};

/// Everything that decides the next step of a run.
struct State {
    double time = 0;
    std::vector<double> values; // laid out as Equations::state() says
    Phase phase;
    std::vector<double> memory;
    std::vector<double> parameters;
    std::size_t changesMade = 0;

    double startEnergy = 0;
    double changeWork = 0;
    std::size_t eventCount = 0;

    std::size_t steps = 0;
    double stepSize = 0;
    double stepCredit = 0; // runs out when the motion needs more steps than could ever be computed

    bool jumped = false; // whether channels may be discontinuous at this time
    std::vector<std::string> events;
    bool ended = false;
    std::string failure; // why it ended, if that was not the model's intent
};

} // namespace clab
