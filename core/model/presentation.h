#pragma once

#include "core/model/plots.h"
#include "core/model/textbook.h"
#include "core/scene/picture.h"

namespace clab {

/// What a model shows of itself. Nothing here has a say in its motion.
struct Presentation {
    Presentation() = default;
    Presentation(const Presentation&) = delete;
    Presentation& operator=(const Presentation&) = delete;
    ~Presentation() = default;

    Probes probes;
    Picture picture{probes};
    Plots plots{probes};
    Textbook textbook; // its formulas are the first momentary probes
};

} // namespace clab
