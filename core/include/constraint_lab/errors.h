#pragma once

#include <stdexcept>

namespace clab {

/// Something the user gave cannot be used. The message names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The input was fine, but a run or a write could not be finished.
class WorkError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace clab
