#pragma once

#include <string>
#include <string_view>

namespace clab {

/// A file that cmake/EmbedFiles.cmake has compiled in.
struct EmbeddedFile {
    /// From "FOLDER/ORDER-NAME.toml".
    std::string name() const {
        const std::size_t first = path.find('-', path.rfind('/') + 1) + 1;
        return std::string(path.substr(first, path.rfind('.') - first));
    }

    std::string_view path;
    std::string_view text;
};

} // namespace clab
