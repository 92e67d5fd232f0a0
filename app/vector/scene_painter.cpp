#include "app/vector/scene_painter.h"

#include "app/scene/conversions.h"
#include "app/scene/flat_shapes.h"
#include "app/style/numbers.h"
#include "app/style/typography.h"
#include "app/vector/covers.h"
#include "app/vector/strokes.h"

namespace clab {
namespace {

class PaintedShapes : public FlatShapes {
public:
    explicit PaintedShapes(const Easel& easel) : m_easel(easel) {}

private:
    void addConvex(const std::vector<QPointF>& corners, double grow, const QColor& color) override {
        QPainterPath shape;
        shape.addPolygon(QList<QPointF>(corners.begin(), corners.end()));
        shape.closeSubpath();
        if (grow > 0)
            m_easel.fill(shape, Qt::NoBrush, QPen(color, 2 * grow, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        else
            m_easel.fill(shape, color);
    }

    const Easel& m_easel;
};

/// As TagLabel.qml.
void paintLabel(const Overlay::Label& label, const Easel& easel) {
    using Label = Overlay::Label;
    QPainter& painter = easel.painter;
    if (label.isBacked) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colorOf({Material::Background, 0.8}, easel.palette));
        painter.drawRoundedRect(toQt(label.box), 5, 5);
    }
    const int size = qRound(label.size);
    QPointF at(label.box.left + Label::padding * size, label.box.centre().y + 0.38 * size);
    painter.setPen(colorOf(label.paint, easel.palette));
    if (!label.symbol.empty()) {
        const SymbolText symbol(toQt(label.symbol),
                                label.face == Label::Face::Italic ? serifFont(size, true) : sansFont(size, true));
        symbol.draw(painter, at);
        at.rx() += symbol.width() + Label::spacing * size;
        painter.setPen(easel.palette.ink);
    }
    painter.setFont(sansFont(size, label.symbol.empty() && label.face == Label::Face::Bold));
    painter.drawText(at, toQt(label.text));
}

void paintOverlay(const Overlay& overlay, const Easel& easel) {
    PaintedShapes(easel).add(overlay, easel.palette);
    for (const Overlay::Label& label : overlay.labels)
        paintLabel(label, easel);
}

void paintPane(const Scene::Pane& pane, const Easel& easel) {
    std::vector<Cover> covers;
    for (const Primitive& primitive : pane.primitives)
        if (primitive.shown)
            std::ranges::move(coversOf(primitive, easel), std::back_inserter(covers));
    const DepthMap depths(easel.box().size(), covers);
    depths.paint(covers);
    for (const bool isLine : {false, true}) // over the grids
        for (const Primitive& primitive : pane.primitives)
            if (primitive.shown && std::holds_alternative<Primitive::Lines>(primitive.shape) == isLine)
                paintStrokes(primitive, easel, depths);
    paintOverlay(pane.overlay, easel);
}

} // namespace

void paintScene(QPainter& painter, const Scene& scene, QSizeF size, const Palette& palette) {
    for (const Scene::Pane& pane : scene.panes) {
        painter.save();
        painter.translate(pane.box.left, pane.box.top);
        paintPane(pane, {painter, pane.camera, palette});
        painter.restore();
    }
    paintOverlay(scene.overlay, {painter, Camera{.size = {size.width(), size.height()}}, palette});
}

} // namespace clab
