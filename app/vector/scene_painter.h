#pragma once

#include "app/style/palette.h"
#include "core/scene/scene.h"

#include <QSizeF>

class QPainter;
namespace clab {

/// Paints a scene as shapes, lines and texts, for SVG and PDF. It paints no background.
void paintScene(QPainter& painter, const Scene& scene, QSizeF size, const Palette& palette);

} // namespace clab
