#include "app/style/palette.h"

#include <cmath>

namespace clab {

const Palette& Palette::of(bool dark, bool strong) {
    static const Palette lightTheme{false,
                                    QColor(0xffffff),
                                    QColor(0xf3f5f8),
                                    QColor(0xd9dee6),
                                    QColor(0x5a6577),
                                    QColor(0x1a2230),
                                    QColor(0x1f63d6),
                                    QColor(0xb42318)};
    static const Palette darkTheme{true,
                                   QColor(0x12161d),
                                   QColor(0x1b212b),
                                   QColor(0x333c4a),
                                   QColor(0x9ba7b9),
                                   QColor(0xedf1f7),
                                   QColor(0x6ea8ff),
                                   QColor(0xff8a7a)};
    const auto strengthened = [](Palette palette) {
        palette.line = palette.faded(palette.ink, 0.4);
        palette.muted = palette.faded(palette.ink, 0.92);
        return palette;
    };
    static const Palette strongLight = strengthened(lightTheme);
    static const Palette strongDark = strengthened(darkTheme);
    if (strong)
        return dark ? strongDark : strongLight;
    return dark ? darkTheme : lightTheme;
}

const Palette& Palette::ofGrey() {
    static const Palette print{
        false, Qt::white, QColor(0xf4f4f4), QColor(0xd0d0d0), QColor(0x404040), Qt::black, Qt::black, Qt::black, true};
    return print;
}

QColor Palette::shown(const QColor& color) const {
    const int level = qGray(color.rgb());
    return grey ? QColor(level, level, level, color.alpha()) : color;
}

QColor Palette::color(Idea idea) const {
    const auto pick = [this](QRgb onLight, QRgb onDark) { return grey ? ink : QColor(dark ? onDark : onLight); };
    switch (idea) {
    case Idea::Reaction:
    case Idea::Coriolis:
        return pick(0xd04a00, 0xff8544);
    case Idea::Weight:
    case Idea::Potential:
    case Idea::Centrifugal:
        return pick(0x0069b4, 0x56b4e9);
    case Idea::Velocity:
    case Idea::Kinetic:
        return pick(0x00835f, 0x2fd0a0);
    case Idea::Work:
    case Idea::Euler:
        return pick(0xc03a8c, 0xf28cc8);
    case Idea::Applied:
    case Idea::Translational:
        return pick(0xa06e00, 0xf0c93c);
    case Idea::Acceleration:
    case Idea::Spin:
        return pick(0x5b34b0, 0xb9a2ff);
    case Idea::Support:
        return pick(0x0b8ba3, 0x7fe0ee);
    case Idea::Friction:
    case Idea::Dissipated:
        return pick(0x7d4a2a, 0xcf9f7f);
    case Idea::Position:
        return pick(0x44619c, 0x9db7ec);
    case Idea::Neutral:
        break;
    }
    return ink;
}

QColor Palette::faded(const QColor& full, double share) const {
    const auto mix = [share](float from, float to) { return std::lerp(from, to, static_cast<float>(share)); };
    return QColor::fromRgbF(mix(background.redF(), full.redF()), mix(background.greenF(), full.greenF()),
                            mix(background.blueF(), full.blueF()));
}

} // namespace clab
