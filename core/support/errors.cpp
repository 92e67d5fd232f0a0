#include "core/support/errors.h"

#include "core/support/language.h"

namespace clab {

FileError::FileError(const Place& place, const std::string& cause, bool concernsStart)
    : InputError(place.line > 0 ? say("%1, line %2: %3", {place.file, std::to_string(place.line), cause})
                                : place.file + ": " + cause),
      m_line(place.line), m_cause(cause), m_concernsStart(concernsStart) {}

} // namespace clab
