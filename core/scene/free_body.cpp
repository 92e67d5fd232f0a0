#include "core/scene/free_body.h"

#include "core/support/language.h"

namespace clab {
namespace {

Vector centreOf(Picture& picture, std::size_t body) {
    return picture.probes().vectorAt(picture.views().front().bodies.at(body).at);
}

} // namespace

void FreeBody::begin(Picture& picture) const {
    const std::string layer = std::string(Picture::diagramLayer) + name;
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
    picture.arrow({.symbol = "ΣF", .unit = "N", .stroke = Stroke::Part, .showsZero = true}, centre, force);
    if (torque && axis)
        picture.label({.symbol = "Στ", .unit = "N m", .idea = Idea::Work, .showsZero = true}, centre,
                      dot(*torque, *axis));
    else if (torque)
        picture.arrow({.symbol = "Στ", .unit = "N m", .idea = Idea::Work, .stroke = Stroke::Part, .showsZero = true},
                      centre, *torque);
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
