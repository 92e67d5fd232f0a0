#pragma once

#include <memory>
#include <stdexcept>

namespace clab {

class Message;

/// The base of the core's exceptions. what() gives its message in words.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    explicit Error(const Message& message);

    /// The same as data, for code that has the core's own headers.
    Message message() const;

private:
    std::shared_ptr<const Message> m_message;
};

/// Something the user gave cannot be used. The message names the cause.
class InputError : public Error {
public:
    using Error::Error;
};

/// The input was fine, but a run or a write could not be finished.
class WorkError : public Error {
public:
    using Error::Error;
};

} // namespace clab
