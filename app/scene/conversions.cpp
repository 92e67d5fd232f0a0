#include "app/scene/conversions.h"

namespace clab {
namespace {

QColor colorOf(const Paint::Hue& hue, const Palette& palette) {
    if (const Idea* idea = std::get_if<Idea>(&hue))
        return palette.color(*idea);
    const auto pick = [&palette](QRgb light, QRgb dark) { return palette.shown(palette.dark ? dark : light); };
    switch (std::get<Material>(hue)) {
    case Material::Background:
        return palette.background;
    case Material::Panel:
        return palette.panel;
    case Material::Rule:
        return palette.line;
    case Material::Muted:
        return palette.muted;
    case Material::Ink:
        return palette.ink;
    case Material::Metal:
        return pick(0x9aa6b8, 0x8794a8);
    case Material::DarkMetal:
        return pick(0x4a566a, 0xc3ccda);
    case Material::Body:
        return pick(0xf2b134, 0xe9b44c);
    case Material::Mark:
        return pick(0x39465c, 0x46546b);
    case Material::Ghost:
        return pick(0x6f9be0, 0x7fb2ff);
    case Material::Shadow:
        break;
    }
    return {0, 0, 0, palette.dark ? 140 : 51};
}

} // namespace

QColor colorOf(const Paint& paint, const Palette& palette) {
    QColor color = colorOf(paint.hue, palette);
    const auto share = static_cast<float>(paint.share > 0 ? std::min(paint.share, 1.0) : 0);
    if (!paint.ground) {
        color.setAlphaF(color.alphaF() * share);
        return color;
    }
    const QColor ground = colorOf(*paint.ground, palette);
    return QColor::fromRgbF(std::lerp(ground.redF(), color.redF(), share),
                            std::lerp(ground.greenF(), color.greenF(), share),
                            std::lerp(ground.blueF(), color.blueF(), share));
}

} // namespace clab
