#include "core/support/errors.h"

namespace clab {

Error::Error(const Message& message)
    : std::runtime_error(message.text()), m_message(std::make_shared<const Message>(message)) {}

Message Error::message() const {
    return m_message ? *m_message : Message::joined({what()});
}

FileError::FileError(const FilePlace& place, const Message& cause, bool concernsStart)
    : InputError(cause.at(place)), m_line(place.line), m_cause(cause.at({}).text()), m_concernsStart(concernsStart) {}

Message messageOf(const std::exception& error) {
    const auto* own = dynamic_cast<const Error*>(&error);
    return own != nullptr ? own->message() : Message::joined({error.what()});
}

} // namespace clab
