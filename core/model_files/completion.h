#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clab {

/// What could be typed at a cursor, which counts bytes.
struct Completions {
    struct Entry {
        std::string word;
        std::string inserted; // in place of `typed`
    };

    static Completions at(std::string_view text, std::size_t cursor);

    std::string typed;
    std::vector<Entry> entries;
    bool areChoices = false; // whether nothing else can stand here
};

/// The name of the body, joint or other thing that the cursor's line describes; or nothing.
std::string thingAt(std::string_view text, std::size_t cursor);

} // namespace clab
