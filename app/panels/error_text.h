#pragma once

#include "core/support/errors.h"

#include <QString>

namespace clab {

/// Where an error becomes words for the window. The editor marks the line itself, and wants them without the place.
inline QString errorText(const std::exception& error, bool withPlace = true) {
    const auto* inFile = dynamic_cast<const FileError*>(&error);
    return QString::fromUtf8(inFile != nullptr && !withPlace ? inFile->cause() : error.what());
}

} // namespace clab
