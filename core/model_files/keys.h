#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clab {

/// The keys that a table of a model file may have, or each entry of it: "" is the top, and "bodies" is [bodies.NAME].
/// "pieces" and "path" are the tables in those lists. There are none for a table whose keys are the user's own names.
const std::vector<std::string>& keysOf(std::string_view table);
/// The words that a key may have as its value; none if it is no such choice.
const std::vector<std::string>& optionsOf(std::string_view key);
/// Those at the top that hold tables of mechanics.
const std::vector<std::string>& mechanicsTables();

} // namespace clab
