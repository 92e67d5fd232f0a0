#pragma once

#include <string>
#include <string_view>

namespace clab {

/// UTF-8 without a byte-order mark, from a text file as editors save it: UTF-8, or UTF-16 in either order.
std::string decodedText(std::string_view bytes);

} // namespace clab
