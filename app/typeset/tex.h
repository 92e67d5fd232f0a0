#pragma once

#include "app/typeset/compositor.h"

namespace clab {

/// Sets simple mathematics in TeX's notation: scripts, groups, \frac, \sqrt, accents, Greek letters, functions, \text
/// and the common signs. Names work without their backslash too. What it does not know stays as it was typed.
Box typesetTex(const QString& source, const Compositor& compositor);

} // namespace clab
