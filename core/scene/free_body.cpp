#include "core/scene/free_body.h"

#include "core/support/language.h"

namespace clab {
namespace {

Vector centreOf(Picture& picture, std::size_t body) {
    return picture.probes().vectorAt(picture.views().front().bodies.at(body).at);
}

} // namespace

void FreeBody::begin(Picture& picture) const {
    const std::string layer = std::string(View::freeBodyLayer) + name;
    const std::string title = say("Free body: %1", {label});
    picture.resumeFirstView();
    picture.view().bodies.at(body).diagram = layer;
    picture.layer({layer, title, false, true});
    picture.view({.name = layer,
                  .title = title,
                  .bearing = picture.view().bearing,
                  .arrowShare = torque ? 0.7 : 3,
                  .share = 0.42,
                  .isFlat = picture.view().isFlat,
                  .layer = layer});
    picture.follow(centreOf(picture, body));
}

void FreeBody::end(Picture& picture) const {
    const Vector centre = centreOf(picture, body);
    // A sum that is zero but for rounding must read 0, so its digits also follow the forces that cancel in it.
    Expression strongest;
    for (const View::Arrow& arrow : picture.view().arrows)
        if (const Expression size = norm(picture.probes().vectorAt(arrow.vector)); arrow.style.unit == "N")
            strongest = max(strongest, ifPositive(size, size, 0));
    const Expression part = 0.1 * picture.extentOf(strongest).most;
    const auto addSum = [&](const Style& style, const Expression& value, const Expression& least) {
        picture.instruments().readouts.push_back({style.symbol, style.unit, style.idea, picture.number(value),
                                                  picture.number(max(picture.extentOf(abs(value)).most, least)),
                                                  picture.views().size() - 1});
    };
    const Style ofForces{.symbol = "ΣF", .unit = "N", .stroke = Stroke::Part, .showsValue = false};
    picture.arrow(ofForces, centre, force);
    addSum(ofForces, norm(force), part);
    const Style ofTorques{
        .symbol = "Στ", .unit = "N m", .idea = Idea::Work, .stroke = Stroke::Part, .showsValue = false};
    if (torque && !axis)
        picture.arrow(ofTorques, centre, *torque);
    if (torque)
        addSum(ofTorques, axis ? dot(*torque, *axis) : norm(*torque),
               part * picture.probes().recorded[picture.views().front().bodies.at(body).radius]);
    picture.resumeFirstView();
}

void FreeBody::drawPoint(Picture& picture, const std::vector<std::string>& symbols) const {
    begin(picture);
    picture.particle(centreOf(picture, body), 1);
    repeatArrows(picture, symbols);
    end(picture);
}

void FreeBody::repeatArrows(Picture& picture, const std::vector<std::string>& symbols) {
    for (const View::Arrow& arrow : picture.views().front().arrows) {
        if (std::ranges::count(symbols, arrow.style.symbol) == 0)
            continue;
        View::Arrow& copy = picture.view().arrows.emplace_back(arrow);
        copy.style.layer.clear();
        copy.sets.clear();
    }
}

} // namespace clab
