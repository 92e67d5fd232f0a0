#pragma once

#include "core/support/message.h"

#include <string>
#include <string_view>

namespace clab {

/// UTF-8 with line feeds and no byte-order mark, from a text file as editors save it: UTF-8, UTF-16 in either order
/// or Windows-1252, with any line ends.
std::string decodedText(std::string_view bytes);

/// Prepares a text for the parser. Outside strings and comments, pasted no-break spaces become spaces and true minus
/// signs hyphens. Throws FileError for nesting that is too deep, or a stray character that would be hard to see.
std::string tidiedToml(std::string_view text, const std::string& fileName);

/// Names the slips that word processors and habit bring, which the parser would describe as stray characters.
Message explainedTomlError(std::string_view text, int line, std::string_view description);

} // namespace clab
