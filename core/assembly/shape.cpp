#include "core/assembly/shape.h"

namespace clab {
namespace {

Axes diagonal(const Expression& x, const Expression& y, const Expression& z) {
    return {{x, 0, 0}, {0, y, 0}, {0, 0, z}};
}

Axes symmetric(const Expression& across, const Expression& along) {
    return diagonal(across, across, along);
}

/// From the mean squares of x, y and z.
Axes inertiaOf(const Vector& spread) {
    return diagonal(spread.y + spread.z, spread.x + spread.z, spread.x + spread.y);
}

/// Its corners run anticlockwise, as seen from outside.
Shape::Face faceOf(const Vector& normal, const std::vector<Vector>& corners) {
    Shape::Face face{normal, dot(normal, corners[0]), unit(corners[1] - corners[0])};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vector inward = cross(normal, unit(corners[(i + 1) % corners.size()] - corners[i]));
        face.bounds.push_back({inward, dot(inward, corners[i])});
    }
    return face;
}

} // namespace

Vector Shape::centreOfMass() const {
    if (kind == Kind::Wedge)
        return {-size.x / 6, 0, size.z / 3};
    return {0, 0, kind == Kind::Cone ? length / 4 : 0};
}

Axes Shape::inertia() const {
    const Expression rr = square(radius);
    const Expression ll = square(length);
    const Vector squares = mapped(size, square);
    switch (kind) {
    case Kind::Ball:
    case Kind::Shell: {
        const Expression moment = 2 * rr / (kind == Kind::Ball ? 5 : 3);
        return symmetric(moment, moment);
    }
    case Kind::Hoop:
        return symmetric(rr / 2, rr);
    case Kind::Disk:
    case Kind::Cylinder:
    case Kind::Rod:
        return symmetric(rr / 4 + ll / 12, rr / 2);
    case Kind::Cone:
        return symmetric(3 * rr / 20 + 3 * ll / 80, 3 * rr / 10);
    case Kind::Block:
        return inertiaOf(squares / 12);
    case Kind::Ellipsoid:
        return inertiaOf(squares / 5);
    case Kind::Wedge: {
        Axes tensor = inertiaOf({squares.x / 18, squares.y / 12, squares.z / 18});
        tensor.x.z = tensor.z.x = size.x * size.z / 36;
        return tensor;
    }
    default:
        return diagonal(0, 0, 0);
    }
}

Expression Shape::reach() const {
    switch (kind) {
    case Kind::Block:
        return norm(size) / 2;
    case Kind::Wedge:
        return norm({size.x / 2, size.y / 2, size.z});
    case Kind::Ellipsoid:
        return max(size.x, max(size.y, size.z));
    case Kind::Cone:
        return max(radius, length);
    case Kind::Rod:
        return length / 2;
    case Kind::Cylinder:
        return norm({radius, 0, length / 2});
    default:
        return radius;
    }
}

std::vector<Vector> Shape::vertices() const {
    if (kind == Kind::Rod)
        return {{0, 0, -length / 2}, {0, 0, length / 2}};
    const auto [x, y, z] = size / 2;
    std::vector<Vector> all;
    for (const Expression& side : {-y, y}) {
        if (kind == Kind::Wedge)
            all.insert(all.end(), {{-x, side, 0}, {x, side, 0}, {-x, side, size.z}});
        else
            all.insert(all.end(), {{-x, side, -z}, {x, side, -z}, {x, side, z}, {-x, side, z}});
    }
    return all;
}

std::vector<Shape::Face> Shape::faces() const {
    const std::vector<Vector> all = vertices();
    const std::size_t count = all.size() / 2;
    std::vector<Vector> normals{{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}};
    if (kind == Kind::Wedge)
        normals = {{0, 0, -1}, unit({size.z, 0, size.x}), {-1, 0, 0}};
    std::vector<Face> faces;
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t i = (count - 2 + step) % count;
        const std::size_t next = (i + 1) % count;
        faces.push_back(faceOf(normals[i], {all[next], all[i], all[count + i], all[count + next]}));
    }
    const Vector back{0, 1, 0};
    faces.push_back(faceOf(-back, {all.begin(), all.begin() + std::ssize(normals)}));
    faces.push_back(faceOf(back, {all.rbegin(), all.rbegin() + std::ssize(normals)}));
    return faces;
}

} // namespace clab
