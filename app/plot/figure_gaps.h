#pragma once

#include "app/plot/figure.h"

namespace clab {

/// For each curve that leaves no mark, why not.
QStringList gapsOf(const Figure& figure);

/// Why nothing at all is drawn; or nothing.
QString emptinessOf(const Figure& figure);

} // namespace clab
