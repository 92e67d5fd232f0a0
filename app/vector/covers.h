#pragma once

#include "app/vector/easel.h"
#include "core/scene/primitive.h"

namespace clab {

/// Where a point of a primitive's shape lies in space.
inline Vec3 placed(const Primitive& p, const Vec3& local) {
    return p.position + p.rotation * Vec3{local.x * p.scale.x, local.y * p.scale.y, local.z * p.scale.z};
}

/// The areas of a primitive, shaded as the window's shaders do. They refer to both arguments.
std::vector<Cover> coversOf(const Primitive& primitive, const Easel& easel);

/// An endless surface fades between these shares of its patch's radius.
inline constexpr double fadesFrom = 0.66, fadesUntil = 0.9;

} // namespace clab
