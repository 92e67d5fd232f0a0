#pragma once

#include "core/support/message.h"

#include <constraint_lab/errors.h>

namespace clab {

/// The start does not lie on a constraint.
class StartError : public InputError {
public:
    using InputError::InputError;
};

/// A fault in a file. The message starts with the file's name and the line.
class FileError : public InputError {
public:
    FileError(const FilePlace& place, const Message& cause, bool concernsStart = false);

    int line() const { return m_line; }
    /// The message without the place.
    const char* cause() const { return m_cause.what(); }
    /// Whether moving the start onto the constraints would mend it.
    bool concernsStart() const { return m_concernsStart; }

private:
    int m_line;
    std::runtime_error m_cause; // unlike a string, it is copied without throwing
    bool m_concernsStart;
};

/// The motion itself could not be followed further.
class RunFailure : public WorkError {
public:
    using WorkError::WorkError;
};

/// Of any exception. A foreign one has only its words.
Message messageOf(const std::exception& error);

} // namespace clab
