#pragma once

#include "core/scene/picture.h"

namespace clab {

/// A body's free-body diagram: a view beside the first, which a click on the body opens.
struct FreeBody {
    /// Starts its view. The body and the forces on it are drawn next.
    void begin(Picture& picture) const;
    /// Adds the sums, and goes back to the first view.
    void end(Picture& picture) const;
    /// All of that for a point mass, with those arrows of the first view that have these symbols.
    void drawPoint(Picture& picture, const std::vector<std::string>& symbols) const;
    /// Those arrows alone.
    static void repeatArrows(Picture& picture, const std::vector<std::string>& symbols);

    std::string name;
    std::string label;
    std::size_t body = 0; // among those of the first view
    // The sums come from the motion, so they have a value even where the forces are undetermined.
    Vector force;
    std::optional<Vector> torque; // about its centre; a point mass has none
    std::optional<Vector> axis;   // of all torques, in a plane problem
};

} // namespace clab
