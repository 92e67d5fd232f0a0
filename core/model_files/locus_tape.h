#pragma once

#include "core/model_files/draft.h"

namespace clab {

/// Adds a locus whose tape takes `own`, followed by whatever else its outputs depend on.
void addLocus(Draft& draft, Locus::Kind kind, std::vector<Expression> own, const std::vector<Expression>& outputs,
              const Vector& body, const Expression& offset = 0);

} // namespace clab
