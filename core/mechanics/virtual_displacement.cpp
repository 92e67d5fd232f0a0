#include "core/mechanics/virtual_displacement.h"

#include "core/expression/calculus.h"

namespace clab {

void addVirtualDisplacements(Picture& picture, const System& system, const Expression& instant,
                             const std::vector<Expression>& allowed) {
    Bindings frozen;
    for (std::size_t i = 0; i < system.coordinateCount(); ++i)
        frozen.emplace_back(system.freedoms()[i].symbols.value, allowed[i]);

    picture.layer({Picture::virtualLayer, "Virtual displacement", false});
    picture.resumeView(0);
    const std::vector<Picture::Body> bodies = picture.views().front().bodies;
    for (const Picture::Body& body : bodies) {
        const Vector at{picture.formulas()[body.at], picture.formulas()[body.at + 1], picture.formulas()[body.at + 2]};
        picture.arrow({.symbol = "dr", .idea = Idea::Neutral, .layer = Picture::virtualLayer}, at,
                      instant * system.rate(at));
        picture.arrow({.symbol = "δr",
                       .idea = Idea::Applied,
                       .layer = Picture::virtualLayer,
                       .stroke = Picture::Stroke::Part,
                       .labelPlace = Picture::LabelPlace::BesideTip,
                       .showsZero = true},
                      at,
                      {derivativeAlong(at.x, frozen), derivativeAlong(at.y, frozen), derivativeAlong(at.z, frozen)});
    }
}

} // namespace clab
