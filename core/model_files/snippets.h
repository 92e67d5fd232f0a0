#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clab {

/// The lines for one kind of thing, to be added at the end of a model file.
struct Snippet {
    static const std::vector<Snippet>& all();

    /// With a name that is still free, and with the latest things of the text as its partners.
    std::string textFor(std::string_view text) const;

    std::string title;
    std::string table;
    std::string name;
    std::string keys; // %1 is the latest thing with a mass, %2 the latest other one, and %3 its own name
};

} // namespace clab
