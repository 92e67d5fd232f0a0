#pragma once

#include <string>
#include <string_view>

namespace clab {

/// Prepares a text for the parser. Outside strings and comments, pasted no-break spaces become spaces and true minus
/// signs hyphens. Throws FileError for nesting that is too deep, or a stray character that would be hard to see.
std::string tidiedToml(std::string_view text, const std::string& fileName);

/// Names the slips that word processors and habit bring, which the parser would describe as stray characters.
std::string explainedTomlError(std::string_view text, int line, std::string_view description);

} // namespace clab
